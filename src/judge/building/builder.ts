// Builds a solution, and edited copies of it, in one scratch folder that leaves no trace.

import { cp, mkdtemp } from 'node:fs/promises';
import { cpus } from 'node:os';
import { basename, join } from 'node:path';
import { clamp, times } from '../../core/arrays';
import type { CompilerOutput } from '../../shared/report';
import { type Submission, megabytesFor } from '../languages/catalogue';
import { type Copy, STACK_BYTES, complaintOf } from '../languages/language';
import type { Execute, Recipe } from '../running/recipe';
import { CannotJudge } from '../running/obstacle';
import { type NamedLines, linesNamedIn, readCompilerOutput } from '../running/compiler-output';
import { Lane } from '../running/lane';
import { machineFaultIn, obstacleToBuilding } from '../running/machine-faults';
import { type ProcessResult, runProcess } from '../running/process';
import { Program, type Work } from './program';
import { withScratch, writeFiles } from '../running/scratch';
import { type Toolchain, findToolchains } from './toolchain';

const BUILD_MS = 60_000;
const MOST_LANES = 4;
const MOST_FILE_BYTES = 1024 * 2 ** 20;

export class Builder {
  private readonly lanes: Lane[] = [];

  private constructor(
    readonly submission: Submission,
    /** One for each tool that is installed, best first. */
    readonly toolchains: readonly Toolchain[],
    private readonly megabytes: number,
    private readonly scratch: string,
    private readonly signal: AbortSignal,
    private readonly laneCount: number,
    /** Those that built the solution with no second try, such as another standard of the language. */
    private readonly direct = new Set<Toolchain>(),
    /** The time of all the runs of what `attempt` has built. */
    readonly copiesWork: Work = { ms: 0 },
  ) {}

  /** `megabytes` is the problem's memory limit. Every process has ended when this settles. */
  static open<Result>(
    submission: Submission,
    megabytes: number,
    signal: AbortSignal,
    use: (builder: Builder) => Promise<Result>,
    lanes = cpus().length,
  ): Promise<Result> {
    return withScratch(async (cwd) => {
      const execute: Execute = (command, env) =>
        runProcess(command, { cwd, env, timeoutMs: BUILD_MS, signal });
      const toolchains = await findToolchains(submission, megabytes, execute);
      const builder = new Builder(
        submission,
        toolchains,
        megabytes,
        cwd,
        signal,
        clamp(lanes, 1, MOST_LANES),
      );
      try {
        return await use(builder);
      } finally {
        await Promise.all(builder.lanes.map((lane) => lane.end()));
      }
    });
  }

  /** A builder of the solution with another text. Whatever `use` runs is ended with it. */
  async withText<Result>(text: string, use: (builder: Builder) => Promise<Result>): Promise<Result> {
    const { submission, toolchains, megabytes, scratch, signal, laneCount, direct, copiesWork } = this;
    const builder = new Builder(
      { ...submission, text },
      toolchains,
      megabytes,
      scratch,
      signal,
      laneCount,
      direct,
      copiesWork,
    );
    try {
      return await use(builder);
    } finally {
      await Promise.all(builder.lanes.map((lane) => lane.end()));
    }
  }

  /** The program, or the tool's complaint about it. */
  async build(
    toolchain: Toolchain,
    copy: Copy = { source: this.submission.text },
  ): Promise<Program | CompilerOutput> {
    const recipe = await toolchain.recipe(copy);
    const built = await this.make(toolchain, copy, recipe, true);
    if (built instanceof Program) return built;
    return readCompilerOutput(built, recipe.sourceName, basename(this.submission.path));
  }

  /** For a copy that may well not compile: the program, or the lines of the copy that the tool names. */
  async attempt(toolchain: Toolchain, copy: Copy): Promise<Program | NamedLines> {
    const recipe = await toolchain.recipe(copy);
    const built = await this.make(toolchain, copy, recipe, !this.direct.has(toolchain), this.copiesWork);
    return built instanceof Program ? built : linesNamedIn(built, recipe.sourceName);
  }

  private async make(
    toolchain: Toolchain,
    copy: Copy,
    recipe: Recipe,
    triesAgain: boolean,
    work?: Work,
  ): Promise<Program | string> {
    const { signal } = this;
    const fileName = basename(this.submission.path);
    const cwd = await mkdtemp(join(this.scratch, 'b'));
    await writeFiles(cwd, { ...copy.files, ...recipe.files });
    let refusal: ProcessResult | undefined;
    const complaint = await recipe.build(async (command, env) => {
      if (refusal && !triesAgain) return refusal;
      const result = await runProcess(command, {
        cwd,
        env: { ...recipe.env, ...env },
        timeoutMs: BUILD_MS,
        signal,
      });
      const obstacle = obstacleToBuilding(result, toolchain.languageId, command[0]);
      if (obstacle) throw new CannotJudge(obstacle);
      if (result.ending !== undefined) refusal = result;
      return result;
    });
    if (complaint !== undefined) {
      const reason = machineFaultIn(complaint);
      if (reason) throw new CannotJudge({ code: 'machine-fault', reason });
      return complaint;
    }
    if (!refusal && copy.source === this.submission.text) this.direct.add(toolchain);

    const folders = times(this.laneCount, (lane) => (lane === 0 ? cwd : `${cwd}-${lane}`));
    for (const folder of folders.slice(1)) await cp(cwd, folder, { recursive: true });
    const memoryBytes = megabytesFor(toolchain.allowance, this.megabytes) * 2 ** 20;
    const launcher = await this.limitingLauncher(recipe, memoryBytes);
    const lanes = folders.map((folder) => new Lane(folder, recipe, launcher));
    this.lanes.push(...lanes);
    return new Program(toolchain, recipe, lanes, { fileName, memoryBytes, signal, work });
  }

  /** For a failure that names no line of the user's: if a program that does nothing fails too, it is not theirs. */
  async assertMachineIsSound(toolchain: Toolchain): Promise<void> {
    if (!toolchain.language) return;
    const built = await this.build(toolchain, { source: toolchain.language.emptyProgram });
    const reason = built instanceof Program ? complaintOf(await built.run('', BUILD_MS)) : built.text;
    if (reason !== undefined) throw new CannotJudge({ code: 'machine-fault', reason: reason.trim() });
  }

  /** The judge's stack was far larger than Linux's default. */
  private async limitingLauncher({ usesProcessStack }: Recipe, memoryBytes: number): Promise<string[]> {
    if (process.platform !== 'linux') return [];
    // An endless recursion must meet the end of the stack before the memory limit.
    const stack = usesProcessStack ? [`--stack=${Math.min(STACK_BYTES, memoryBytes / 2)}`] : [];
    const launcher = ['prlimit', ...stack, '--core=0', `--fsize=${MOST_FILE_BYTES}`, '--'];
    const options = { cwd: this.scratch, timeoutMs: BUILD_MS, signal: this.signal };
    const { ending } = await runProcess([...launcher, 'true'], options);
    return ending === undefined ? launcher : [];
  }
}
