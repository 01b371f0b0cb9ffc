// Finds a case again in a new version of its text. It compares the two versions and does not track
// keystrokes, so typing, pasting the whole file and a change on disk all come out the same.
//
// Following B:   A B C -> X A B' C   B' stands between the same neighbours, so it is B, edited.
//                A B C -> A C'       C' is more like C than like B, so B is gone.
//                A C'  -> A Y C'     A case that is gone keeps its slot, and Y fills it.

import type { Finding, Span } from '../../core/input/findings';
import { PUSH_PROBLEMS } from '../../core/problems/registry';
import { type Snapshot, Source } from './source';

export interface Place {
  readonly source: Source;
  /** Among the source's findings. For a case that is gone, the first one after its slot. */
  readonly index: number;
  /** For a case that is gone: the cases as last seen, by their numbers, with this one put back `at` its slot. */
  readonly gone?: { readonly cases: readonly string[]; readonly at: number };
}

export function findingOf({ source, index, gone }: Place): Finding | undefined {
  return gone === undefined ? source.reading.findings[index] : undefined;
}

const MOVES = new Set(PUSH_PROBLEMS.flatMap(({ spelling }) => Object.values(spelling)));
/** A move counts as a number: one board is often given once for each direction. */
const NUMBER_OR_MOVE = new RegExp(`-?\\d+|\\b(?:${[...MOVES].join('|')})\\b`, 'gi');

function numbersIn(text: string): string {
  return text.match(NUMBER_OR_MOVE)?.join(' ') ?? '';
}

function numbersOfCases(source: Source): string[] {
  return source.reading.findings.map(({ span }) => numbersIn(source.textOf(span)));
}

/** How many items the two share at their start, and then at their end. */
function commonEnds<Item>(a: ArrayLike<Item>, b: ArrayLike<Item>): [number, number] {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  while (head + tail < most && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return [head, tail];
}

function indexOfMostAlike(text: string, others: readonly string[]): number {
  const likeness = others.map((other) => commonEnds(text, other).reduce((head, tail) => head + tail));
  return likeness.indexOf(Math.max(...likeness));
}

/** Where `before[at]` is in `after`, or the slot that it left. */
function align(
  before: readonly string[],
  at: number,
  after: readonly string[],
): { index: number; isGone?: boolean } {
  const within = (oldStart: number, oldEnd: number, start: number, end: number): ReturnType<typeof align> => {
    const found = align(before.slice(oldStart, oldEnd), at - oldStart, after.slice(start, end));
    return { ...found, index: start + found.index };
  };
  const [head, tail] = commonEnds(before, after);
  if (at < head) return { index: at };
  if (at >= before.length - tail) return { index: at + after.length - before.length };
  if (head + tail > 0) return within(head, before.length - tail, head, after.length - tail);
  if (after.includes(before[at])) return { index: after.indexOf(before[at]) };

  const survivor = before.findIndex((numbers) => after.includes(numbers));
  if (survivor >= 0) {
    const now = after.indexOf(before[survivor]);
    return survivor < at
      ? within(survivor + 1, before.length, now + 1, after.length)
      : within(0, survivor, 0, now);
  }
  if (before.length === after.length) return { index: at };
  const index = indexOfMostAlike(before[at], after);
  return index >= 0 && indexOfMostAlike(after[index], before) === at
    ? { index }
    : { index: Math.min(at, after.length), isGone: true };
}

/** Where a selection is after an edit. Typing at either edge extends it. */
function movedSelection(selection: Span, before: string, after: string): Span {
  const [head, tail] = commonEnds(before, after);
  const growth = after.length - before.length;
  const { start, end } = selection;
  if (head > end) return selection;
  if (before.length - tail < start) return { start: start + growth, end: end + growth };
  const whole = after.indexOf(before.slice(start, end), Math.min(start, head));
  const isUntouched = whole >= 0 && head < start && before.length - tail > end;
  return isUntouched
    ? { start: whole, end: whole + end - start }
    : { start: Math.min(start, head), end: Math.max(end + growth, after.length - tail) };
}

/** The place of a case that was written as `text`, and would stand above the finding at `index`. */
export function emptySlot(source: Source, index: number, text: string): Place {
  const cases = numbersOfCases(source);
  cases.splice(index, 0, numbersIn(text));
  return { source, index, gone: { cases, at: index } };
}

export function follow({ source: old, index, gone }: Place, snapshot: Snapshot): Place {
  const selection =
    old.selection && movedSelection(old.selection, old.snapshot.text ?? '', snapshot.text ?? '');
  const source = new Source(snapshot, selection);
  const { cases, at } = gone ?? { cases: numbersOfCases(old), at: index };
  const after = numbersOfCases(source);
  // A file that is deleted, or emptied to be written again, may well come back as it was.
  if (after.length === 0) return { source, index: 0, gone: { cases, at } };
  const found = align(cases, at, after);
  return found.isGone ? emptySlot(source, found.index, cases[at]) : { source, index: found.index };
}
