// What one case leaves to the next. A case must get the same answer after another as it does alone,
// whether or not that answer is right, so this is found with any other fault in place.

import type { Answer } from '../../core/answer';
import { times } from '../../core/arrays';
import { Random } from '../../core/random';
import type { Recorder } from '../building/recorder';
import type { Test } from '../checking/inputs';
import type { FoundFault } from '../checking/inspection';
import { expectedOf } from '../checking/output/expected';
import { printedCases } from '../checking/output/printed';
import type { TrialRunner } from '../checking/trial-runner';
import { LOOPS, is } from '../source/node';
import { type Located, headOf, placed } from './blocks';

/** What is left over spoils most pairs of random cases. */
const PAIRS = 4;
/** Many times what two small cases take. */
const STEPS = 200_000;

async function answersTo(runner: TrialRunner, test: Test): Promise<(Answer | undefined)[]> {
  const { answer } = await runner.observe(test);
  return printedCases(answer, expectedOf(runner.kit.problem, test))?.map((each) => each.answer) ?? [];
}

/** What a case leaves behind is cleared where the next begins: in the largest loop that takes one more turn for it. */
async function startOfCase(
  recorder: Recorder,
  { kit }: TrialRunner,
  [puzzle]: Test,
): Promise<Located | undefined> {
  const countsFor = async (test: Test): Promise<readonly number[]> =>
    (await recorder.run(kit.problem.write(test), { steps: STEPS })).record.counts;
  const [once, twice] = [await countsFor([puzzle]), await countsFor([puzzle, puzzle])];
  const loop = recorder.sites
    .filter(({ kind, node }, site) => kind === 'test' && is(node, ...LOOPS) && twice[site] === once[site] + 1)
    .sort((a, b) => b.node.text.length - a.node.text.length)
    .at(0);
  return loop && headOf(recorder.source, loop.node, []);
}

/** `cases` are the counterexample's. */
export async function findLeftover(
  runner: TrialRunner,
  recorder: () => Promise<Recorder | undefined>,
  cases: Test,
): Promise<FoundFault | undefined> {
  const { kit } = runner;
  if (!kit.problem.batch) return undefined;
  const random = new Random(5);
  const pairs = times(PAIRS, () => [kit.smallCase(random), kit.smallCase(random)]);
  for (const test of cases.length > 1 ? [cases, ...pairs] : pairs) {
    const together = (await answersTo(runner, test)).at(test.length - 1);
    const [alone] = await answersTo(runner, test.slice(-1));
    if (together === undefined || alone === undefined || String(together) === String(alone)) continue;
    const copy = await recorder();
    return { checks: [], ...placed(undefined, copy && (await startOfCase(copy, runner, test))) };
  }
  return undefined;
}
