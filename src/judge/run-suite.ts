// Runs a suite. Correctness comes first: slowness is the verdict only if nothing else is wrong.

import type { Puzzle } from '../core/puzzle';
import type { JudgeEvent } from '../shared/judge-events';
import type { Trial } from '../shared/report';
import type { Suite } from './kit';
import { type Observation, type TrialRunner, isFailure } from './trial-runner';

export interface SuiteResult {
  readonly passed: number;
  readonly unrun: number;
  /** Time-outs on cases that may be slow for a right program too, which decide nothing. */
  readonly excused: number;
  readonly slowestMs?: number;
  readonly failure?: Observation;
  readonly tooSlow?: Observation & { readonly isHang: boolean };
}

export interface SuiteOptions {
  readonly limitMs: number;
  readonly measureLimit: () => number;
  readonly budgetMs: number;
  readonly extraRounds?: readonly (() => readonly Puzzle[])[];
  readonly onEvent: (event: JudgeEvent) => void;
}

const EXTRA_TESTS_UNTIL_MS = 5000;
const TIMED_ATTEMPTS = 3;
/** A timed run goes on past the limit, so that a slow program's answer is still checked. */
const TIMED_GRACE = 1.5;
/** With this many hangs and no pass, there is nothing more to learn. */
const HOPELESS_HANGS = 4;

async function runUntimed(
  runner: TrialRunner,
  tests: readonly Puzzle[],
  deadline: number,
  limitMs: number,
  onDone: (trial: Trial) => void,
): Promise<SuiteResult> {
  let passed = 0;
  let excused = 0;
  let cutShort = 0;
  const hangs: Observation[] = [];
  const { hit, started } = await runner.findFirst(tests, deadline, async (puzzle) => {
    const hasFullTime = deadline - performance.now() >= runner.hangMs && runner.hangMs >= limitMs;
    const trial = await runner.observe(puzzle, deadline);
    onDone(trial);
    if (trial.verdict === 'accepted') passed++;
    else if (isFailure(trial)) return true;
    else if (!hasFullTime) cutShort++;
    else if (runner.kit.mayBeSlow(puzzle)) excused++;
    else hangs.push({ puzzle, trial });
    return passed === 0 && hangs.length >= HOPELESS_HANGS;
  });
  const failure =
    hit === undefined
      ? undefined
      : runner.observations.find(({ puzzle, trial }) => puzzle === tests[hit] && isFailure(trial));
  const firstHang = hangs.sort((a, b) => tests.indexOf(a.puzzle) - tests.indexOf(b.puzzle)).at(0);
  return {
    passed,
    excused,
    unrun: tests.length - started + cutShort,
    failure,
    tooSlow: firstHang && { ...firstHang, isHang: true },
  };
}

/**
 * A run within the limit, out of a few tries. A first run or a busy moment can be slow through no fault of the
 * program, so each miss also measures the machine again, and the limit only grows.
 */
async function timeFairly(
  runner: TrialRunner,
  puzzle: Puzzle,
  firstLimitMs: number,
  measureLimit: () => number,
): Promise<{ trial: Trial; limitMs: number }> {
  let limitMs = firstLimitMs;
  for (let attempt = 1; ; attempt++) {
    const trial = await runner.run(puzzle, TIMED_GRACE * limitMs);
    if (isFailure(trial) || trial.ms <= limitMs) return { trial, limitMs };
    if (attempt === TIMED_ATTEMPTS) return { trial: { ...trial, verdict: 'time-limit' }, limitMs };
    limitMs = Math.max(limitMs, measureLimit());
  }
}

export async function runSuite(
  runner: TrialRunner,
  { untimed, timed }: Suite,
  options: SuiteOptions,
): Promise<SuiteResult & { limitMs: number; total: number }> {
  const { budgetMs, measureLimit, onEvent } = options;
  const started = performance.now();
  let total = untimed.length + timed.length;
  let done = 0;
  const reserveMs = Math.min(budgetMs / 2, options.limitMs * (timed.length + TIMED_ATTEMPTS * TIMED_GRACE));
  const deadline = started + budgetMs - reserveMs;
  let planned = total;
  const onDone = ({ verdict }: Trial): void =>
    onEvent({ type: 'test-finished', number: ++done, total: planned, verdict });
  onEvent({ type: 'phase-began', phase: 'testing' });
  let result = {
    ...(await runUntimed(runner, untimed, deadline, options.limitMs, onDone)),
    limitMs: options.limitMs,
    total,
  };
  // A quick program has time for more random tests. Those that it does not reach are not missed.
  const extraDeadline = Math.min(deadline, started + EXTRA_TESTS_UNTIL_MS);
  for (const makeTests of options.extraRounds ?? []) {
    if (result.failure || result.tooSlow || performance.now() > extraDeadline) break;
    const tests = makeTests();
    planned = done + tests.length + timed.length;
    const { passed, failure } = await runUntimed(runner, tests, extraDeadline, options.limitMs, onDone);
    total += passed;
    result = { ...result, passed: result.passed + passed, failure, total };
  }
  if (result.failure) return result;

  planned = done + timed.length;
  onEvent({ type: 'phase-began', phase: 'timing' });
  for (const puzzle of timed) {
    const { trial, limitMs } = await timeFairly(runner, puzzle, result.limitMs, measureLimit);
    onDone(trial);
    if (isFailure(trial)) return { ...result, failure: { puzzle, trial } };
    result = { ...result, limitMs, slowestMs: Math.max(result.slowestMs ?? 0, trial.ms) };
    if (trial.verdict === 'time-limit')
      return { ...result, tooSlow: result.tooSlow ?? { puzzle, trial, isHang: false } };
    result = { ...result, passed: result.passed + 1 };
  }
  return result;
}
