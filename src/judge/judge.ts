// The judge's two jobs. Both run the user's code with the user's rights.

import { times } from '../core/arrays';
import { isCase } from '../core/input/findings';
import { readCases } from '../core/input/read';
import type { Problem, ProblemId } from '../core/problems/problem';
import type { Puzzle } from '../core/puzzle';
import type { JudgeEvent } from '../shared/judge-events';
import type { Advice, Report, SingleRun, Trial } from '../shared/report';
import { legalCases } from './cases';
import { diagnose } from './diagnosing/diagnose';
import { behavesAlike, suspiciousLine } from './ignored-input';
import type { Kit, Suite } from './kit';
import { kitFor } from './kits';
import type { Submission } from './languages/catalogue';
import { CannotJudge } from './obstacle';
import { type SuiteResult, runSuite } from './run-suite';
import { Program } from './running/program';
import { Workshop } from './running/workshop';
import { shrink } from './shrink';
import { hangCapMs, machineScale, timeLimitMs } from './time-limit';
import { type Observation, TrialRunner } from './trial-runner';

export interface JudgeRequest extends Submission {
  readonly problem: ProblemId;
  /** Multiplies the time limit. */
  readonly timeScale?: number;
  /** An earlier counterexample. */
  readonly tryFirst?: string;
  /** Rounds after 0 have new random tests. */
  readonly round?: number;
}

export interface RunRequest extends Submission {
  readonly problem: ProblemId;
  readonly puzzle: Puzzle;
}

export interface Control {
  /** Aborting makes the job reject, once its processes and its folder are gone. */
  readonly signal: AbortSignal;
  readonly onEvent: (event: JudgeEvent) => void;
}

const TESTING_MS = 60_000;
const SHRINKING_MS = 30_000;
const EXPLAINING_MS = 15_000;
const SINGLE_RUN_MS = 30_000;
const EXTRA_ROUNDS = 4;
const CLOSE_TO_LIMIT = 0.7;

/** The cases that the user keeps in the solution's comments. */
function casesInSource(text: string, { id }: Problem): Puzzle[] {
  return readCases(text, { isSource: true, problem: id })
    .findings.filter(isCase)
    .filter(({ problems }) => problems.includes(id))
    .map(({ puzzle }) => puzzle);
}

/** The last counterexample and the user's own cases lead, except those that may take long. */
function withOwnCases(kit: Kit, suite: Suite, { text, tryFirst = '' }: JudgeRequest): Suite {
  const { problem } = kit;
  const own = casesInSource(text, problem);
  const untimed = legalCases(problem, [
    ...(problem.parse(tryFirst) ?? []),
    ...own.filter((puzzle) => !kit.mayBeSlow(puzzle)),
    ...suite.untimed,
    ...own,
  ]);
  return { ...suite, untimed };
}

/** The right answer is there, on a line of its own or at the end, with something else. */
function hasExtraText({ verdict, actual, expected }: Trial): boolean {
  const answer = String(expected);
  const endsWithAnswer = actual.match(/-?\d+(?:\.\d+)?/g)?.at(-1) === answer;
  return verdict === 'wrong-answer' && (endsWithAnswer || actual.trim().split('\n')[0].trim() === answer);
}

async function explainFailure(
  runner: TrialRunner,
  failure: Observation,
  source: string,
  { onEvent }: Control,
): Promise<Pick<Report, 'verdict' | 'failure' | 'diagnosis' | 'advice'>> {
  onEvent({ type: 'phase-began', phase: 'shrinking' });
  const deadline = performance.now() + SHRINKING_MS;
  const line = suspiciousLine(source);
  if (line !== undefined && (await behavesAlike(runner, failure.trial, deadline)))
    throw new CannotJudge({ code: 'ignores-input', line });

  const firstShrunk = await shrink(runner, failure, deadline);
  onEvent({ type: 'counterexample-found', failure: firstShrunk.trial });
  onEvent({ type: 'phase-began', phase: 'explaining' });
  const { failure: shrunk, diagnosis } = await diagnose(
    runner,
    firstShrunk,
    performance.now() + EXPLAINING_MS,
  );
  const { trial } = shrunk;
  const advice: Advice[] = [];
  if (hasExtraText(trial)) advice.push({ code: 'extra-text' });
  if (!shrunk.isMinimal) advice.push({ code: 'not-minimal' });
  return { verdict: trial.verdict, failure: trial, diagnosis, advice };
}

function speedAdvice(
  { tooSlow, slowestMs = 0, excused, unrun }: SuiteResult,
  limitMs: number,
  { toolchain }: Program,
): Advice[] {
  const isClose = !tooSlow && slowestMs > CLOSE_TO_LIMIT * limitMs;
  const isOnCPython = toolchain.tool.id === 'cpython';
  const advice: Advice[] = [];
  if (tooSlow?.isHang) advice.push({ code: 'hang' });
  if (isClose) advice.push({ code: 'close-to-limit' });
  if ((isClose || tooSlow) && isOnCPython) advice.push({ code: 'use-pypy' });
  if (excused > 0) advice.push({ code: 'slow-on-hard-boards', count: excused });
  if (unrun > 0) advice.push({ code: 'tests-unrun', count: unrun });
  return advice;
}

export function judge(request: JudgeRequest, control: Control): Promise<Report> {
  const { problem, text, round = 0, timeScale = 1 } = request;
  control.onEvent({ type: 'phase-began', phase: 'building' });
  return Workshop.open(
    request,
    kitFor(problem).problem.megabytes,
    control.signal,
    async (workshop): Promise<Report> => {
      const built = await workshop.build(workshop.toolchains[0]);
      if (!(built instanceof Program))
        return { problem, verdict: 'compile-error', passed: 0, total: 0, compiler: built, advice: [] };
      const kit = kitFor(problem);
      const measureLimit = (): number =>
        timeLimitMs(kit.problem, built.toolchain.allowance, machineScale() * timeScale);
      const limitMs = measureLimit();
      const runner = new TrialRunner(built, kit, hangCapMs(limitMs));

      const firstRound = round * (EXTRA_ROUNDS + 1);
      const extraRounds = times(
        EXTRA_ROUNDS,
        (extra) => () => kit.suite(firstRound + extra + 1).untimed.filter((puzzle) => !runner.hasRun(puzzle)),
      );
      const result = await runSuite(runner, withOwnCases(kit, kit.suite(firstRound), request), {
        limitMs,
        measureLimit,
        budgetMs: TESTING_MS,
        extraRounds,
        onEvent: control.onEvent,
      });

      const common = { problem, passed: result.passed, total: result.total, limitMs: result.limitMs };
      if (result.failure)
        return { ...common, ...(await explainFailure(runner, result.failure, text, control)) };
      const { tooSlow, slowestMs } = result;
      return {
        ...common,
        verdict: tooSlow ? 'time-limit' : 'accepted',
        failure: tooSlow?.trial,
        slowestMs,
        advice: [...built.habits, ...speedAdvice(result, result.limitMs, built)],
      };
    },
  );
}

export function runOnce(request: RunRequest, { signal, onEvent }: Control): Promise<SingleRun> {
  onEvent({ type: 'phase-began', phase: 'building' });
  return Workshop.open(request, kitFor(request.problem).problem.megabytes, signal, async (workshop) => {
    const built = await workshop.build(workshop.toolchains[0]);
    if (!(built instanceof Program)) return { compiler: built };
    onEvent({ type: 'phase-began', phase: 'testing' });
    const trial = await new TrialRunner(built, kitFor(request.problem), SINGLE_RUN_MS).run(
      request.puzzle,
      SINGLE_RUN_MS,
    );
    return { trial };
  });
}
