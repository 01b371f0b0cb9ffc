// A program's lines through a change: one that we make, and one that the user has made.

import { diffArrays } from 'diff';
import iconv from 'iconv-lite';

/** `line`, from 1, is `was` and becomes `text`, which may be several lines, or none. */
export interface LineChange {
  readonly line: number;
  readonly was: string;
  readonly text: string;
}

/** A file in CP949 with every other byte as it is. Nothing if a line's bytes are not those of its `was`. */
export function withChangedLines(bytes: Uint8Array, changes: readonly LineChange[]): Uint8Array | undefined {
  // Latin-1 has a character for each byte, and no byte of a Korean letter is a line end.
  const raw = (text: string): string => iconv.encode(text, 'cp949').toString('latin1');
  const linesAndEnds = Buffer.from(bytes)
    .toString('latin1')
    .split(/(\r\n?|\n)/);
  for (const { line, was, text } of changes) {
    const at = 2 * (line - 1);
    if (linesAndEnds[at] !== raw(was)) return undefined;
    linesAndEnds[at] = raw(text).replaceAll('\n', linesAndEnds.at(1) ?? '\n');
    if (text === '') linesAndEnds[at + 1] = '';
  }
  return Buffer.from(linesAndEnds.join(''), 'latin1');
}

/** What counts of a line. Formatting changes its spaces, and a misread encoding its Korean. */
function codeOfLines(text: string): string[] {
  return text.split(/\r\n?|\n/).map((line) => line.replace(/[^!-~]/g, ''));
}

/** Where `line` of `before` is in `after`, both from 1. For one that is gone, what stands in its place. */
export function followLine(before: string, after: string, line: number): number {
  const parts = diffArrays(codeOfLines(before), codeOfLines(after));
  let [old, now] = [1, 1];
  for (const [index, { added, removed, count }] of parts.entries()) {
    if (!added && line < old + count) {
      const next = parts.at(index + 1);
      const room = removed ? (next?.added ? next.count : 1) : count;
      return now + Math.min(line - old, room - 1);
    }
    if (!added) old += count;
    if (!removed) now += count;
  }
  return now;
}
