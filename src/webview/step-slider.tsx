import type { JSX } from 'preact';
import { t } from '../core/translate';

interface StepSliderProps {
  readonly step: number;
  readonly first: number;
  readonly last: number;
  readonly onSlide: (step: number) => void;
  readonly onRelease?: () => void;
}

export function StepSlider({ step, first, last, onSlide, onRelease }: StepSliderProps): JSX.Element {
  return (
    <>
      <input
        type="range"
        aria-label={t('Step')}
        aria-valuetext={t('Step {0} of {1}', step, last)}
        min={first}
        max={last}
        value={step}
        style={{ '--filled': `${(100 * (step - first)) / Math.max(1, last - first)}%` }}
        onInput={({ currentTarget }) => onSlide(currentTarget.valueAsNumber)}
        ref={(slider) => void (slider && (slider.onchange = onRelease ?? null))}
      />
      <span class="counter" aria-hidden="true" style={{ minWidth: `${2 * String(last).length + 1}ch` }}>
        {step}/{last}
      </span>
    </>
  );
}
