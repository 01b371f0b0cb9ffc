import type { Train } from './gears/train';
import { type GearsProblemId, LEGAL_BOARD, PROBLEMS } from './problems';
import { type Board, largestTile } from './tiles/board';

export interface TilesPuzzle {
  readonly kind: 'tiles';
  readonly board: Board;
}

export interface GearsPuzzle extends Train {
  readonly kind: 'gears';
  readonly problem: GearsProblemId;
}

/** One input, apart from the text it was written in. */
export type Puzzle = TilesPuzzle | GearsPuzzle;

export function isLegalCell(cell: number): boolean {
  const isInRange = cell >= LEGAL_BOARD.smallestTile && cell <= LEGAL_BOARD.largestTile;
  return cell === 0 || (isInRange && Number.isInteger(Math.log2(cell)));
}

/** Whether the original problem allows the input. The product takes somewhat more. */
export function isLegal(puzzle: Puzzle): boolean {
  if (puzzle.kind === 'tiles') {
    const { board } = puzzle;
    return (
      board.length <= LEGAL_BOARD.size &&
      largestTile(board) > 0 &&
      board.every((row) => row.every(isLegalCell))
    );
  }
  const { gears, turns } = puzzle;
  const { mostGears, mostTurns, hasGearCount } = PROBLEMS[puzzle.problem];
  return (
    (hasGearCount ? gears.length <= mostGears : gears.length === mostGears) &&
    turns.length >= 1 &&
    turns.length <= mostTurns &&
    turns.every((turn) => turn.gear < gears.length)
  );
}
