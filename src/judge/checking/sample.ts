// How many tests a wrong program gets right. The suite cannot say, since it stops at the first failure.

import type { Sample } from '../../shared/milestone';
import { shortFuseMs } from './hangs';
import { isSmallTest, testsOf } from './inputs';
import type { Judging } from './judging';
import { TrialRunner } from './trial-runner';

const SIZE = 20;
const BUDGET_MS = 1000;

/** The tests depend on the problem alone, so that two judgings can be compared. Nothing if none ended. */
export async function countSample({ runner: own, misprint }: Judging): Promise<Sample | undefined> {
  const { program, kit, hangMs } = own;
  const runner = misprint ? new TrialRunner(program, kit, hangMs, misprint.read) : own;
  const small = testsOf(kit, 0).untimed.filter((test) => isSmallTest(kit, test));
  const stride = Math.max(1, Math.floor(small.length / SIZE));
  const tests = small.filter((_, index) => index % stride === 0).slice(0, SIZE);
  const fuseMs = shortFuseMs(own);
  const sample = { passed: 0, total: 0 };
  await runner.findFirst(tests, runner.now() + BUDGET_MS, async (test) => {
    const { verdict } = (await runner.observe(test, fuseMs)).trial;
    if (verdict !== 'time-limit') sample.total++;
    if (verdict === 'accepted') sample.passed++;
  });
  return sample.total > 0 ? sample : undefined;
}
