import type { JSX } from 'preact';
import { EASY } from '../core/problems/best-tile';
import { TILES_PROBLEMS } from '../core/problems/registry';
import { type Solved, isPartial, ownLimitOf } from '../core/task';
import { t } from '../core/translate';
import type { Origin, PanelState } from '../shared/protocol';
import { moveCount, problemName } from '../shared/wording/names';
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
  const ownLimit = ownLimitOf(solved);
  const problem =
    ownLimit !== undefined ? t('2048, up to {0}', moveCount(ownLimit)) : problemName(solved.problem);
  return (
    <>
      <span class="hidden">{t('Answer')} </span>
      <span class={`answer ${solved.kind === 'tiles' ? tileColour(answer) : ''}`}>{answer}</span>{' '}
      <span class="reach">
        {reach(solved)}
        {isPartial(solved) && <span class="badge">{t('partial')}</span>}
      </span>{' '}
      <span class="about">
        {problem} · <bdi title={name}>{name}</bdi>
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

function CaseSwitch({ origin: { caseIndex, caseCount } }: { origin: Origin }): JSX.Element | null {
  if (caseCount < 2) return null;
  const go = (index: number) => (): void => send({ type: 'go-to-case', index });
  return (
    <div class="cases" role="group" aria-label={t('Cases of this file')}>
      <IconButton icon="up" label={t('Case above')} disabled={caseIndex === 0} onClick={go(caseIndex - 1)} />
      <span>{t('Case {0} of {1}', caseIndex + 1, caseCount)}</span>
      <IconButton
        icon="down"
        label={t('Case below')}
        disabled={caseIndex === caseCount - 1}
        onClick={go(caseIndex + 1)}
      />
    </div>
  );
}

function StatedAnswer({
  solved,
  origin: { stated, isProblemKnown },
}: {
  solved: Solved;
  origin: Origin;
}): JSX.Element | null {
  const answersProblem = ownLimitOf(solved) === undefined;
  if (stated === undefined || !answersProblem || isPartial(solved)) return null;
  if (stated === solved.result.answer) return <p class="stated good">✓ {t('stated {0} agrees', stated)}</p>;
  const isEasyAnswer =
    solved.kind === 'tiles' && !isProblemKnown && solved.result.bestByMoves[EASY.moves] === stated;
  if (isEasyAnswer) return <p class="stated good">✓ {t('stated {0} is for Easy', stated)}</p>;
  return <p class="stated bad">✗ {t('stated {0} is wrong', stated)}</p>;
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
          {solved && <StatedAnswer solved={solved} origin={origin} />}
          <CaseSwitch origin={origin} />
          {solved && hasHost && !state.judging && (
            <button class="link run" onClick={() => send({ type: 'run-solution' })}>
              {t('Run my solution')}
            </button>
          )}
        </div>
      )}
    </header>
  );
}
