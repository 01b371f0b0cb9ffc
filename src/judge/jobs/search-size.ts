// From a run that took too much time or memory to what makes its search so large.

import type { Slow } from '../../shared/slow';
import type { Judging } from '../checking/judging';
import type { Observation } from '../checking/trial-runner';
import { watcherOf } from '../explaining/watching';
import { unlessMachineFails } from './locate';

/** The moves of a program that takes less than this share of its time are not too dear. */
const DEAR = 0.5;

export async function explainSearchSize(
  { builder, runner, options }: Judging,
  { cases, trial }: Observation,
): Promise<{ slow: Slow } | undefined> {
  const { kit } = runner;
  if (!kit.findCauses || trial.verdict === 'output-limit') return undefined;
  options.onEvent({ type: 'phase-began', phase: 'watching' });
  const isLong = trial.verdict === 'time-limit' || trial.ms > DEAR * options.limitMs;
  const limit = trial.verdict === 'memory-limit' ? 'memory' : isLong ? 'time' : undefined;
  const slow = await kit.findCauses({ puzzle: cases[0], limit, ...watcherOf(builder, runner) });
  return slow && { slow };
}

/** For a program that has passed every test. */
export async function explainSlowest(judging: Judging): Promise<{ slow: Slow } | undefined> {
  const { runner, suite } = judging;
  const runs = await runner.mapAll(suite.timed, (test) => runner.observe(test));
  const slowest = runs.sort((a, b) => b.trial.ms - a.trial.ms).at(0);
  return slowest && unlessMachineFails(explainSearchSize(judging, slowest), undefined);
}
