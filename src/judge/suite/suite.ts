import type { Train } from '../../core/gears/train';
import { writePuzzle } from '../../core/input/write';
import { EASY, PROBLEMS, type ProblemId, isTilesProblem } from '../../core/problems';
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
  return [...new Map(puzzles.map((puzzle) => [writePuzzle(puzzle), puzzle])).values()];
}

export function suiteFor(problem: ProblemId, round: number): Suite {
  if (isTilesProblem(problem)) {
    const puzzle = (board: Board): Puzzle => ({ kind: 'tiles', board });
    return {
      untimed: distinct(untimedBoards(PROBLEMS[problem].moves, round).map(puzzle)),
      timed: timedBoards().map(puzzle),
    };
  }
  const puzzle = (train: Train): Puzzle => ({ kind: 'gears', problem, ...train });
  return {
    untimed: distinct(untimedTrains(problem, round).map(puzzle)),
    timed: timedTrains(problem).map(puzzle),
  };
}

export function smallPuzzle(random: Random, problem: ProblemId): Puzzle {
  return isTilesProblem(problem)
    ? { kind: 'tiles', board: smallBoard(random) }
    : { kind: 'gears', problem, ...smallTrain(random, problem) };
}

/** Whether a right textbook solution may take very long on it, so that a time-out proves nothing. */
export function mayDefeatCuts(puzzle: Puzzle, problem: ProblemId): boolean {
  return puzzle.kind === 'tiles' && problem !== EASY && puzzle.board.length > LARGEST_LIGHT_BOARD;
}
