import { problemById } from '../core/problems/registry';
import { REDUCTIONS } from './reductions';
import { distinct } from './suite/suite';
import { type Observation, type Tester, isFailure } from './tester';

export interface Shrunk extends Observation {
  /** Every reduction of it was seen to pass. */
  readonly isMinimal: boolean;
}

/** Takes any reduction that still fails, until a whole round of them finds none. */
export async function shrink(tester: Tester, failure: Observation, deadline: number): Promise<Shrunk> {
  let current = failure;
  let isMinimal = false;
  for (let before; before !== current;) {
    before = current;
    isMinimal = true;
    for (const reduce of REDUCTIONS) {
      // After a hit the search goes on from the same place; the next round covers what it skips.
      for (let from = 0; ;) {
        const candidates = distinct(
          reduce(current.puzzle).filter((puzzle) => problemById(tester.problem).allows(puzzle)),
        )
          .filter((puzzle) => problemById(tester.problem).write([puzzle]) !== current.trial.input)
          .slice(from);
        const { hit, started } = await tester.findFirst(candidates, deadline, async (puzzle) => {
          const trial = await tester.observe(puzzle, deadline);
          if (trial.verdict === 'time-limit') isMinimal = false;
          return isFailure(trial);
        });
        if (hit === undefined && started < candidates.length) return { ...current, isMinimal: false };
        if (hit === undefined) break;
        current = { puzzle: candidates[hit], trial: await tester.observe(candidates[hit], deadline) };
        from += hit;
      }
    }
  }
  return { ...current, isMinimal };
}
