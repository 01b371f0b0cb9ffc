// The few tests by which edits are told apart, before any of them meets the whole suite.

import { shortFuseMs } from '../checking/hangs';
import { type Test, isSmallTest, legalTests, packed } from '../checking/inputs';
import { type Expected, expectedOf } from '../checking/output/expected';
import type { Observation } from '../checking/trial-runner';
import type { Judging } from '../checking/judging';

const MOST_OF_A_KIND = 12;
const MOST_SURVEYED = 60;
const SURVEY_MS = 500;

export interface Probe {
  readonly cases: Test;
  readonly input: string;
  readonly expected: Expected;
  /** What the program does with it before any edit. */
  readonly before: Observation['trial'];
}

export function probeOf({ runner }: Judging, { cases, trial }: Observation): Probe {
  return { cases, input: trial.input, expected: expectedOf(runner.kit.problem, cases), before: trial };
}

/** The counterexample, and then by turns a test that the program fails and one that it passes. */
export async function probesFor(judging: Judging, failure: Observation): Promise<Probe[]> {
  const { runner, suite } = judging;
  const smallCases = suite.untimed.flat().filter((puzzle) => runner.kit.isSmall(puzzle));
  // A fault that needs several cases shows in no fewer.
  const small = legalTests(runner.kit.problem, packed(smallCases, failure.cases.length)).slice(
    0,
    MOST_SURVEYED,
  );
  const surveyed: Observation[] = [];
  await runner.findFirst(
    [...small.keys()],
    runner.now() + SURVEY_MS,
    async (index) => void (surveyed[index] = await runner.observe(small[index], shortFuseMs(runner))),
  );
  // The suite has its strongest tests first. What shrinking has run is much like the counterexample.
  const all = [...new Set([...surveyed, ...runner.observations])].filter(
    ({ cases, trial }) =>
      isSmallTest(runner.kit, cases) && trial.verdict !== 'time-limit' && trial.input !== failure.trial.input,
  );
  const mixed = [false, true]
    .flatMap((passes) => [
      ...all
        .filter(({ trial }) => (trial.verdict === 'accepted') === passes)
        .slice(0, MOST_OF_A_KIND)
        .entries(),
    ])
    .sort(([a], [b]) => a - b)
    .map(([, observation]) => observation);
  return [failure, ...mixed].map((observation) => probeOf(judging, observation));
}
