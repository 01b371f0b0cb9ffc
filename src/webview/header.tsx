import type { JSX } from 'preact';
import { writeAnswer } from '../core/answer';
import { TILES_PROBLEMS, problemById } from '../core/problems/registry';
import { problemAnswered } from '../core/stated-answer';
import { type Solved, isPartial, ownLimitOf } from '../core/task';
import { t } from '../core/translate';
import type { Origin, PanelState } from '../shared/protocol';
import { moveCount, questionName } from '../shared/wording/names';
import { IconButton } from './buttons';
import { hasHost, send } from './host';
import { tileColour } from './tiles/tile';

function reach(solved: Solved): string {
  if (solved.kind === 'gears') {
    return solved.turns.length === 1 ? t('after 1 turn') : t('after {0} turns', solved.turns.length);
  }
  const { length } = solved.result.moves;
  return length === 0 ? t('no move needed') : t('in {0}', moveCount(length));
}

function Answer({ solved, name }: { solved: Solved; name: string }): JSX.Element {
  const { answer } = solved.result;
  return (
    <>
      <span class="hidden">{t('Answer')} </span>
      <span class={`answer ${solved.kind === 'tiles' ? tileColour(answer) : ''}`}>{answer}</span>{' '}
      <span class="reach">
        {reach(solved)}
        {isPartial(solved) && <span class="badge">{t('partial')}</span>}
      </span>{' '}
      <span class="about">
        {questionName(solved)} · <bdi title={name}>{name}</bdi>
      </span>
    </>
  );
}

function ProblemSwitch({ solved }: { solved: Solved }): JSX.Element | null {
  if (solved.kind !== 'tiles' || !hasHost) return null;
  return (
    <div class="segments" role="group" aria-label={t('Problem')}>
      {TILES_PROBLEMS.map((problem) => (
        <button
          aria-pressed={solved.limit === problem.moves}
          title={t('Problem {0}: at most {1}', problem.id, moveCount(problem.moves))}
          onClick={() => send({ type: 'set-problem', problem: problem.id })}
        >
          {problem.shortTitle()}
        </button>
      ))}
    </div>
  );
}

function CaseSwitch({
  cases: { index, count, isGone },
}: {
  cases: NonNullable<Origin['cases']>;
}): JSX.Element | null {
  if (count < (isGone ? 1 : 2)) return null;
  const below = isGone ? index : index + 1;
  const go = (to: number) => (): void => send({ type: 'go-to-case', index: to });
  return (
    <div class="cases" role="group" aria-label={t('Cases of this file')}>
      <IconButton icon="up" label={t('Case above')} disabled={index === 0} onClick={go(index - 1)} />
      <span>{t('Case {0} of {1}', isGone ? '–' : index + 1, count)}</span>
      <IconButton icon="down" label={t('Case below')} disabled={below === count} onClick={go(below)} />
    </div>
  );
}

/** It is judged as its lens judges it, and names the problem wherever that is not the one on show. */
function StatedAnswer({
  solved,
  stated: { value, answers },
}: {
  solved: Solved;
  stated: NonNullable<Origin['stated']>;
}): JSX.Element | null {
  if (ownLimitOf(solved) !== undefined || isPartial(solved)) return null;
  const shown = answers.filter(({ problem }) => problem === solved.problem);
  const rightFor = problemAnswered(value, [...shown, ...answers]);
  const other = problemById(rightFor ?? answers[0].problem).title();
  if (rightFor === undefined) {
    const verdict =
      shown.length > 0
        ? t('stated {0} is wrong', writeAnswer(value))
        : t('stated {0} is wrong for {1}', writeAnswer(value), other);
    return <p class="stated bad">✗ {verdict}</p>;
  }
  const verdict =
    rightFor === solved.problem
      ? t('stated {0} agrees', writeAnswer(value))
      : t('stated {0} is for {1}', writeAnswer(value), other);
  return <p class="stated good">✓ {verdict}</p>;
}

export function Header({
  state,
  isUnderVerdict,
}: {
  state: PanelState;
  isUnderVerdict: boolean;
}): JSX.Element {
  const { origin, replay, fault } = state;
  const solved = replay?.solved;
  const Heading = isUnderVerdict ? 'h2' : 'h1';
  return (
    <header>
      {solved && origin ? (
        <Heading class="title">
          <Answer solved={solved} name={origin.name} />
        </Heading>
      ) : (
        <Heading class="title plain">{fault ? t('No replay') : t('Solving…')}</Heading>
      )}
      {solved && !isUnderVerdict && <ProblemSwitch solved={solved} />}
      {origin && (
        <div class="context">
          {solved && origin.stated && <StatedAnswer solved={solved} stated={origin.stated} />}
          {origin.cases && <CaseSwitch cases={origin.cases} />}
          {solved && hasHost && !state.run && (
            <button class="link run" onClick={() => send({ type: 'run-solution' })}>
              {t('Run my solution')}
            </button>
          )}
        </div>
      )}
    </header>
  );
}
