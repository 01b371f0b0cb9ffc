// Builds a solution once, and runs it on each of several inputs. A failure does not end the job.

import type { ProblemId } from '../../core/problems/problem';
import type { Advice, Report, Trial } from '../../shared/report';
import { lineOfInlineInput } from '../checking/ignored-input';
import { type Test, mayBeSlowTest } from '../checking/inputs';
import { type Control, openBuilder } from './judge';
import { kitFor } from '../puzzles/kits';
import type { Submission } from '../languages/catalogue';
import { CannotJudge } from '../running/obstacle';
import { expectedOf } from '../checking/output/expected';
import { faultsOfFormat } from '../checking/output/format-faults';
import { Program } from '../building/program';
import type { Builder } from '../building/builder';
import { hangCapMs, machineScale, scaleFor, timeLimitMs } from '../checking/time-limit';
import { buildWithBestTool, chosenToolchain, isToolsFault } from './tools';
import { TrialRunner, isFailure } from '../checking/trial-runner';
import { toolsOf } from './verdict';

export interface TryRequest extends Submission {
  readonly problem: ProblemId;
  readonly timeScale?: number;
  /** In the order in which to start them. */
  readonly inputs: readonly Test[];
}

/** One slow run may be the machine's doing. */
async function trialOf(runner: TrialRunner, test: Test): Promise<Trial> {
  const { trial } = await runner.runFresh(test);
  const isDoubtful = trial.verdict === 'time-limit' && !mayBeSlowTest(runner.kit, test);
  return isDoubtful ? (await runner.runFresh(test)).trial : trial;
}

function adviceOn({ kit }: TrialRunner, test: Test, { verdict, actual }: Trial): Advice[] {
  if (verdict === 'wrong-answer') return faultsOfFormat(actual, expectedOf(kit.problem, test));
  if (verdict !== 'time-limit') return [];
  return [mayBeSlowTest(kit, test) ? { code: 'slow-on-hard-boards', count: 1 } : { code: 'hang' }];
}

/** Gives a report only if the program does not compile. That of each input comes as an event. */
export function tryInputs(request: TryRequest, { signal, onEvent }: Control): Promise<Report | undefined> {
  const { problem, inputs, timeScale = 1 } = request;
  const kit = kitFor(problem);
  return openBuilder(request, { signal }, async (builder) => {
    const { built, toolchain, others } = await buildWithBestTool(builder);
    if (!(built instanceof Program)) {
      const nothingRun = { passed: 0, total: 0, advice: [] };
      return {
        problem,
        verdict: 'compile-error',
        ...toolsOf(builder, toolchain),
        ...nothingRun,
        compiler: built,
      };
    }
    const scale = scaleFor(kit.problem, machineScale()) * timeScale;
    const runnerOf = (program: Program): TrialRunner =>
      new TrialRunner(program, kit, hangCapMs(timeLimitMs(kit.problem, program.toolchain, scale)));
    const first = runnerOf(built);
    let spare: ReturnType<Builder['build']> | undefined;
    const withBestTool = async (test: Test): Promise<[TrialRunner, Trial]> => {
      const trial = await trialOf(first, test);
      const mayFallBack = isFailure(trial) && others.length > 0 && !chosenToolchain(builder);
      const other = mayFallBack && (await (spare ??= builder.build(others[0])));
      if (!(other instanceof Program)) return [first, trial];
      const second = runnerOf(other);
      const retrial = await trialOf(second, test);
      return isToolsFault(trial.verdict, retrial.verdict) ? [second, retrial] : [first, trial];
    };

    // What would fail every input alike, through no fault of the logic, is looked for once.
    const checks = new Map<Trial['verdict'], Promise<void>>();
    const assertIsFair = async (runner: TrialRunner, trial: Trial): Promise<void> => {
      if (trial.verdict === 'runtime-error') await builder.assertMachineIsSound(runner.program.toolchain);
      const line = await lineOfInlineInput(builder, runner, trial);
      if (line !== undefined) throw new CannotJudge({ code: 'ignores-input', line });
    };

    await first.mapAll([...inputs.entries()], async ([index, test]) => {
      const [runner, trial] = await withBestTool(test);
      const { verdict, ms } = trial;
      if (!checks.has(verdict)) checks.set(verdict, assertIsFair(runner, trial));
      await checks.get(verdict);
      const report = {
        problem,
        verdict,
        ...toolsOf(builder, runner.program.toolchain),
        passed: Number(verdict === 'accepted'),
        total: 1,
        slowestMs: ms,
        failure: verdict === 'accepted' ? undefined : trial,
        advice: [...adviceOn(runner, test, trial), ...runner.program.habits],
      };
      onEvent({ type: 'input-tried', index, report });
    });
    return undefined;
  });
}
