import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../core/translate';

interface NumberFieldProps {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly onChange: (value: number) => void;
}

/** Passes on only a whole number in range, and says so when it holds anything else. */
export function NumberField({ label, value, least, most, onChange }: NumberFieldProps): JSX.Element {
  const [text, setText] = useState(String(value));
  useLayoutEffect(() => setText(String(value)), [value]);
  const isValid = (candidate: string): boolean =>
    /^\d+$/.test(candidate) && Number(candidate) >= least && Number(candidate) <= most;
  return (
    <label class="row">
      {label}
      <input
        type="number"
        min={least}
        max={most}
        value={text}
        aria-invalid={!isValid(text)}
        onInput={(event) => setText(event.currentTarget.value)}
        onChange={({ currentTarget }) =>
          isValid(currentTarget.value) && onChange(Number(currentTarget.value))
        }
      />
      {!isValid(text) && (
        <span class="bad" role="alert">
          {t('Use {0} to {1}.', least, most)}
        </span>
      )}
    </label>
  );
}
