// Shrinking ends at an input that is minimal, which need not be small. Once the mistake is known,
// its wrong engine can try thousands of inputs for the price of a few runs of the program.

import type { Problem, ProblemId } from '../../core/problems/problem';
import { problemById } from '../../core/problems/registry';
import type { Puzzle } from '../../core/puzzle';
import { Random } from '../../core/random';
import { REDUCTIONS } from '../reductions';
import { smallPuzzle } from '../suite/suite';
import { rightAnswer } from '../tester';
import type { Model } from './model';

const MOST_TRIES = 20_000;
const MOST_FAILURES = 40;

/** Roughly how much there is to follow by hand. */
function effort(puzzle: Puzzle): number {
  if (puzzle.kind === 'gears') return puzzle.gears.length + 2 * puzzle.turns.length;
  return 2 * puzzle.board.length + puzzle.board.flat().filter(Boolean).length;
}

function reduced(problem: Problem, puzzle: Puzzle, fails: (candidate: Puzzle) => boolean): Puzzle {
  const input = problem.write([puzzle]);
  for (const reduce of REDUCTIONS) {
    const smaller = reduce(puzzle).find(
      (candidate) => problem.allows(candidate) && problem.write([candidate]) !== input && fails(candidate),
    );
    if (smaller) return reduced(problem, smaller, fails);
  }
  return puzzle;
}

/** An input on which the model is wrong, and which is easier to follow than `known`, if any is found. */
export function simplerFailure(
  { predict }: Model<Puzzle>,
  problem: ProblemId,
  known: Puzzle,
  deadline: number,
): Puzzle | undefined {
  const fails = (puzzle: Puzzle): boolean =>
    performance.now() < deadline && predict(puzzle) !== rightAnswer(puzzle, problem);
  const random = new Random(2);
  let best = known;
  for (
    let tries = 0, failures = 0;
    tries < MOST_TRIES && failures < MOST_FAILURES && performance.now() < deadline;
    tries++
  ) {
    const puzzle = smallPuzzle(random, problem);
    if (!fails(puzzle)) continue;
    failures++;
    const candidate = reduced(problemById(problem), puzzle, fails);
    if (effort(candidate) < effort(best)) best = candidate;
  }
  return best === known ? undefined : best;
}
