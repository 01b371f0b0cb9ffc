import type { Train } from '../../core/gears/train';
import { EASY } from '../../core/problems/best-tile';
import type { ProblemId } from '../../core/problems/problem';
import { TILES_PROBLEMS, problemById } from '../../core/problems/registry';
import type { Puzzle } from '../../core/puzzle';
import type { Random } from '../../core/random';
import type { Board } from '../../core/tiles/board';
import { smallBoard, timedBoards, untimedBoards } from './boards';
import { smallTrain, timedTrains, untimedTrains } from './trains';

export interface Suite {
  /** For correctness alone, small ones first. */
  readonly untimed: readonly Puzzle[];
  /** Held to the time limit, one at a time. */
  readonly timed: readonly Puzzle[];
}

const LARGEST_LIGHT_BOARD = 5;

export function distinct(puzzles: readonly Puzzle[]): Puzzle[] {
  return [
    ...new Map(
      puzzles.map((puzzle) => [
        JSON.stringify('board' in puzzle ? puzzle.board : [puzzle.gears, puzzle.turns]),
        puzzle,
      ]),
    ).values(),
  ];
}

export function suiteFor(problem: ProblemId, round: number): Suite {
  const tiles = TILES_PROBLEMS.find(({ id }) => id === problem);
  if (tiles) {
    const puzzle = (board: Board): Puzzle => ({ kind: 'tiles', board });
    return {
      untimed: distinct(untimedBoards(tiles.moves, round).map(puzzle)),
      timed: timedBoards().map(puzzle),
    };
  }
  const puzzle = (train: Train): Puzzle => ({ kind: 'gears', ...train });
  return {
    untimed: distinct(untimedTrains(problem, round).map(puzzle)),
    timed: timedTrains(problem).map(puzzle),
  };
}

export function smallPuzzle(random: Random, problem: ProblemId): Puzzle {
  return problemById(problem).kind === 'tiles'
    ? { kind: 'tiles', board: smallBoard(random) }
    : { kind: 'gears', ...smallTrain(random, problem) };
}

/** Whether a right textbook solution may take very long on it, so that a time-out proves nothing. */
export function mayDefeatCuts(puzzle: Puzzle, problem: ProblemId): boolean {
  return puzzle.kind === 'tiles' && problem !== EASY.id && puzzle.board.length > LARGEST_LIGHT_BOARD;
}
