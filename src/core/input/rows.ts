// Where a run of rows ends. Board rows and gear turns share this. A run is cut only at a blank
// line or another kind of line, never at the expected count, so that a row too many shows.
// With three rows of three expected:
//
//     2 0 4    a block of two rows, too few,
//     8 8 0
//              so the run goes on over the blank line
//     0 16 2   and is complete here.
//     4 4 4    This is taken too, for the check to report. `4 4 4 -> 8 4 0` would end the run.

import { isLegalCell } from '../problems/best-tile';
import { type Token, isEmptyMark, isNumber, looksLikeGear, valueOf } from './cells';
import { type Finding, type Notice, spanning } from './findings';
import type { Line } from './lines';
import { isGearLine, isIllustration, isOneLineBoard, isSingle } from './shapes';

/** The outcome of reading from one line: `next` is the first line not used. */
export interface Attempt {
  /** Missing if the lines are numbers that have nothing to do with a case. */
  readonly finding?: Finding;
  readonly next: number;
}

export interface Shape {
  readonly count: number;
  readonly width: number;
  readonly mark: string;
}

export function isRow(line: Line | undefined, mark: string): boolean {
  return line !== undefined && line.cells.length > 1 && line.mark === mark;
}

/** The end of the evenly spaced rows that start at `at`, looking at no more than `most`. */
export function blockEnd(lines: readonly Line[], at: number, mark: string, most = Infinity): number {
  let end = at;
  while (end - at < most && isRow(lines[end], mark) && (end === at || lines[end].gap === lines[at + 1].gap))
    end++;
  return end;
}

function joinBlocks(lines: readonly Line[], at: number, { count, mark }: Shape): number {
  // A single row and a blank line are no pattern yet, so a complete count ends there.
  let end = count === 1 && isRow(lines[at], mark) && lines[at + 1]?.gap ? at + 1 : blockEnd(lines, at, mark);
  while (end - at < count && isRow(lines[end], mark)) {
    const next = blockEnd(lines, end, mark, count + 1);
    if (next - at > count) break;
    end = next;
  }
  return end;
}

/** Takes in one line that is not a row, if it stands in the place of one or amid the rows. */
function endPastIntruder(lines: readonly Line[], at: number, end: number, shape: Shape): number {
  const intruder = lines.at(end);
  if (!intruder) return end;
  const rest = blockEnd(lines, end + 1, shape.mark, shape.count + 1);
  if (rest > end + 1 && lines[end + 1].cells.length === shape.width) {
    const below = lines.slice(end + 1, rest);
    const isItsN =
      isSingle(intruder) && valueOf(intruder.cells[0]) === shape.width && below.length === shape.width;
    const isNextCase = isItsN && below.every(({ cells }) => cells.map(valueOf).every(isLegalCell));
    const fits =
      rest - at === shape.count || (rest - at === shape.count + 1 && (end > at || intruder.gap === 0));
    return fits && !isNextCase ? rest : end;
  }
  const isLastRow =
    end > at && end + 1 - at === shape.count && intruder.gap === lines[end - 1].gap && rest === end + 1;
  const numbers = intruder.note.match(/\d+/g)?.length ?? 0;
  const resemblesRow = isSingle(intruder)
    ? !isSingle(lines[end + 1]) || lines[end + 1].gap > intruder.gap
    : numbers >= Math.max(2, shape.width - 1);
  return isLastRow && resemblesRow ? end + 1 : end;
}

/** Whether a row of another width begins a case of its own, with no blank line before it. */
function startsOtherCase(lines: readonly Line[], at: number, { width, mark }: Shape): boolean {
  const line = lines[at];
  const size = line.cells.length;
  if (Math.abs(size - width) > 1 && (isOneLineBoard(line) || line.cells.slice(0, 2).some(looksLikeGear)))
    return true;
  if (isGearLine(line) && isGearLine(lines[at + 1])) return true;
  const block = lines.slice(at, blockEnd(lines, at, mark, size));
  return block.length === size && block.every(({ cells }) => cells.length === size);
}

/** The end of the lines that were meant as the rows of this shape, whether or not they fit it. */
export function rowsEnd(lines: readonly Line[], at: number, shape: Shape): number {
  const { count, width, mark } = shape;
  const end = joinBlocks(lines, at, shape);
  if (end - at < count) return endPastIntruder(lines, at, end, shape);
  const following = lines.at(at + count);
  if (!following || !isRow(following, mark)) return end;
  if (isIllustration(following)) return at + count;
  if (following.cells.length !== width) return startsOtherCase(lines, at + count, shape) ? at + count : end;
  // After a blank line, one more row of the same width is a row too many; several are a new block.
  return end === at + count && blockEnd(lines, end, mark, 2) === end + 1 ? end + 1 : end;
}

export function notANumber(row: Line): Notice | undefined {
  const bad = row.cells.find((cell) => !isNumber(cell));
  if (bad && isEmptyMark(bad)) return { code: 'blank-cell', span: spanning(bad) };
  if (bad) return { code: 'not-a-number', text: bad.text, span: spanning(bad) };
  if (row.cells.length === 0) return { code: 'not-a-number', text: row.note.trim(), span: spanning(row) };
  return undefined;
}

/** The surplus cells of a long row, or all of a short one. */
export function misfitSpan(row: Line, width: number): Notice['span'] {
  return spanning(row.cells.at(width) ?? row, row);
}

/** The first surplus row, or the last row if there are too few. */
export function miscountSpan(rows: readonly Line[], count: number): Notice['span'] {
  return spanning(rows.at(count) ?? rows[rows.length - 1]);
}

/** Cuts a case that is written on one line into the lines it stands for. */
export function lineOf(whole: Line, cells: readonly Token[]): Line {
  return { ...whole, ...spanning(cells[0], cells[cells.length - 1]), cells, note: '', gap: 0 };
}

export function firstOf<T>(
  items: readonly T[],
  check: (item: T, index: number) => Notice | undefined,
): Notice | undefined {
  for (const [index, item] of items.entries()) {
    const notice = check(item, index);
    if (notice) return notice;
  }
  return undefined;
}
