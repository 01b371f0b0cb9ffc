// All that a copy adds to a program goes around its nodes. So an edit can be put among the additions
// without planning them again: those that it cuts through are left out, and the rest still pair up.

import { type Patch, type Range, holds, insertion, patched } from '../source/text';

export interface Wrap extends Range {
  readonly before: string;
  readonly after: string;
}

export function around({ from, to }: Range, before: string, after = ''): Wrap {
  return { from, to, before, after };
}

/** The range of `text` with its wraps and edits. Of two wraps of one node, the first is the outer. */
export function wrapped(text: string, range: Range, wraps: readonly Wrap[], edits: readonly Patch[]): string {
  const isCut = (wrap: Wrap): boolean =>
    edits.some((edit) => edit.from < wrap.to && wrap.from < edit.to && !holds(wrap, edit));
  const items = [...wraps.filter((wrap) => holds(range, wrap) && !isCut(wrap)), ...edits];
  const patches: Patch[] = [];
  const open: Wrap[] = [];
  const closeUpTo = (item?: Range): void => {
    for (let last; (last = open.at(-1)) && !(item && holds(last, item)); open.pop())
      patches.push(insertion(last.to, last.after));
  };
  for (const item of items.sort((a, b) => a.from - b.from || b.to - a.to)) {
    closeUpTo(item);
    if ('text' in item) patches.push(item);
    else patches.push(insertion(open[open.push(item) - 1].from, item.before));
  }
  closeUpTo();
  const whole = patched(text, patches);
  return whole.slice(range.from, whole.length - (text.length - range.to));
}
