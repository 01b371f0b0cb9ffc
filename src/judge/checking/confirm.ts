// No failure is reported on the word of one run, or of a resident runtime.

import { times } from '../../core/arrays';
import type { Trial } from '../../shared/report';
import { type Observation, TrialRunner, isFailure } from './trial-runner';

const RERUNS = 4;

export interface Confirmed extends Observation {
  /** A fresh run of the same input that went another way. */
  readonly otherRun?: Trial;
}

function isAlike(a: Observation, b: Observation): boolean {
  const { verdict } = a.trial;
  return verdict === b.trial.verdict && (verdict !== 'wrong-answer' || a.answer === b.answer);
}

/** The failure as a fresh process shows it. Nothing if only a resident runtime did. */
export async function confirm(runner: TrialRunner, failure: Observation): Promise<Confirmed | undefined> {
  const reruns = await runner.mapAll(
    times(RERUNS, () => failure.cases),
    (test) => runner.runFresh(test),
  );
  if (!failure.isFresh && !reruns.some((rerun) => isAlike(rerun, failure))) runner.distrustResident();
  const fresh = failure.isFresh ? [failure, ...reruns] : reruns;
  const failed = fresh.find(({ trial }) => isFailure(trial));
  const ended = fresh.filter(({ trial }) => trial.verdict !== 'time-limit');
  return failed && { ...failed, otherRun: ended.find((run) => !isAlike(run, failed))?.trial };
}
