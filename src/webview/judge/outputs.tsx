import { type JSX, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { t } from '../../core/translate';
import type { Slot } from '../../shared/card';
import type { CompilerOutput, Trial } from '../../shared/report';
import { describeEnding } from '../../shared/wording/endings';
import { send } from '../host';

function Text({ label, text, isWide }: { label: string; text: string; isWide?: boolean }): JSX.Element {
  return (
    <figure class={isWide ? 'wide' : undefined}>
      <figcaption>{label}</figcaption>
      <pre tabIndex={0} role="group" aria-label={label} data-keeps-arrows>
        {text.trimEnd() || <i>{t('nothing')}</i>}
      </pre>
    </figure>
  );
}

/** Whose file the lines in a card are of. */
export const CardSlot = createContext<Slot>('judging');

export function LineLink({ line, column }: { line: number; column: number }): JSX.Element {
  const slot = useContext(CardSlot);
  return (
    <button class="link" onClick={() => send({ type: 'reveal-solution', slot, line, column })}>
      {t('line {0}', line)}
    </button>
  );
}

export function TrialView({ trial, showsInput }: { trial: Trial; showsInput?: boolean }): JSX.Element {
  return (
    <>
      <div class="outputs">
        {showsInput && (
          <Text
            label={t('Input')}
            text={trial.input}
            isWide={trial.input.split('\n').some((line) => line.length > 20)}
          />
        )}
        <Text label={t('Right answer')} text={String(trial.expected)} />
        <Text label={t('Your output')} text={trial.actual} />
        {trial.stderr && <Text label={t('Standard error')} text={trial.stderr} isWide />}
      </div>
      {trial.ending && <p>{describeEnding(trial)}</p>}
    </>
  );
}

export function CompilerErrors({ output: { errors, text } }: { output: CompilerOutput }): JSX.Element {
  return (
    <>
      {errors.map(({ line, column, message }) => (
        <p>
          <LineLink line={line} column={column} /> {message}
        </p>
      ))}
      <div class="outputs">
        <Text label={t('Compiler output')} text={text} isWide />
      </div>
    </>
  );
}
