import type { JSX } from 'preact';
import { t } from '../core/translate';
import { IconButton } from './buttons';
import type { Action, Cursor } from './cursor';
import { StepSlider } from './step-slider';

export const SPEEDS = [0.5, 1, 2, 4, 8];

interface ControlsProps {
  readonly cursor: Cursor;
  readonly last: number;
  readonly dispatch: (action: Action) => void;
  readonly speed: number;
  readonly onSpeed: (speed: number) => void;
}

export function Controls({
  cursor: { step, isPlaying, motion },
  last,
  dispatch,
  speed,
  onSpeed,
}: ControlsProps): JSX.Element {
  const isAtEnd = step === last && motion !== 'compare';
  return (
    <div class="controls" role="group" aria-label={t('Replay controls')}>
      <IconButton
        icon="first"
        label={t('First')}
        disabled={step === 0}
        onClick={() => dispatch({ type: 'go', step: 0 })}
      />
      <IconButton
        icon="previous"
        label={t('Previous')}
        disabled={step === 0}
        onClick={() => dispatch({ type: 'step', by: -1 })}
      />
      <IconButton
        isPrimary
        icon={isPlaying ? 'pause' : 'play'}
        label={isPlaying ? t('Pause') : t('Play')}
        disabled={last === 0}
        onClick={() => dispatch({ type: 'toggle-play' })}
      />
      <IconButton
        icon="next"
        label={t('Next')}
        disabled={isAtEnd}
        onClick={() => dispatch({ type: 'step', by: 1 })}
      />
      <IconButton
        icon="last"
        label={t('Last')}
        disabled={isAtEnd}
        onClick={() => dispatch({ type: 'go', step: last })}
      />
      <StepSlider step={step} first={0} last={last} onSlide={(to) => dispatch({ type: 'go', step: to })} />
      <select
        aria-label={t('Speed')}
        title={t('Speed')}
        value={speed}
        onChange={(event) => onSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((value) => (
          <option value={value}>{value}×</option>
        ))}
      </select>
    </div>
  );
}
