// Runs one process with caps on time, output and memory, and leaves nothing of it behind.

import type { ChildProcess } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { type Limits, Meter, POLL_MS } from './meter';
import { type TreeOptions, endTree, spawnTree } from './tree';

export interface ProcessOptions extends TreeOptions, Limits {
  readonly stdinFile?: string;
  readonly signal: AbortSignal;
}

export interface ProcessResult {
  readonly exceeded?: 'time' | 'output' | 'memory';
  /** Missing if it ended with code 0; otherwise the signal, the code, or why it did not start. */
  readonly ending?: string;
  readonly isMissing: boolean;
  readonly stdout: string;
  readonly stderr: string;
  /** The processor's time, where that is known. */
  readonly ms: number;
}

export const MOST_OUTPUT_BYTES = 8 * 2 ** 20;
const KEPT_STDERR_BYTES = 64 * 2 ** 10;
/** How long to wait for output from a child that slipped out of the tree with the pipes open. */
const DRAIN_MS = 500;

/** The machine has run out of memory, processes or descriptors, which says nothing about the command. */
const SHORTAGES = ['ENOMEM', 'EAGAIN', 'EMFILE', 'ENFILE'];

/**
 * Standard input is the file itself, since `/dev/stdin` cannot be opened on a pipe. On Windows it is a
 * pipe that holds the file and then ends: libuv leaves out CREATE_NO_WINDOW if a descriptor is handed
 * on, and under the editor, where the judge has no console, each run would then get a console window.
 */
function start(command: readonly string[], options: ProcessOptions): ChildProcess {
  const { stdinFile } = options;
  if (stdinFile === undefined) return spawnTree(command, options, ['ignore', 'pipe', 'pipe']);
  if (process.platform === 'win32') {
    const input = readFileSync(stdinFile);
    const child = spawnTree(command, options, 'pipe');
    // A program need not read all of its input.
    child.stdin?.on('error', () => undefined).end(input);
    return child;
  }
  const stdin = openSync(stdinFile, 'r');
  try {
    return spawnTree(command, options, [stdin, 'pipe', 'pipe']);
  } finally {
    closeSync(stdin);
  }
}

/** Rejects, once the process is gone, if `signal` aborts; and if the machine cannot start any process. */
export async function runProcess(
  command: readonly string[],
  options: ProcessOptions,
): Promise<ProcessResult> {
  if (options.signal.aborted) throw new Error('cancelled');
  try {
    return await watch(start(command, options), options);
  } catch (error) {
    // Node throws some failures to start, and emits the others.
    const { syscall, code = '', message } = error as NodeJS.ErrnoException;
    if (!syscall?.startsWith('spawn') || SHORTAGES.includes(code)) throw error;
    return { ending: message, isMissing: true, stdout: '', stderr: '', ms: 0 };
  }
}

function watch(child: ChildProcess, { signal, ...limits }: ProcessOptions): Promise<ProcessResult> {
  const meter = new Meter(child.pid, limits);
  let exceeded: ProcessResult['exceeded'];
  let startError: Error | undefined;
  let ms = 0;
  const kill = (): void => endTree(child);
  const exceed = (cap: ProcessResult['exceeded']): void => {
    if (exceeded ?? !cap) return;
    exceeded = cap;
    kill();
  };

  const stdout: Buffer[] = [];
  let stdoutBytes = 0;
  child.stdout?.on('data', (chunk: Buffer) => {
    stdoutBytes += chunk.length;
    if (stdoutBytes > MOST_OUTPUT_BYTES) exceed('output');
    else stdout.push(chunk);
  });
  let stderr = Buffer.alloc(0);
  child.stderr?.on(
    'data',
    (chunk: Buffer) => (stderr = Buffer.concat([stderr, chunk]).subarray(-KEPT_STDERR_BYTES)),
  );

  const poll = setInterval(() => exceed(meter.check()), POLL_MS);
  let timer: NodeJS.Timeout | undefined;
  signal.addEventListener('abort', kill);

  child.on('error', (error) => {
    // A kill that is refused, because the process is ending already, comes here too.
    if ((error as NodeJS.ErrnoException).syscall !== 'kill') startError = error;
  });
  child.on('exit', () => {
    ms = meter.ms;
    clearInterval(poll);
    kill();
    timer = setTimeout(() => [child.stdout, child.stderr].forEach((pipe) => pipe?.destroy()), DRAIN_MS);
  });
  return new Promise((resolve, reject) => {
    child.on('close', (code, endSignal) => {
      clearTimeout(timer);
      clearInterval(poll);
      signal.removeEventListener('abort', kill);
      if (signal.aborted) return reject(new Error('cancelled'));
      if (startError) return reject(startError);
      const ending = endSignal ?? (code === 0 ? undefined : String(code));
      resolve({
        exceeded,
        ending,
        isMissing: false,
        stdout: Buffer.concat(stdout).toString(),
        stderr: stderr.toString(),
        ms,
      });
    });
  });
}
