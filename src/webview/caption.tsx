import type { JSX } from 'preact';
import { gearsAt } from '../core/solve-gears';
import { type GearsTimeline, lastStep } from '../core/timeline';
import { t } from '../core/translate';
import { ARROWS } from '../shared/wording/names';
import { describeNoMove, describeStep, describeStops, describeTurned } from '../shared/wording/steps';
import { type Playback, isOfKind } from './playback';

function Marks({
  playback: {
    solved,
    cursor: { step, detour },
    lead,
  },
}: {
  playback: Playback;
}): JSX.Element {
  return (
    <>
      {lead?.step === step && <span class="badge bad">✗ {lead.label}</span>}
      {solved.kind === 'push' && step === 1 && detour?.from !== 0 && (
        <span class="badge good">{t('Answer')}</span>
      )}
      {!lead && detour && step > detour.from && <span class="badge">{t('your move')}</span>}
    </>
  );
}

function Beats({ playback }: { playback: Playback<GearsTimeline> }): JSX.Element {
  const { timeline, cursor, dispatch } = playback;
  const spread = timeline.result.spreads[cursor.step - 1];
  const beat = (label: string, title: string, isShown: boolean): JSX.Element => (
    <button
      aria-pressed={isShown}
      title={title}
      onClick={() => isShown || dispatch({ type: 'toggle-compare' })}
    >
      {label}
    </button>
  );
  const isComparing = cursor.motion === 'compare';
  return (
    <dl key={cursor.serial} class={`beats ${cursor.motion}`}>
      <dt>{beat(t('Compare'), t('Show the teeth as they were compared (C)'), isComparing)}</dt>
      <dd>{describeStops(spread, gearsAt(timeline.result, cursor.step - 1))}</dd>
      <dt>{beat(t('Turn'), t('Show the gears after the turn (C)'), !isComparing)}</dt>
      <dd>
        {describeTurned(spread)}{' '}
        <span class="hidden">{t('Score {0}', timeline.result.scores[cursor.step])}</span>
        <Marks playback={playback} />
      </dd>
    </dl>
  );
}

/** What happened in this step. A screen reader hears it at each change. */
export function Caption({ playback }: { playback: Playback }): JSX.Element {
  const { timeline, cursor } = playback;
  const direction = timeline.kind === 'tiles' ? timeline.moves[cursor.step - 1]?.direction : undefined;
  return (
    <div class="caption" role="status" aria-atomic="true">
      <span class="hidden">{t('Step {0} of {1}', cursor.step, lastStep(timeline))}. </span>
      {isOfKind(playback, 'gears') && cursor.step > 0 ? (
        <Beats playback={playback} />
      ) : (
        <p>
          {direction && (
            <span class="arrow" aria-hidden="true">
              {ARROWS[direction]}
            </span>
          )}
          {describeStep(timeline, cursor.step)}
          <Marks playback={playback} />
        </p>
      )}
      {timeline.kind === 'tiles' && lastStep(timeline) === 0 && (
        <p class="muted">{describeNoMove(playback.solved)}</p>
      )}
    </div>
  );
}
