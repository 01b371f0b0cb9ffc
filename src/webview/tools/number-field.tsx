import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../core/translate';

interface NumberFieldProps {
  readonly label: string;
  /** Without one, the field keeps what was typed. */
  readonly value?: number;
  readonly least: number;
  readonly most: number;
  /** At each keystroke, with nothing if the field holds no good number. */
  readonly onType?: (value?: number) => void;
  /** On Enter, or on leaving the field. */
  readonly onCommit?: (value: number) => void;
}

/** Passes on only a whole number in range, and says so when it holds anything else. */
export function NumberField({ label, value, least, most, onType, onCommit }: NumberFieldProps): JSX.Element {
  const [text, setText] = useState(String(value ?? ''));
  useLayoutEffect(() => setText((typed) => String(value ?? typed)), [value]);
  const numberIn = (typed: string): number | undefined =>
    /^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most ? Number(typed) : undefined;
  const isValid = numberIn(text) !== undefined;
  return (
    <label class="row">
      {label}
      <input
        type="number"
        min={least}
        max={most}
        value={text}
        aria-invalid={!isValid}
        onInput={({ currentTarget }) => {
          setText(currentTarget.value);
          onType?.(numberIn(currentTarget.value));
        }}
        onChange={({ currentTarget }) => {
          const number = numberIn(currentTarget.value);
          if (number !== undefined) onCommit?.(number);
        }}
      />
      {!isValid && (
        <span class="bad" role="alert">
          {t('Use {0} to {1}.', least, most)}
        </span>
      )}
    </label>
  );
}
