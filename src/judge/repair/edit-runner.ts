// A built copy of the program that runs as any edit of a batch.

import { times } from '../../core/arrays';
import type { Builder } from '../building/builder';
import { Recorder } from '../building/recorder';
import { isSmallTest } from '../checking/inputs';
import { TrialRunner } from '../checking/trial-runner';
import type { Edit } from '../instrument/edit';
import { patched } from '../source/text';
import type { Probe } from './probes';

/** An edit may take this many times the steps that the program was found to need. */
const LEEWAY = 4;
/** The steps of this long are enough for any search of five moves on a small board, or for a few turns. */
const LEAST_SECONDS = { tiles: 1 / 16, gears: 1 / 512, push: 1 / 512 };
const MOST_SECONDS = 4;

export class EditRunner {
  /** Spreads work over the copy's lanes. */
  readonly runner: TrialRunner;
  private readonly budgets = new Map<Probe, Promise<number>>();

  private constructor(
    private readonly recorder: Recorder,
    { kit, hangMs, answerIn }: TrialRunner,
    /** Those of the batch that compile. */
    readonly edits: readonly Edit[],
  ) {
    this.runner = new TrialRunner(recorder.program, kit, hangMs, answerIn);
  }

  /** `runner` is the program's own. An edit with no host, in a compiled language, must be alone in its batch. */
  static async build(
    builder: Builder,
    runner: TrialRunner,
    batch: readonly Edit[],
  ): Promise<EditRunner | undefined> {
    const isBuiltIn = runner.program.toolchain.language?.isCompiled && !batch[0].host;
    const plan = isBuiltIn ? { text: patched(builder.submission.text, batch) } : { edits: batch };
    const recorder = await Recorder.build(builder, runner.program, { ...plan, detail: 'steps' });
    return recorder && new EditRunner(recorder, runner, isBuiltIn ? batch : recorder.edits);
  }

  /** A host's first runs are compared with fresh ones, and an edit that varies must not be among them. */
  async warmUp(probe: Probe): Promise<void> {
    const { isResident, lanes } = this.recorder.program;
    if (!isResident) return;
    const steps = await this.budgetFor(probe);
    await this.runner.mapAll(times(2 * lanes, Number), () => this.recorder.run(probe.input, { steps }));
  }

  async passes(edit: Edit, probe: Probe): Promise<boolean> {
    const order = { steps: await this.budgetFor(probe), edits: [edit] };
    const { exceeded, ending, stdout } = await this.recorder.run(probe.input, order);
    return !(exceeded ?? ending) && probe.expected.isPrinted(this.runner.answerIn(stdout, probe.expected));
  }

  private budgetFor(probe: Probe): Promise<number> {
    const budget = this.budgets.get(probe) ?? this.measure(probe);
    this.budgets.set(probe, budget);
    return budget;
  }

  /** A crash says nothing of how many steps a whole run takes. */
  private async measure({ cases, input, before }: Probe): Promise<number> {
    const { recorder } = this;
    const least = Math.round(recorder.stepsPerSecond * LEAST_SECONDS[cases[0].kind] * cases.length);
    if (before.verdict !== 'accepted' && before.verdict !== 'wrong-answer')
      return (isSmallTest(this.runner.kit, cases) ? LEEWAY : LEEWAY ** 3) * least;
    const { record } = await recorder.run(input, { steps: MOST_SECONDS * recorder.stepsPerSecond });
    return Math.max(least, LEEWAY * record.steps);
  }
}
