// The judged program's own states in the replay.

import type { JSX } from 'preact';
import { gearsAt } from '../../core/solve-gears';
import type { GearsTimeline } from '../../core/timeline';
import { t } from '../../core/translate';
import { compared } from '../../shared/sections/blocks';
import type { Playback } from '../playback';
import { Trains } from '../side-by-side';
import type { Lead } from './lead';

/** A wrong move is seldom on the winning line. */
export function LineSwitch({ lead, playback }: { lead: Lead; playback: Playback }): JSX.Element {
  const { cursor, dispatch } = playback;
  return (
    <div class="segments" role="group" aria-label={t('Line to replay')}>
      <button aria-pressed={!cursor.detour} onClick={() => dispatch({ type: 'follow', step: 0 })}>
        {t('Winning line')}
      </button>
      <button
        aria-pressed={playback.lead !== undefined}
        onClick={() => dispatch({ type: 'follow', step: 0, detour: lead.detour })}
      >
        {t('To the wrong move')}
      </button>
    </div>
  );
}

export function OwnTrain({
  playback: { timeline, cursor, lead },
}: {
  playback: Playback<GearsTimeline>;
}): JSX.Element | null {
  if (!lead?.trains) return null;
  const own = lead.trains.at(cursor.step);
  return (
    <div class="own-train">
      {own ? (
        <Trains sides={compared(own, gearsAt(timeline.result, cursor.step))} />
      ) : (
        <p class="muted">{t('Your program’s gears were not seen at this step.')}</p>
      )}
    </div>
  );
}
