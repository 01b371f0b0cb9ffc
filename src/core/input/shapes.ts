// What a single line looks like.

import { TEETH } from '../gears/train';
import { looksLikeGear, valueOf } from './cells';
import type { Line } from './lines';

/** Whether the line is one number, with or without a remark. */
export function isSingle(line: Line | undefined): boolean {
  return line?.cells.length === 1;
}

/** Whether the line's remark is plain words, as in the title `2048 (Hard)`, and no comment. */
export function hasWordyNote(line: Line): boolean {
  return /^ *[([]? *\p{L}/u.test(line.note.slice(0, 40));
}

/** `2 번`, the heading of a case. */
export function isOrdinal(line: Line): boolean {
  return isSingle(line) && /^ *(?:번|회차|(?:st|nd|rd|th)\b)/.test(line.note.slice(0, 40));
}

/** `1 : up`, an item of a numbered list. */
export function isListItem(line: Line): boolean {
  return isSingle(line) && /^ *(?:[-:=|>→]+) *[^-:=>\d ]/.test(line.note.slice(0, 40));
}

/** `2 2 2 -> 4 2 0`, a row and what a move makes of it. */
export function isIllustration(line: Line): boolean {
  return /^[^\d]{0,20}(?:[=-]>|[→⇒➡])[ [({]*\d+[ ,]+\d+(?:[ ,\])}]|$)(?! ?(?:moves?|번|회))/.test(
    line.note.slice(0, 80),
  );
}

/** Whether the line has as many numbers as a whole 2048 case: N, then N × N cells. */
export function isOneLineBoard({ cells }: Line): boolean {
  const size = cells.length > 0 ? valueOf(cells[0]) : 0;
  return size > 0 && cells.length === 1 + size * size;
}

export function teethOf(line: Line): string {
  return line.cells.map((cell) => cell.text).join('');
}

export function looksLikeTurn(line: Line | undefined): boolean {
  return line?.cells.length === 2 && Math.abs(valueOf(line.cells[1])) === 1;
}

export function isGearLine(line: Line | undefined): boolean {
  if (!line || line.cells.length === 0 || line.cells.length > TEETH + 2) return false;
  if (line.cells.length <= 2 && looksLikeGear(line.cells[0])) return true;
  // Teeth stand apart singly or in fours; `1000 -1` and `1 0 16 0 1` are something else.
  const width = line.cells[0].text.length;
  const isEven =
    line.cells.every((cell) => cell.text.length === width) &&
    (width === 1 ? line.cells.length >= TEETH - 1 : width === 4);
  return isEven && looksLikeGear({ ...line.cells[0], text: teethOf(line) });
}
