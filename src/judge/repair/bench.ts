// A built copy of the program that runs as any edit of a batch.

import { times } from '../../core/arrays';
import { isSmallTest } from '../checking/inputs';
import { Program } from '../building/program';
import type { Toolchain } from '../building/toolchain';
import type { Builder } from '../building/builder';
import { TrialRunner } from '../checking/trial-runner';
import type { Edit } from '../instrument/edit';
import type { Probe } from './probes';
import { type Switched, type Switcher } from './switch';
import { patched } from '../source/text';

const MOST_BUILDS = 5;
/** An edit may take this many times the steps that the program was found to need. */
const LEEWAY = 4;
const MOST_GROWTHS = 6;
/** Turning a few gears is far less work than a search. */
const SHARE_OF_STEPS = { tiles: 1, gears: 1 / 32, push: 1 / 32 };
/** For the rare run that takes long without taking steps. It leaves time for a host to start. */
const BACKSTOP = { times: 30, leastMs: 2000 };

export interface Setting {
  readonly builder: Builder;
  readonly toolchain: Toolchain;
  readonly switcher: Switcher;
  /** The program's own, which knows how its answer is read. */
  readonly runner: TrialRunner;
}

export class Bench {
  /** Spreads work over the copy's lanes. */
  readonly runner: TrialRunner;
  private readonly budgets = new Map<Probe, Promise<number>>();

  private constructor(
    private readonly setting: Setting,
    private readonly program: Program,
    private readonly copy: Switched,
    /** Those of the batch that compile. */
    readonly edits: readonly Edit[],
  ) {
    const { kit, hangMs, answerIn } = setting.runner;
    this.runner = new TrialRunner(program, kit, hangMs, answerIn);
  }

  /** An edit with no host, in a compiled language, must be alone in its batch. */
  static async build(setting: Setting, batch: readonly Edit[]): Promise<Bench | undefined> {
    const { builder, toolchain, switcher } = setting;
    const builtIn = switcher.isCompiled ? batch.filter(({ host }) => !host) : [];
    const source = patched(builder.submission.text, builtIn);
    for (let edits = batch, builds = 0; builds < MOST_BUILDS && edits.length > 0; builds++) {
      const copy = switcher.switched(source, edits, toolchain.tool.id);
      const built = await builder.attempt(toolchain, copy);
      if (built instanceof Program) return new Bench(setting, built, copy, edits);
      const blamed = new Set(copy.blame?.(built));
      if (blamed.size === 0) break;
      edits = edits.filter((edit) => !blamed.has(edit));
    }
    return undefined;
  }

  /** A host's first runs are compared with fresh ones, and an edit that varies must not be among them. */
  async warmUp(probe: Probe): Promise<void> {
    if (!this.program.isResident) return;
    const steps = await this.budgetFor(probe);
    await this.runner.mapAll(times(2 * this.program.lanes, Number), () => this.run(undefined, probe, steps));
  }

  async passes(edit: Edit, probe: Probe): Promise<boolean> {
    const answer = await this.run(edit, probe, await this.budgetFor(probe));
    return answer !== undefined && probe.expected.isPrinted(answer);
  }

  /** The answer, if the run ends well. */
  private async run(edit: Edit | undefined, probe: Probe, steps: number): Promise<string | undefined> {
    const { program, copy, runner } = this;
    const timeoutMs = Math.max(BACKSTOP.leastMs, Math.min(runner.hangMs, BACKSTOP.times * probe.before.ms));
    const write = copy.choose(edit, steps, program.sourceName);
    const { exceeded, ending, stdout } = await program.runQuickly(probe.input, timeoutMs, { write });
    return (exceeded ?? ending) ? undefined : runner.answerIn(stdout, probe.expected);
  }

  private budgetFor(probe: Probe): Promise<number> {
    const budget = this.budgets.get(probe) ?? this.measure(probe);
    this.budgets.set(probe, budget);
    return budget;
  }

  /** A crash says nothing of how many steps a whole run takes. */
  private async measure(probe: Probe): Promise<number> {
    const { cases, before } = probe;
    const least = Math.round(this.setting.switcher.steps * SHARE_OF_STEPS[cases[0].kind] * cases.length);
    const ends = before.verdict === 'accepted' || before.verdict === 'wrong-answer';
    for (let growth = 0; ends && growth < MOST_GROWTHS; growth++) {
      const steps = Math.ceil(least * LEEWAY ** (growth - 1));
      if ((await this.run(undefined, probe, steps)) !== undefined) return LEEWAY * steps;
    }
    return isSmallTest(this.runner.kit, cases) ? LEEWAY * least : LEEWAY ** 3 * least;
  }
}
