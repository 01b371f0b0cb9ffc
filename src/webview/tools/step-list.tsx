import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { clamp, times } from '../../core/arrays';
import { type Spread, spinAt } from '../../core/gears/train';
import { type Timeline, lastStep } from '../../core/timeline';
import { t } from '../../core/translate';
import { ARROWS, spinArrow } from '../../shared/wording/names';
import { describeDriver, describeStep } from '../../shared/wording/steps';
import { send } from '../host';
import type { Playback } from '../playback';
import { useScroll } from '../use-scroll';

const ROW_HEIGHT = 28;
const VISIBLE_ROWS = 11;
const SPARE_ROWS = 2;
const MOST_GEARS_LISTED = 4;

interface StepListProps {
  readonly playback: Playback;
  readonly turnLines: readonly number[];
  readonly lostAt?: number;
}

function whoTurned(spread: Spread): string {
  const name = (gear: number): string => `${gear + 1}${spinArrow(spinAt(spread, gear))}`;
  const count = spread.last + 1 - spread.first;
  return count <= MOST_GEARS_LISTED
    ? times(count, (i) => name(spread.first + i)).join(' ')
    : `${name(spread.first)} … ${name(spread.last)}`;
}

function StepText({ timeline, step }: { timeline: Timeline; step: number }): JSX.Element {
  if (timeline.kind === 'tiles') {
    return (
      <>
        <span class="arrow" aria-hidden="true">
          {step > 0 ? ARROWS[timeline.moves[step - 1].direction] : '·'}
        </span>
        <span class="what">{describeStep(timeline, step)}</span>
      </>
    );
  }
  const spread = step > 0 ? timeline.result.spreads[step - 1] : undefined;
  return (
    <>
      <span class="what" title={spread && describeDriver(spread)}>
        {spread ? `${t('Gear')} ${spread.gear + 1} ${spinArrow(spread.spin)}` : t('Input')}{' '}
        <span class="turned">{spread && whoTurned(spread)}</span>
      </span>
      <span class="figure">{t('Score {0}', timeline.result.scores[step])}</span>
    </>
  );
}

/** Draws only the rows in view, since a train can have ten thousand turns. */
export function StepList({
  playback: { timeline, cursor, dispatch, lead },
  turnLines,
  lostAt,
}: StepListProps): JSX.Element {
  const count = lastStep(timeline) + 1;
  const { offset: top, props: scrolling } = useScroll('scrollTop');
  const list = scrolling.ref;
  useMemo(() => {
    const highest = Math.max(0, count - VISIBLE_ROWS) * ROW_HEIGHT;
    top.current = clamp(
      clamp(top.current, (cursor.step + 2 - VISIBLE_ROWS) * ROW_HEIGHT, (cursor.step - 1) * ROW_HEIGHT),
      0,
      highest,
    );
  }, [cursor.step, count]);
  const hadFocus = list.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus) list.current?.querySelector<HTMLElement>('[aria-current]')?.focus({ preventScroll: true });
  }, [cursor.step, count]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    dispatch({ type: 'step', by: event.key === 'ArrowUp' ? -1 : 1 });
    event.preventDefault();
  };
  const first = Math.max(0, Math.floor(top.current / ROW_HEIGHT) - SPARE_ROWS);
  const inView = times(Math.min(count - first, VISIBLE_ROWS + 2 * SPARE_ROWS), (i) => first + i);
  // The current row is the list's tab stop, so it is there even when scrolled away.
  const steps = [...new Set([...inView, cursor.step])].sort((a, b) => a - b);
  return (
    <div
      class="steps"
      style={{ maxHeight: `${VISIBLE_ROWS * ROW_HEIGHT}px` }}
      {...scrolling}
      onKeyDown={onKeyDown}
    >
      <ol style={{ height: `${count * ROW_HEIGHT}px` }} aria-label={t('Steps')}>
        {steps.map((step) => {
          const isCurrent = step === cursor.step;
          const isOwn = !lead && step > (cursor.detour?.from ?? Infinity);
          const line = isOwn ? undefined : turnLines[step - 1];
          return (
            <li
              key={isCurrent ? 'current' : undefined}
              class={isCurrent ? 'current' : undefined}
              style={{ top: `${step * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` }}
              aria-setsize={count}
              aria-posinset={step + 1}
            >
              <button
                class="step"
                aria-current={isCurrent ? 'step' : undefined}
                tabIndex={isCurrent ? 0 : -1}
                onClick={() => dispatch({ type: 'go', step })}
              >
                <span class="index" style={{ minWidth: `${String(count).length}ch` }}>
                  {step}
                </span>
                <StepText timeline={timeline} step={step} />
                {lead?.step === step && <span class="badge bad">✗ {lead.label}</span>}
                {isOwn && (
                  <span class={step === lostAt ? 'badge bad' : 'badge'}>
                    {step === lostAt ? `✗ ${t('loses the answer')}` : t('yours')}
                  </span>
                )}
              </button>
              {line === undefined && turnLines.length > 0 && <span class="no-link" />}
              {line !== undefined && (
                <button
                  class="link"
                  tabIndex={isCurrent ? 0 : -1}
                  onClick={() => send({ type: 'reveal', turn: step - 1 })}
                >
                  {t('line {0}', line)}
                </button>
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
