// An edit is a repair only if the edited text, built as the user's is, passes all that theirs must and more.

import { type Test, legalTests, mayBeSlowTest, testsOf } from '../checking/inputs';
import type { Copy } from '../languages/language';
import { runSuite } from '../checking/run-suite';
import { Program } from '../building/program';
import type { Builder } from '../building/builder';
import { TrialRunner } from '../checking/trial-runner';
import type { Judging } from '../checking/judging';

/** One that nobody reaches by asking for more tests. */
const FRESH_ROUND = 7919;

export interface Proof {
  /** `unsound` if it does not compile, or goes out of bounds. */
  readonly outcome: 'accepted' | 'wrong' | 'slow' | 'unsound';
  /** The test that it got wrong. */
  readonly test?: Test;
}

async function runnerOf(builder: Builder, { runner }: Judging, copy: Copy): Promise<TrialRunner | undefined> {
  const built = await builder.attempt(runner.program.toolchain, copy);
  return built instanceof Program ? new TrialRunner(built, runner.kit, runner.hangMs) : undefined;
}

/**
 * Many an accepted program reads a cell past a row and ignores it, so that is excused if the program
 * did so before the edit and never crashed. Nothing is known if the compiler has no such checks.
 */
async function strays(
  builder: Builder,
  judging: Judging,
  source: string,
  flags: readonly string[],
): Promise<boolean> {
  const edited = await runnerOf(builder, judging, { source, flags });
  if (!edited) return false;
  const stops = async (runner: TrialRunner, test: Test): Promise<boolean> =>
    (await runner.observe(test)).trial.verdict === 'runtime-error';
  const { found } = await edited.findFirst(
    judging.suite.untimed,
    Infinity,
    async (test) => (await stops(edited, test)) && test,
  );
  if (!found) return false;
  if (judging.runner.observations.some(({ trial }) => trial.verdict === 'runtime-error')) return true;
  const original = await runnerOf(builder, judging, { source: builder.submission.text, flags });
  return !original || !(await stops(original, found));
}

export async function prove(
  builder: Builder,
  judging: Judging,
  source: string,
  checkingFlags: readonly string[] | undefined,
): Promise<Proof> {
  const runner = await runnerOf(builder, judging, { source });
  if (!runner) return { outcome: 'unsound' };
  const { kit } = runner;
  // A `judging` of a later round lacks the designed tests.
  const usual = legalTests(kit.problem, [...judging.suite.untimed, ...testsOf(kit, 0).untimed]);
  // `runSuite` would go on to confirm and shrink what it finds. It does not run these again.
  const firstMiss = async (tests: readonly Test[]): Promise<Proof | undefined> => {
    const { found } = await runner.findFirst(tests, Infinity, async (test): Promise<Proof | false> => {
      const { verdict } = (await runner.observe(test)).trial;
      if (verdict === 'time-limit') return !mayBeSlowTest(kit, test) && { outcome: 'slow' };
      return verdict !== 'accepted' && { outcome: 'wrong', test };
    });
    return found;
  };
  const miss = await firstMiss(usual);
  if (miss) return miss;
  const options = { ...judging.options, onEvent: () => undefined };
  const { failure, hang, tooSlow } = await runSuite(runner, { ...judging.suite, untimed: usual }, options);
  if (failure) return { outcome: 'wrong', test: failure.cases };
  if (hang ?? tooSlow) return { outcome: 'slow' };
  const rareMiss = await firstMiss(testsOf(kit, FRESH_ROUND).untimed);
  if (rareMiss) return rareMiss;
  return {
    outcome:
      checkingFlags && (await strays(builder, judging, source, checkingFlags)) ? 'unsound' : 'accepted',
  };
}
