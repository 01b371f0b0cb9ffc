import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../core/translate';
import type { Block } from '../../shared/sections/blocks';
import type { Repair } from '../../shared/where';
import { Button } from '../buttons';
import { send } from '../host';

const TOKEN = /[\p{L}\p{N}_]+|[<>=!+\-*/&|]+|\s+|./gu;

function sharedLength(a: readonly string[], b: readonly string[]): number {
  const first = a.findIndex((token, index) => token !== b[index]);
  return first < 0 ? a.length : first;
}

/** `text`, with the stretch marked in which it differs from `other`. */
function Change({ text, other }: { text: string; other: string }): JSX.Element {
  const [own, others] = [text, other].map((line) => line.match(TOKEN) ?? []);
  const start = sharedLength(own, others);
  const end = own.length - sharedLength(own.slice(start).reverse(), others.slice(start).reverse());
  return (
    <code>
      {own.slice(0, start).join('')}
      {start < end && <mark>{own.slice(start, end).join('')}</mark>}
      {own.slice(end).join('')}
    </code>
  );
}

function Diff({ repair }: { repair: Repair }): JSX.Element {
  // A change of indentation is a change too, so only what both lines have is left out.
  const indent = Math.min(...[repair.was, repair.text].map((line) => line.length - line.trimStart().length));
  const [was, text] = [repair.was, repair.text].map((line) => line.slice(indent).trimEnd());
  return (
    <div class="diff">
      <p class="removed">
        <span role="img" aria-label={t('Remove')}>
          −
        </span>
        <Change text={was} other={text} />
      </p>
      <p class="added">
        <span role="img" aria-label={t('Add')}>
          +
        </span>
        <Change text={text} other={was} />
      </p>
    </div>
  );
}

/** The rest of a double click would take the focus back from the file, or press what has come under it. */
function dropRepeatedClicks(): void {
  const ended = new AbortController();
  const drop = (event: MouseEvent): void => {
    if (event.detail < 2) return ended.abort();
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ['mousedown', 'click'] as const)
    window.addEventListener(type, drop, { capture: true, signal: ended.signal });
}

function apply(): void {
  dropRepeatedClicks();
  send({ type: 'apply-fix' });
}

/** The student is here to learn, so the fix waits until it is asked for. */
export function Fix({ title, changes, isStale }: Block<'fix'> & { isStale?: boolean }): JSX.Element {
  const [isShown, setShown] = useState(false);
  return (
    <details class="fix" onToggle={({ currentTarget }) => setShown(currentTarget.open)}>
      <summary>{t('Show a fix')}</summary>
      {isShown && (
        <div class="stack">
          <figure>
            <figcaption>{title}</figcaption>
            {changes.map((change) => (
              <Diff repair={change} />
            ))}
          </figure>
          <div class="row">
            <Button isPrimary disabled={isStale} onClick={apply}>
              {t('Apply and judge again')}
            </Button>
          </div>
        </div>
      )}
    </details>
  );
}
