import type { JSX } from 'preact';
import { t } from '../core/translate';
import { IconButton } from './buttons';
import type { Action, Cursor } from './cursor';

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
      <input
        type="range"
        aria-label={t('Step')}
        aria-valuetext={t('Step {0} of {1}', step, last)}
        min={0}
        max={last}
        value={step}
        style={{ '--filled': `${last === 0 ? 0 : (100 * step) / last}%` }}
        onInput={(event) => dispatch({ type: 'go', step: event.currentTarget.valueAsNumber })}
      />
      <span class="counter" aria-hidden="true" style={{ minWidth: `${2 * String(last).length + 1}ch` }}>
        {step}/{last}
      </span>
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
