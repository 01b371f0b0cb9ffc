// The judge's two jobs. Both run the user's code with the user's rights.

import type { Problem, ProblemId } from '../../core/problems/problem';
import { problemById } from '../../core/problems/registry';
import type { JudgeEvent } from '../../shared/judge-events';
import type { Advice, Report, SingleRun, Trial } from '../../shared/report';
import { type Test, testsOf } from '../checking/inputs';
import { kitFor } from '../puzzles/kits';
import type { Submission } from '../languages/catalogue';
import { expectedOf } from '../checking/output/expected';
import { faultsOfFormat } from '../checking/output/format-faults';
import { adviceOnTestFiles } from '../checking/own-tests/advice';
import { type OwnTests, ownTestsOf } from '../checking/own-tests/own-tests';
import { withOwnTests } from '../checking/own-tests/suite';
import { runSuite } from '../checking/run-suite';
import { Program } from '../building/program';
import { Builder } from '../building/builder';
import { type Alone, hangCapMs, machineScale, scaleFor, timeLimitMs } from '../checking/time-limit';
import { buildWithBestTool, chosenToolchain, disagreement, isToolsFault, secondOpinion } from './tools';
import { TrialRunner } from '../checking/trial-runner';
import { reachVerdict, toolsOf } from './verdict';
import type { Judging } from '../checking/judging';

export interface JudgeRequest extends Submission {
  readonly problem: ProblemId;
  /** Multiplies the time limit. */
  readonly timeScale?: number;
  /** Earlier counterexamples, in the order in which to try them. */
  readonly tryFirst?: readonly string[];
  /** Rounds after 0 have new random tests. */
  readonly round?: number;
  /** False to stop at the counterexample, without looking for the faulty line. */
  readonly locates?: boolean;
}

export interface RunRequest extends Submission {
  readonly problem: ProblemId;
  /** One input. */
  readonly cases: Test;
}

/** What a judging that shares the machine with others is told. */
export interface Sharing {
  /** How many runs it may have going at once. */
  readonly lanes: number;
  /** The machine's scale, measured before any of them began. */
  readonly scale: number;
  readonly alone: Alone;
}

export interface Control {
  /** Aborting makes the job reject, once its processes and its folder are gone. */
  readonly signal: AbortSignal;
  readonly onEvent: (event: JudgeEvent) => void;
  readonly sharing?: Sharing;
}

const SINGLE_RUN_MS = 30_000;

/** The judges that are known to run one class and no other. */
const JAVA_CLASSES: Partial<Record<Problem['site'], string>> = { BOJ: 'Main', SWEA: 'Solution' };

export function openBuilder<Result>(
  request: JudgeRequest,
  { signal, sharing }: Omit<Control, 'onEvent'>,
  use: (builder: Builder) => Promise<Result>,
): Promise<Result> {
  const { site, limits } = problemById(request.problem);
  return Builder.open(
    { ...request, javaClass: JAVA_CLASSES[site] },
    limits.megabytes,
    signal,
    use,
    sharing?.lanes,
  );
}

function judgingOf(
  builder: Builder,
  program: Program,
  advice: readonly Advice[],
  request: JudgeRequest,
  own: OwnTests,
  { onEvent, sharing }: Control,
): Judging {
  const { problem, round = 0, timeScale = 1, tryFirst = [], locates = true } = request;
  const kit = kitFor(problem);
  const measureLimit = (ofMachine = machineScale()): number =>
    timeLimitMs(kit.problem, program.toolchain, scaleFor(kit.problem, ofMachine) * timeScale);
  const scale = sharing?.scale ?? machineScale();
  const limitMs = measureLimit(scale);
  const alone: Alone | undefined =
    sharing &&
    (async (job) => {
      // The wait may be long, and many may be waiting.
      await program.rest();
      return sharing.alone(job);
    });
  return {
    builder,
    runner: new TrialRunner(program, kit, hangCapMs(limitMs)),
    suite: withOwnTests(
      kit,
      testsOf(kit, round),
      tryFirst,
      own.tests.map(({ cases }) => cases),
    ),
    options: { limitMs, measureLimit, onEvent, alone },
    advice: [...advice, ...adviceOnTestFiles(own, kit.problem)],
    locates,
    machineScale: scale,
  };
}

export function judge(request: JudgeRequest, control: Control): Promise<Report> {
  const { problem } = request;
  control.onEvent({ type: 'phase-began', phase: 'building' });
  const hear = async (builder: Builder): Promise<Report> => {
    const { built, toolchain, advice, others } = await buildWithBestTool(builder);
    if (!(built instanceof Program)) {
      const tools = toolsOf(builder, toolchain);
      return {
        problem,
        verdict: 'compile-error',
        ...tools,
        passed: 0,
        total: 0,
        compiler: built,
        advice: [],
      };
    }
    const ownTests = await ownTestsOf(request, problemById(problem));
    const judging = judgingOf(builder, built, advice, request, ownTests, control);
    const { runner, suite, options } = judging;
    const result = await runSuite(runner, suite, options);
    const [other] = others;
    const { failure } = result;
    if (!other || result.hang || result.tooSlow) return reachVerdict(judging, result);

    const tests = failure ? [failure.cases] : [suite.untimed[0], ...suite.timed];
    const own = failure?.trial.verdict ?? 'accepted';
    const { verdict, program } = await secondOpinion(builder, other, runner.kit, tests);
    if (program && failure && !failure.otherRun && !chosenToolchain(builder) && isToolsFault(own, verdict)) {
      const again = judgingOf(
        builder,
        program,
        [...advice, disagreement(toolchain, own)],
        request,
        ownTests,
        control,
      );
      return reachVerdict(again, await runSuite(again.runner, again.suite, again.options));
    }
    const agrees = verdict === own || verdict === 'time-limit' || failure?.otherRun;
    return reachVerdict(
      agrees ? judging : { ...judging, advice: [...judging.advice, disagreement(other, verdict)] },
      result,
    );
  };
  return openBuilder(request, control, hear);
}

export function runOnce(request: RunRequest, { signal, onEvent }: Control): Promise<SingleRun> {
  const kit = kitFor(request.problem);
  const runOn = async (program: Program): Promise<SingleRun & { trial: Trial }> => {
    const { trial } = await new TrialRunner(program, kit, SINGLE_RUN_MS).runFresh(request.cases);
    const faults =
      trial.verdict === 'wrong-answer'
        ? faultsOfFormat(trial.actual, expectedOf(kit.problem, request.cases))
        : [];
    const { tool, modules } = program.toolchain;
    return { trial, tool: tool.name, modules: modules(), advice: [...faults, ...program.habits] };
  };
  onEvent({ type: 'phase-began', phase: 'building' });
  return openBuilder(request, { signal }, async (builder) => {
    const { built, toolchain, others } = await buildWithBestTool(builder);
    if (!(built instanceof Program))
      return { compiler: built, tool: toolchain.tool.name, modules: toolchain.modules(), advice: [] };
    onEvent({ type: 'phase-began', phase: 'testing' });
    const run = await runOn(built);
    const mayFallBack =
      run.trial.verdict === 'runtime-error' && others.length > 0 && !chosenToolchain(builder);
    const other = mayFallBack && (await builder.build(others[0]));
    const second = other instanceof Program && (await runOn(other));
    return second && isToolsFault(run.trial.verdict, second.trial.verdict) ? second : run;
  });
}
