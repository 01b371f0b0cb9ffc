// The inputs by which a solution's problem is told. They are easy, so that a wrong solution gets most of
// them right, and the size of an answer gives its problem away: a tile is at least 128, a long train
// scores about 60, and four gears at most 10. Each starts with a small number, since a program for
// another problem takes that for its N and allocates accordingly.

import { times } from '../../core/arrays';
import type { Turn } from '../../core/gears/train';
import { FOUR_GEARS } from '../../core/problems/gear-score';
import { type Problem, outputOf } from '../../core/problems/problem';
import type { GearsPuzzle, PushPuzzle, Puzzle, TilesPuzzle } from '../../core/puzzle';
import { Random } from '../../core/random';
import { answersTo } from '../../core/solve';
import { DIRECTIONS, type Direction } from '../../core/tiles/board';
import { padded } from '../../core/tiles/generate';
import { sketch } from '../puzzles/tiles/tests';

export interface Question {
  readonly input: string;
  readonly expected: string;
}

const MOST_PROBES = 6;
const LONG_TRAIN = 120;

/**
 * The best tile is the same after 4, 5 and 6 moves, and twice that after 7 to 10. No modelled mistake
 * takes five moves to the answer of ten, and only a greedy search takes ten to the answer of five.
 */
const SEARCHES = [
  '16 64 32 / 32 0 32 / 64 8 8',
  '0 32 64 / 0 64 128 / 128 64 32',
  '0 128 256 / 256 64 128 / 128 128 0',
  '32 32 16 / 64 32 0 / 0 64 16',
  '32 64 128 / 128 0 32 / 0 0 128',
  '32 0 64 / 128 32 32 / 64 32 128',
].map((rows): TilesPuzzle => ({ kind: 'tiles', board: sketch(rows) }));

/** One board in every direction: a program that cannot read the move prints the same each time. */
function pushes(size: number, directions: readonly Direction[] = DIRECTIONS): PushPuzzle[] {
  const board = padded(size, sketch('2 2 0 16 / 0 32 0 0 / 64 0 8 0 / 0 4 8 128'));
  return directions.map((direction) => ({ kind: 'push', board, direction }));
}

function train(random: Random, length: number): GearsPuzzle {
  const turn = (): Turn => ({ gear: random.between(0, length - 1), spin: random.pick([1, -1]) });
  const gears = times(length, (gear) => (gear === 0 ? 1 : random.between(0, 255)));
  return { kind: 'gears', gears, turns: [turn()] };
}

/** They score 5 to 10, which is near what they would with any mistake in the score. */
function shortTrains(random: Random): GearsPuzzle[] {
  return times(MOST_PROBES, (index) => {
    for (;;) {
      const puzzle = train(random, FOUR_GEARS.mostGears);
      if (answersTo(puzzle, [FOUR_GEARS.id])[0].answer === 5 + index) return puzzle;
    }
  });
}

/** A problem takes the first few that it allows. */
function candidates(): Puzzle[] {
  const random = new Random(3);
  return [
    ...SEARCHES,
    ...times(MOST_PROBES, () => train(random, LONG_TRAIN)),
    ...shortTrains(random),
    ...pushes(4),
    ...pushes(20, ['D']),
    ...pushes(8),
  ];
}

export function probesOf(problem: Problem): Question[] {
  const puzzles = candidates().filter((puzzle) => puzzle.kind === problem.kind && problem.allows(puzzle));
  return puzzles.slice(0, MOST_PROBES).map((puzzle) => {
    const cases = problem.batch ? [puzzle, puzzles[0]] : [puzzle];
    const answers = cases.map((each) => answersTo(each, [problem.id])[0].answer);
    return { input: problem.write(cases), expected: outputOf(problem, answers) };
  });
}
