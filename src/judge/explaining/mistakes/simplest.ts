// Shrinking ends at an input that is minimal, which need not be small. Once the mistake is known,
// its wrong engine can try thousands of inputs for the price of a few runs of the program.

import { sameAnswer } from '../../../core/answer';
import type { Puzzle } from '../../../core/puzzle';
import { Random } from '../../../core/random';
import { rightAnswer, smallerCases } from '../../checking/cases';
import type { Kit } from '../../checking/kit';
import type { Model } from '../../checking/model';

const MOST_TRIES = 20_000;
const MOST_FAILURES = 40;

function reduced(kit: Kit, puzzle: Puzzle, fails: (candidate: Puzzle) => boolean): Puzzle {
  for (const reduction of kit.reductions) {
    const smaller = smallerCases(kit.problem, reduction, puzzle).find(fails);
    if (smaller) return reduced(kit, smaller, fails);
  }
  return puzzle;
}

/** An input on which the model is wrong, and which is easier to follow than `known`, if any is found. */
export function simplerFailure(
  model: Model<Puzzle>,
  kit: Kit,
  known: Puzzle,
  hasTime: () => boolean,
): Puzzle | undefined {
  const fails = (puzzle: Puzzle): boolean =>
    hasTime() && !sameAnswer(model.predict(puzzle), rightAnswer(kit.problem, puzzle));
  const random = new Random(2);
  let best = known;
  for (let tries = 0, failures = 0; tries < MOST_TRIES && failures < MOST_FAILURES && hasTime(); tries++) {
    const puzzle = kit.smallCase(random);
    if (!fails(puzzle)) continue;
    failures++;
    const candidate = reduced(kit, puzzle, fails);
    if (kit.effort(candidate) < kit.effort(best)) best = candidate;
  }
  return best === known ? undefined : best;
}
