// Runs one process with caps on time, output and memory, and leaves nothing of it behind.

import { closeSync, openSync } from 'node:fs';
import { type TreeOptions, endTree, peakMemoryBytes, spawnTree } from './tree';

export interface ProcessOptions extends TreeOptions {
  /** A real file, since `/dev/stdin` cannot be opened on a pipe. */
  readonly stdinFile?: string;
  readonly timeoutMs: number;
  readonly memoryBytes?: number;
  readonly signal: AbortSignal;
}

export interface ProcessResult {
  readonly exceeded?: 'time' | 'output' | 'memory';
  /** Missing if it ended with code 0; otherwise the signal, the code, or why it did not start. */
  readonly ending?: string;
  readonly isMissing: boolean;
  readonly stdout: string;
  readonly stderr: string;
  readonly ms: number;
}

export const MOST_OUTPUT_BYTES = 8 * 2 ** 20;
const KEPT_STDERR_BYTES = 64 * 2 ** 10;
export const POLL_MS = 15;
/** How long to wait for output from a child that slipped out of the tree with the pipes open. */
const DRAIN_MS = 500;

/** Rejects, once the process is gone, if `signal` aborts. */
export function runProcess(command: readonly string[], options: ProcessOptions): Promise<ProcessResult> {
  const { stdinFile, timeoutMs, memoryBytes, signal } = options;
  if (signal.aborted) return Promise.reject(new Error('cancelled'));
  const stdin = stdinFile === undefined ? 'ignore' : openSync(stdinFile, 'r');
  const child = spawnTree(command, options, [stdin, 'pipe', 'pipe']);
  const started = performance.now();
  if (stdin !== 'ignore') closeSync(stdin);

  let exceeded: ProcessResult['exceeded'];
  let startError: NodeJS.ErrnoException | undefined;
  let ms = 0;
  const kill = (): void => endTree(child);
  const exceed = (cap: ProcessResult['exceeded']): void => {
    if (exceeded) return;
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

  let timer = setTimeout(() => exceed('time'), timeoutMs);
  const watchMemory = (cap: number): void => void (peakMemoryBytes(child) > cap && exceed('memory'));
  const poll =
    memoryBytes && process.platform === 'linux' ? setInterval(watchMemory, POLL_MS, memoryBytes) : undefined;
  signal.addEventListener('abort', kill);

  child.on('error', (error) => (startError = error));
  child.on('exit', () => {
    ms = performance.now() - started;
    clearTimeout(timer);
    kill();
    timer = setTimeout(() => [child.stdout, child.stderr].forEach((pipe) => pipe?.destroy()), DRAIN_MS);
  });
  return new Promise((resolve, reject) => {
    child.on('close', (code, endSignal) => {
      clearTimeout(timer);
      clearInterval(poll);
      signal.removeEventListener('abort', kill);
      if (signal.aborted) return reject(new Error('cancelled'));
      const ending = startError?.message ?? endSignal ?? (code === 0 ? undefined : String(code));
      resolve({
        exceeded,
        ending,
        isMissing: startError !== undefined,
        stdout: Buffer.concat(stdout).toString(),
        stderr: stderr.toString(),
        ms,
      });
    });
  });
}
