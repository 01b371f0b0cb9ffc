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
  readonly gear: number;
  readonly onGear: (gear: number) => void;
}

export function TryTurn({ playback, gear, onGear }: TryTurnProps): JSX.Element {
  return (
    <div class="stack">
      <p class="muted">{t('Click a gear or enter its number, then turn it from this step.')}</p>
      <div class="row">
        <NumberField
          label={t('Gear')}
          value={gear + 1}
          least={1}
          most={playback.timeline.gears.length}
          onChange={(number) => onGear(number - 1)}
        />
        {([-1, 1] as const).map((spin) => (
          <Button
            isPrimary
            onClick={() =>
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
