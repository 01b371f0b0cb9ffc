import type { JSX } from 'preact';
import { type Solved, isPartial } from '../core/task';
import { t } from '../core/translate';
import type { Origin, PanelState } from '../shared/protocol';
import { afterPushing, moveCount, questionName } from '../shared/wording/names';
import { IconButton } from './buttons';
import { hasHost, send } from './host';
import { ProblemSwitch } from './problem-switch';
import { StatedAnswer } from './stated';
import { Thumbnail } from './tiles/thumbnail';
import { tileColour } from './tiles/tile';

function reach(solved: Solved): string {
  if (solved.kind === 'gears') {
    return solved.turns.length === 1 ? t('after 1 turn') : t('after {0} turns', solved.turns.length);
  }
  if (solved.kind === 'push') return afterPushing(solved.direction);
  const { length } = solved.result.moves;
  if (length > 0) return t('in {0}', moveCount(length));
  return isPartial(solved) ? t('in the input') : t('no move needed');
}

function Answer({ solved, name }: { solved: Solved; name: string }): JSX.Element {
  const { answer } = solved.result;
  return (
    <>
      <span class="hidden">{t('Answer')} </span>
      {solved.kind === 'push' ? (
        <Thumbnail board={solved.result.board} />
      ) : (
        <span class={`answer ${solved.kind === 'tiles' ? tileColour(answer) : ''}`}>{answer}</span>
      )}{' '}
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

function CaseSwitch({
  cases: { index, count, isGone },
}: {
  cases: NonNullable<Origin['cases']>;
}): JSX.Element | null {
  if (count < (isGone ? 1 : 2)) return null;
  const below = isGone ? index : index + 1;
  const go = (to: number) => (): void => send({ type: 'go-to-case', index: to });
  return (
    <div class="cases" role="group" aria-label={t('Cases')}>
      <IconButton icon="up" label={t('Case above')} disabled={index === 0} onClick={go(index - 1)} />
      <span>{t('Case {0} of {1}', isGone ? '–' : index + 1, count)}</span>
      <IconButton icon="down" label={t('Case below')} disabled={below === count} onClick={go(below)} />
    </div>
  );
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
      {solved && hasHost && !isUnderVerdict && <ProblemSwitch solved={solved} />}
      {origin && (
        <div class="context">
          {solved && origin.stated && <StatedAnswer solved={solved} stated={origin.stated} />}
          {origin.cases && <CaseSwitch cases={origin.cases} />}
          {solved && hasHost && !state.run && !isUnderVerdict && (
            <button class="link run" onClick={() => send({ type: 'run-solution' })}>
              {t('Run my solution')}
            </button>
          )}
        </div>
      )}
    </header>
  );
}
