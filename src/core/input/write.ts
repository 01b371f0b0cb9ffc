import { type Gear, TEETH } from '../gears/train';
import { PROBLEMS } from '../problems';
import type { Puzzle } from '../puzzle';
import type { Board } from '../tiles/board';

export function writeRows(board: Board): string[] {
  return board.map((row) => row.join(' '));
}

export function writeGear(gear: Gear): string {
  return gear.toString(2).padStart(TEETH, '0');
}

function writeLines(puzzle: Puzzle): (string | number)[] {
  if (puzzle.kind === 'tiles') return [puzzle.board.length, ...writeRows(puzzle.board)];
  const { problem, gears, turns } = puzzle;
  return [
    ...(PROBLEMS[problem].hasGearCount ? [gears.length] : []),
    ...gears.map(writeGear),
    turns.length,
    ...turns.map(({ gear, spin }) => `${gear + 1} ${spin}`),
  ];
}

/** The puzzle in the judge's own format. */
export function writePuzzle(puzzle: Puzzle): string {
  return `${writeLines(puzzle).join('\n')}\n`;
}
