import { type ComponentChildren, type JSX, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { t } from '../../core/translate';
import type { Slot } from '../../shared/card';
import type { Block, Quote } from '../../shared/sections/blocks';
import { CopyIcon } from '../buttons';
import { send } from '../host';
import { splitFrames } from './frames';

/** A longer line of input gets a row of its own. */
const LONGEST_BESIDE = 20;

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

interface TextProps extends Quote {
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

export function Outputs({
  input,
  expected,
  actual,
  stderr,
  wrongLine,
  isDrawn,
}: Block<'outputs'>): JSX.Element {
  const texts = (
    <div class="outputs">
      {input && (
        <Text {...input} isWide={input.text.split('\n').some((line) => line.length > LONGEST_BESIDE)} />
      )}
      <div class="answers">
        <Text {...expected} markedLine={wrongLine} />
        <Text {...actual} canCopy markedLine={wrongLine} />
      </div>
      {stderr.text && <Text {...stderr} isWide hasFrames canCopy />}
    </div>
  );
  return isDrawn ? (
    <details>
      <summary>{t('Show as text')}</summary>
      {texts}
    </details>
  ) : (
    texts
  );
}

export function CompilerErrors({ title, output: { errors, text } }: Block<'compiler'>): JSX.Element {
  return (
    <>
      {errors.map(({ line, column, message }) => (
        <p>
          <LineLink line={line} column={column} /> {message}
        </p>
      ))}
      <div class="outputs">
        <Text label={title} text={text} isWide canCopy />
      </div>
    </>
  );
}
