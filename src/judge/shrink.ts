import { smallerCases } from './cases';
import { type Observation, type TrialRunner, isFailure } from './trial-runner';

export interface Shrunk extends Observation {
  /** Every reduction of it was seen to pass. */
  readonly isMinimal: boolean;
}

/** Takes any reduction that still fails, until a whole round of them finds none. */
export async function shrink(runner: TrialRunner, failure: Observation, deadline: number): Promise<Shrunk> {
  const { problem, reductions } = runner.kit;
  let current = failure;
  let isMinimal = false;
  for (let before; before !== current;) {
    before = current;
    isMinimal = true;
    for (const reduction of reductions) {
      // After a hit the search goes on from the same place; the next round covers what it skips.
      for (let from = 0; ;) {
        const candidates = smallerCases(problem, reduction, current.puzzle).slice(from);
        const { hit, started } = await runner.findFirst(candidates, deadline, async (puzzle) => {
          const trial = await runner.observe(puzzle, deadline);
          if (trial.verdict === 'time-limit') isMinimal = false;
          return isFailure(trial);
        });
        if (hit === undefined && started < candidates.length) return { ...current, isMinimal: false };
        if (hit === undefined) break;
        current = { puzzle: candidates[hit], trial: await runner.observe(candidates[hit], deadline) };
        from += hit;
      }
    }
  }
  return { ...current, isMinimal };
}
