import { type ComponentChildren, type JSX, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { t } from '../../core/translate';
import type { Slot } from '../../shared/card';
import type { CompilerOutput } from '../../shared/report';
import { CopyIcon } from '../buttons';
import { send } from '../host';
import { splitFrames } from './frames';

/** Whose file the lines in a card are of. */
export const CardFile = createContext<{ slot: Slot; name: string }>({ slot: 'judging', name: '' });

interface LineLinkProps {
  readonly line: number;
  readonly column?: number;
  /** Tab passes over it. */
  readonly isRepeat?: boolean;
  readonly children?: ComponentChildren;
}

export function LineLink({ line, column = 1, isRepeat, children }: LineLinkProps): JSX.Element {
  const { slot } = useContext(CardFile);
  return (
    <button
      class="link"
      tabIndex={isRepeat ? -1 : undefined}
      onClick={() => send({ type: 'reveal-solution', slot, line, column })}
    >
      {children ?? t('line {0}', line)}
    </button>
  );
}

function Frames({ text }: { text: string }): JSX.Element {
  const parts = splitFrames(text, useContext(CardFile).name);
  const isRepeat = (index: number): boolean =>
    parts.findIndex(({ line }) => line === parts[index].line) < index;
  return (
    <>
      {parts.map(({ text: part, line, column }, index) =>
        line === undefined ? (
          part
        ) : (
          <LineLink line={line} column={column} isRepeat={isRepeat(index)}>
            {part}
          </LineLink>
        ),
      )}
    </>
  );
}

interface TextProps {
  readonly label: string;
  readonly text: string;
  readonly isWide?: boolean;
  readonly hasFrames?: boolean;
  readonly canCopy?: boolean;
  /** From 0. */
  readonly markedLine?: number;
}

function Lines({ text, marked = -1 }: { text: string; marked?: number }): JSX.Element {
  const lines = text.split(/(?<=\n)/);
  if (!(marked in lines)) return <>{text}</>;
  return (
    <>
      {lines.slice(0, marked).join('')}
      <mark>{lines[marked]}</mark>
      {lines.slice(marked + 1).join('')}
    </>
  );
}

export function Text({ label, text, isWide, hasFrames, canCopy, markedLine }: TextProps): JSX.Element {
  const shown = text.trimEnd();
  return (
    <figure class={isWide ? 'wide' : undefined}>
      <figcaption>
        {label}
        {canCopy && shown !== '' && <CopyIcon text={text} label={t('Copy: {0}', label)} />}
      </figcaption>
      <pre tabIndex={0} role="group" aria-label={label} data-keeps-arrows>
        {shown === '' ? (
          <i>{t('nothing')}</i>
        ) : hasFrames ? (
          <Frames text={shown} />
        ) : (
          <Lines text={shown} marked={markedLine} />
        )}
      </pre>
    </figure>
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
        <Text label={t('Compiler output')} text={text} isWide canCopy />
      </div>
    </>
  );
}
