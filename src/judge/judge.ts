// The judge's two jobs. Both run the user's code with the user's rights.

import { times } from '../core/arrays';
import { isCase } from '../core/input/findings';
import { readCases } from '../core/input/read';
import type { ProblemId } from '../core/problems/problem';
import { problemById } from '../core/problems/registry';
import type { Puzzle } from '../core/puzzle';
import type { JudgeEvent } from '../shared/judge-events';
import type { Advice, Report, SingleRun, Trial } from '../shared/report';
import { behavesAlike, suspiciousLine } from './ignored-input';
import { diagnose } from './mistakes/diagnose';
import { CannotJudge } from './obstacle';
import { Program, withProgram } from './running/program';
import type { Submission } from './running/toolchain';
import { shrink } from './shrink';
import { distinct, mayDefeatCuts, suiteFor } from './suite/suite';
import { type Observation, Tester } from './tester';
import { type Testing, runSuite } from './testing';
import { hangCapMs, machineScale, timeLimitMs } from './time-limit';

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

function legalCasesIn(text: string, problem: ProblemId): Puzzle[] {
  return readCases(text, { isSource: true, problem })
    .findings.filter(isCase)
    .filter(({ puzzle, problems }) => problems.includes(problem) && problemById(problem).allows(puzzle))
    .map(({ puzzle }) => puzzle);
}

/** The right answer is there, on a line of its own or at the end, with something else. */
function hasExtraText({ verdict, actual, expected }: Trial): boolean {
  const answer = String(expected);
  const endsWithAnswer = actual.match(/-?\d+(?:\.\d+)?/g)?.at(-1) === answer;
  return verdict === 'wrong-answer' && (endsWithAnswer || actual.trim().split('\n')[0].trim() === answer);
}

async function explainFailure(
  tester: Tester,
  failure: Observation,
  source: string,
  { onEvent }: Control,
): Promise<Pick<Report, 'verdict' | 'failure' | 'diagnosis' | 'advice'>> {
  onEvent({ type: 'phase-began', phase: 'shrinking' });
  const deadline = performance.now() + SHRINKING_MS;
  const line = suspiciousLine(source);
  if (line !== undefined && (await behavesAlike(tester, failure.trial, deadline)))
    throw new CannotJudge({ code: 'ignores-input', line });

  const firstShrunk = await shrink(tester, failure, deadline);
  onEvent({ type: 'counterexample-found', failure: firstShrunk.trial });
  onEvent({ type: 'phase-began', phase: 'explaining' });
  const { failure: shrunk, diagnosis } = await diagnose(
    tester,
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
  { tooSlow, slowestMs = 0, excused, unrun }: Testing,
  limitMs: number,
  { toolchain }: Program,
): Advice[] {
  const isClose = !tooSlow && slowestMs > CLOSE_TO_LIMIT * limitMs;
  const isOnCPython = toolchain.language.id === 'python' && !/pypy/i.test(toolchain.run[0]);
  const advice: Advice[] = [];
  if (tooSlow?.isHang) advice.push({ code: 'hang' });
  if (isClose) advice.push({ code: 'close-to-limit' });
  if ((isClose || tooSlow) && isOnCPython) advice.push({ code: 'use-pypy' });
  if (excused > 0) advice.push({ code: 'slow-on-hard-boards', count: excused });
  if (unrun > 0) advice.push({ code: 'tests-unrun', count: unrun });
  return advice;
}

export function judge(request: JudgeRequest, control: Control): Promise<Report> {
  const { problem, text, tryFirst = '', round = 0, timeScale = 1 } = request;
  control.onEvent({ type: 'phase-began', phase: 'building' });
  return withProgram(request, control.signal, async (built): Promise<Report> => {
    if (!(built instanceof Program))
      return { problem, verdict: 'compile-error', passed: 0, total: 0, compiler: built, advice: [] };
    const measureLimit = (): number =>
      timeLimitMs(problem, built.toolchain.language, machineScale() * timeScale);
    const limitMs = measureLimit();
    const tester = new Tester(built, problem, hangCapMs(limitMs));

    const suite = suiteFor(problem, round * (EXTRA_ROUNDS + 1));
    const extraRounds = times(
      EXTRA_ROUNDS,
      (extra) => () =>
        suiteFor(problem, round * (EXTRA_ROUNDS + 1) + extra + 1).untimed.filter(
          (puzzle) => !tester.hasRun(puzzle),
        ),
    );
    const own = legalCasesIn(text, problem);
    const quickOwn = own.filter((puzzle) => !mayDefeatCuts(puzzle, problem));
    const untimed = distinct([
      ...(problemById(problem).parse(tryFirst) ?? []),
      ...quickOwn,
      ...suite.untimed,
      ...own,
    ]);
    const testing = await runSuite(
      tester,
      { ...suite, untimed },
      { limitMs, measureLimit, budgetMs: TESTING_MS, extraRounds, onEvent: control.onEvent },
    );

    const common = {
      problem,
      passed: testing.passed,
      total: testing.total,
      limitMs: testing.limitMs,
    };
    if (testing.failure)
      return { ...common, ...(await explainFailure(tester, testing.failure, text, control)) };
    const { tooSlow, slowestMs } = testing;
    return {
      ...common,
      verdict: tooSlow ? 'time-limit' : 'accepted',
      failure: tooSlow?.trial,
      slowestMs,
      advice: speedAdvice(testing, testing.limitMs, built),
    };
  });
}

export function runOnce(request: RunRequest, { signal, onEvent }: Control): Promise<SingleRun> {
  onEvent({ type: 'phase-began', phase: 'building' });
  return withProgram(request, signal, async (built) => {
    if (!(built instanceof Program)) return { compiler: built };
    onEvent({ type: 'phase-began', phase: 'testing' });
    const trial = await new Tester(built, request.problem, SINGLE_RUN_MS).run(request.puzzle, SINGLE_RUN_MS);
    return { trial };
  });
}
