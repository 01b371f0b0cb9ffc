import type { JSX } from 'preact';
import type { GearsTimeline } from '../../core/timeline';
import { t } from '../../core/translate';
import { spinArrow } from '../../shared/wording/names';
import { Button } from '../buttons';
import type { Playback } from '../playback';
import { DetourButtons } from './detour-buttons';
import { NumberField } from './number-field';

interface TryTurnProps {
  readonly playback: Playback<GearsTimeline>;
  /** Missing while the field names no gear of this train. */
  readonly gear?: number;
  readonly onGear: (gear?: number) => void;
}

export function TryTurn({ playback, gear, onGear }: TryTurnProps): JSX.Element {
  return (
    <div class="stack">
      <p class="muted">{t('Click a gear or enter its number, then turn it from this step.')}</p>
      <NumberField
        label={t('Gear')}
        value={gear === undefined ? undefined : gear + 1}
        least={1}
        most={playback.timeline.gears.length}
        onType={(number) => onGear(number === undefined ? undefined : number - 1)}
      />
      <div class="row">
        {([-1, 1] as const).map((spin) => (
          <Button
            isPrimary
            disabled={gear === undefined}
            onClick={() =>
              gear !== undefined &&
              playback.dispatch({ type: 'try', own: { kind: 'gears', steps: [{ gear, spin }] } })
            }
          >
            <span aria-hidden="true">{spinArrow(spin)} </span>
            {spin === 1 ? t('Clockwise') : t('Counter-clockwise')}
          </Button>
        ))}
      </div>
      <div class="row">
        <DetourButtons playback={playback} returnLabel={t('Return to the input’s turns')} />
      </div>
    </div>
  );
}
