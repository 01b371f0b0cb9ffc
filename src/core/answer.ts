import { type Board, sameBoard, writeRows } from './tiles/board';

/** What a judge asks for in one case: a number, or the board after a move. */
export type Answer = number | Board;

export function sameAnswer(a: Answer, b: Answer): boolean {
  if (typeof a === 'number' || typeof b === 'number') return a === b;
  return a.length === b.length && a.every((row) => row.length === a.length) && sameBoard(b, a);
}

/** A number follows its heading on the same line, and a board on the next. */
export function writeAnswer(answer: Answer, heading?: string): string {
  const [text, gap] =
    typeof answer === 'number' ? [String(answer), ' '] : [writeRows(answer).join('\n'), '\n'];
  return heading === undefined ? text : heading + gap + text;
}
