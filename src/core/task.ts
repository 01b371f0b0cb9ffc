import type { GearsSolution } from './gears/solve';
import { HARD, PROBLEMS, type ProblemId, type TilesProblemId, isTilesProblem } from './problems';
import type { GearsPuzzle, Puzzle, TilesPuzzle } from './puzzle';
import type { TilesSolution } from './tiles/search';

export interface TilesTask extends TilesPuzzle {
  readonly problem: TilesProblemId;
  readonly limit: number;
}

/** A puzzle with everything that its text leaves open decided. */
export type Task = TilesTask | GearsPuzzle;

export type SolvedTiles = TilesTask & { readonly solution: TilesSolution };
export type SolvedGears = GearsPuzzle & { readonly solution: GearsSolution };
export type Solved = SolvedTiles | SolvedGears;

/** A 2048 board is Hard unless `wanted` says otherwise. A train's shape gives its problem. */
export function taskFor(puzzle: Puzzle, wanted?: ProblemId, limit?: number): Task {
  if (puzzle.kind === 'gears') return puzzle;
  const problem = isTilesProblem(wanted) ? wanted : HARD;
  return { kind: 'tiles', board: puzzle.board, problem, limit: limit ?? PROBLEMS[problem].moves };
}

/** Whether a search was stopped before its move limit. */
export function isPartial(solved: Solved): boolean {
  return solved.kind === 'tiles' && solved.solution.bestByMoves.length <= solved.limit;
}
