import { type Test, reductionsOf } from './inputs';
import { type Observation, TrialRunner, isFailure } from './trial-runner';

export interface Shrunk extends Observation {
  /** Every reduction of it was seen to pass. */
  readonly isMinimal: boolean;
}

/** Whether the program fails on a test in the way that is being shrunk. */
export type FailureCheck = (test: Test) => Promise<Observation | 'passes' | 'unknown'>;

function anyFailure(runner: TrialRunner): FailureCheck {
  return async (test) => {
    const observation = await runner.observe(test);
    if (isFailure(observation.trial)) return observation;
    return observation.trial.verdict === 'accepted' ? 'passes' : 'unknown';
  };
}

/** Takes any reduction that still fails, until a whole round of them finds none. */
export async function shrink(
  runner: TrialRunner,
  failure: Observation,
  deadline: number,
  probe = anyFailure(runner),
): Promise<Shrunk> {
  const reductions = reductionsOf(runner.kit);
  let current = failure;
  let isMinimal = false;
  for (let before; before !== current;) {
    before = current;
    isMinimal = true;
    for (const reduce of reductions) {
      // After a hit the search goes on from the same place; the next round covers what it skips.
      for (let from = 0; ;) {
        const candidates = reduce(current.cases, current.trial.wrongCase).slice(from);
        const { found, index } = await runner.findFirst(candidates, deadline, async (test) => {
          const outcome = await probe(test);
          if (outcome === 'unknown') isMinimal = false;
          return typeof outcome === 'object' && outcome;
        });
        if (!found && index < candidates.length) return { ...current, isMinimal: false };
        if (!found) break;
        current = found;
        from += index;
      }
    }
  }
  return { ...current, isMinimal };
}
