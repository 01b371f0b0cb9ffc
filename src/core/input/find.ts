import { findBoard } from './find-board';
import { findGears } from './find-gears';
import type { Line } from './lines';
import type { Attempt } from './rows';

/** What starts at this line, if anything. Gears go first: their teeth also read as numbers. */
export function findAt(lines: readonly Line[], at: number): Attempt | undefined {
  if (!lines[at]?.cells.length) return undefined;
  return findGears(lines, at) ?? findBoard(lines, at);
}
