// A solution, built in a scratch folder and ready to run.

import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { clamp, times } from '../../core/arrays';
import type { CompilerOutput } from '../../shared/report';
import { CannotJudge } from '../obstacle';
import { readCompilerOutput, withUserName } from './compiler-output';
import { INPUT_FILE, STACK_BYTES } from './languages';
import { type ProcessResult, runProcess } from './process';
import { type Submission, type Toolchain, findToolchain } from './toolchain';

const BUILD_MS = 60_000;
const MOST_LANES = 4;
const MOST_CPU_SECONDS = 900;

export interface Caps {
  readonly timeoutMs: number;
  readonly megabytes: number;
}

export class Program {
  /** How many runs may go at once. Each has a folder of its own. */
  readonly lanes: number;
  private readonly freeFolders: string[];

  constructor(
    readonly toolchain: Toolchain,
    private readonly submission: Submission,
    folders: readonly string[],
    private readonly launcher: readonly string[],
    private readonly signal: AbortSignal,
  ) {
    this.lanes = folders.length;
    this.freeFolders = [...folders];
  }

  async run(input: string, { timeoutMs, megabytes }: Caps): Promise<ProcessResult> {
    const cwd = this.freeFolders.pop();
    if (cwd === undefined) throw new Error('more runs at once than lanes');
    const { run, env, language, sourceName } = this.toolchain;
    try {
      // The judge ran programs in `/`, so some solutions read `dev/stdin`.
      await writeFiles(cwd, {
        [INPUT_FILE]: input,
        ...(this.submission.text.includes('dev/stdin') && { 'dev/stdin': input }),
      });
      const command = [run[0].startsWith('./') ? join(cwd, run[0]) : run[0], ...run.slice(1)];
      const memoryBytes = (megabytes + language.extraMegabytes) * 2 ** 20;
      const options = {
        cwd,
        env,
        stdinFile: join(cwd, INPUT_FILE),
        timeoutMs,
        memoryBytes,
        signal: this.signal,
      };
      const result = await runProcess([...this.launcher, ...command], options);
      if (result.isMissing || result.stderr.startsWith('prlimit: failed to execute')) {
        throw new CannotJudge({ code: 'missing-tool', language: language.id, tools: [run[0]] });
      }
      return { ...result, stderr: withUserName(result.stderr, sourceName, basename(this.submission.path)) };
    } finally {
      this.freeFolders.push(cwd);
    }
  }
}

async function writeFiles(folder: string, files: Readonly<Record<string, string>>): Promise<void> {
  for (const [name, content] of Object.entries(files)) {
    if (name.includes('/')) await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
}

async function compile(
  { builds, env, language, sourceName }: Toolchain,
  userName: string,
  cwd: string,
  signal: AbortSignal,
): Promise<CompilerOutput | undefined> {
  let firstFailure: CompilerOutput | undefined;
  for (const command of builds) {
    const { isMissing, ending, stdout, stderr } = await runProcess(command, {
      cwd,
      env,
      timeoutMs: BUILD_MS,
      signal,
    });
    if (isMissing)
      throw new CannotJudge({ code: 'missing-tool', language: language.id, tools: [command[0]] });
    if (ending === undefined) return undefined;
    firstFailure ??= readCompilerOutput(stderr + stdout || ending, sourceName, userName);
    // Another standard of the language cures a clash of names, never a missing semicolon.
    if (firstFailure.errors[0]?.message.startsWith('expected')) break;
  }
  return firstFailure;
}

/**
 * The judge's stack was far larger than Linux's default. The cap on processor time ends an endless
 * loop even if this process is killed before it can.
 */
async function limitingLauncher(
  { usesProcessStack }: Toolchain,
  cwd: string,
  signal: AbortSignal,
): Promise<string[]> {
  if (process.platform !== 'linux') return [];
  const launcher = [
    'prlimit',
    ...(usesProcessStack ? [`--stack=${STACK_BYTES}`] : []),
    '--core=0',
    `--cpu=${MOST_CPU_SECONDS}`,
    '--',
  ];
  const { ending } = await runProcess([...launcher, 'true'], { cwd, timeoutMs: BUILD_MS, signal });
  return ending === undefined ? launcher : [];
}

/** Builds the solution and hands it, or the compiler's complaint, to `use`. Then removes every trace. */
export async function withProgram<Result>(
  submission: Submission,
  signal: AbortSignal,
  use: (built: Program | CompilerOutput) => Promise<Result>,
): Promise<Result> {
  const scratch = await mkdtemp(join(tmpdir(), 'slide-and-spin-'));
  try {
    const folders = times(clamp(cpus().length, 1, MOST_LANES), (lane) => join(scratch, String(lane)));
    const [first, ...others] = folders;
    await mkdir(first);
    const toolchain = await findToolchain(submission, first, signal);
    await writeFiles(first, toolchain.files);
    const failure = await compile(toolchain, basename(submission.path), first, signal);
    if (failure) return await use(failure);
    for (const folder of others) await cp(first, folder, { recursive: true });
    return await use(
      new Program(toolchain, submission, folders, await limitingLauncher(toolchain, first, signal), signal),
    );
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}
