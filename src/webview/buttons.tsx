// `aria-disabled` and not `disabled`, so that a button keeps the focus when its press disables it.

import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../core/translate';
import { send } from './host';

const ICONS = {
  first: 'M3 3h2v10H3zM13 3v10L6 8z',
  previous: 'M10.5 2.5 12 4 8 8l4 4-1.5 1.5L5 8z',
  play: 'M4.5 2v12l9.5-6z',
  pause: 'M4 3h3v10H4zM9 3h3v10H9z',
  next: 'M5.5 2.5 4 4l4 4-4 4 1.5 1.5L11 8z',
  last: 'M11 3h2v10h-2zM3 3v10l7-5z',
  up: 'M3 10l1 1 4-4 4 4 1-1-5-5z',
  down: 'M3 6l1-1 4 4 4-4 1 1-5 5z',
  plus: 'M7 3h2v4h4v2H9v4H7V9H3V7h4z',
  minus: 'M3 7h10v2H3z',
  copy: 'M5 1h9v10h-1.3V2.3H5zM2 4h9v11H2zm1.3 1.3v8.4h6.4V5.3z',
  done: 'M6.5 12.5 2 8l1.3-1.3 3.2 3.2 6.2-6.2L14 5z',
};
const CONFIRMATION_MS = 1500;

interface ButtonProps {
  readonly onClick: () => void;
  readonly disabled?: boolean;
  readonly isPrimary?: boolean;
}

export function Button({
  onClick,
  disabled,
  isPrimary,
  children,
}: ButtonProps & { children: ComponentChildren }): JSX.Element {
  return (
    <button
      type="button"
      class={isPrimary ? 'button primary' : 'button'}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      {children}
    </button>
  );
}

export function IconButton({
  icon,
  label,
  onClick,
  disabled,
  isPrimary,
}: ButtonProps & { icon: keyof typeof ICONS; label: string }): JSX.Element {
  return (
    <button
      class={isPrimary ? 'icon primary' : 'icon'}
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

/** Whether something has just been copied, and the way to copy. */
function useCopy(): [boolean, (text: string) => void] {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = isCopied ? setTimeout(() => setCopied(false), CONFIRMATION_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isCopied]);
  const copy = (text: string): void => {
    send({ type: 'copy', text });
    setCopied(true);
  };
  return [isCopied, copy];
}

export function CopyIcon({ text, label }: { text: string; label: string }): JSX.Element {
  const [isCopied, copy] = useCopy();
  return (
    <span class="copy">
      <IconButton icon={isCopied ? 'done' : 'copy'} label={label} onClick={() => copy(text)} />
      <span class="hidden" aria-live="polite">
        {isCopied && t('Copied')}
      </span>
    </span>
  );
}

export function CopyButton({
  text,
  disabled,
  children,
}: {
  text: () => string;
  disabled?: boolean;
  children: string;
}): JSX.Element {
  const [isCopied, copy] = useCopy();
  return (
    <Button onClick={() => copy(text())} disabled={disabled}>
      {children}
      <span role="status">{isCopied && ` ✓ ${t('Copied')}`}</span>
    </Button>
  );
}
