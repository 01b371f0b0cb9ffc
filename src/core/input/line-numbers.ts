// Line numbers that were pasted along with a case. Turns can count up too (`1 1`, `2 -1`, `3 1`),
// so a count is taken for line numbers only where what stands beside it is plainly a case.

import { TEETH } from '../gears/train';

const NUMBERED = /^( {0,12}(\d{1,6})(?: ?:|[.)](?= |$)| {0,4}[|│]|(?= |$)))(.*)[\r\n]*/gm;
const CELLS = /^[ /#*>]*(\d+(?: +\d+){0,30}) *$/;
const MOVE_HEADER = /^[ /#*>]*\d+ +(?:left|right|up|down) *$/i;
const MOVE = /^[ /#*>]*[LRUD0-3] *$/i;
const SHORTEST_RUN = 3;

interface Numbered {
  readonly start: number;
  /** How much of the line its number takes. */
  readonly width: number;
  readonly rest: string;
}

/** The runs of lines whose first numbers count up by one. */
function* runsIn(text: string): Generator<Numbered[]> {
  let run: Numbered[] = [];
  let [nextStart, nextNumber] = [0, 0];
  for (const { 0: whole, 1: prefix, 2: digits, 3: rest, index } of text.matchAll(NUMBERED)) {
    if (index !== nextStart || Number(digits) !== nextNumber) {
      if (run.length >= SHORTEST_RUN) yield run;
      run = [];
    }
    run.push({ start: index, width: prefix.length, rest });
    [nextStart, nextNumber] = [index + whole.length, Number(digits) + 1];
  }
  if (run.length >= SHORTEST_RUN) yield run;
}

function isGear(cells: readonly string[]): boolean {
  return cells.join('').length === TEETH && /^[01]+$/.test(cells.join(''));
}

/** The lines of the run that are numbered: all, only its gears, or none. */
function numberedLines(run: readonly Numbered[]): readonly Numbered[] {
  const rows = run.map(({ rest }) => CELLS.exec(rest.slice(0, 400))?.[1].split(/ +/) ?? []);
  // Under numbered gears, a K of 5 only seems to go on counting.
  if (rows.slice(0, -1).every(isGear) && run[run.length - 1].rest.trim() === '') return run.slice(0, -1);
  const startsBoard = (cells: readonly string[], at: number): boolean =>
    cells.length === 1 &&
    [1, 2].every(
      (below) => rows[at + below]?.length > 1 && Math.abs(rows[at + below].length - Number(cells[0])) <= 1,
    );
  const isSquare = rows.every(
    (cells) => cells.length === rows.length && cells.every((cell) => Number(cell) % 2 === 0),
  );
  const hasMove = ({ rest }: Numbered, at: number): boolean =>
    (MOVE_HEADER.test(rest) && rows[at + 1]?.length > 0) ||
    (at >= 4 &&
      MOVE.test(rest) &&
      rows.slice(at - 4, at).every(({ length }) => length === 4 || length === 8));
  return isSquare || run.some(hasMove) || rows.some(startsBoard) || rows.some(isGear) ? run : [];
}

export function withoutLineNumbers(text: string): string {
  const pieces: string[] = [];
  let done = 0;
  for (const run of runsIn(text)) {
    for (const { start, width } of numberedLines(run)) {
      pieces.push(text.slice(done, start), ' '.repeat(width));
      done = start + width;
    }
  }
  return pieces.join('') + text.slice(done);
}
