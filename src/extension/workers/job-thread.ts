import { Worker } from 'node:worker_threads';
import type { JobName, JobReply, Jobs } from './jobs';

export interface JobOptions<Name extends JobName> {
  /** Aborting stops the job, which then resolves with what it had, or with nothing if unstarted. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Jobs[Name]['progress']) => void;
}

const IDLE_MS = 120_000;

/** One worker thread, started when needed and ended when idle. Jobs run in the order given. */
export class JobThread {
  private worker?: Worker;
  private queue: Promise<unknown> = Promise.resolve();
  private idleTimer?: NodeJS.Timeout;

  constructor(private readonly workerPath: string) {}

  run<Name extends JobName>(
    name: Name,
    input: Jobs[Name]['input'],
    options: JobOptions<Name> = {},
  ): Promise<Jobs[Name]['result'] | undefined> {
    const result = this.queue.then(() =>
      options.signal?.aborted ? undefined : this.runNow(name, input, options),
    );
    this.queue = result.then(
      () => undefined,
      () => undefined,
    );
    return result;
  }

  /** Ends the thread. A running job fails, and the next one starts a new thread. */
  dispose(): void {
    clearTimeout(this.idleTimer);
    void this.worker?.terminate();
    this.worker = undefined;
  }

  private start(): Worker {
    const worker = new Worker(this.workerPath);
    const forget = (): void => {
      if (this.worker === worker) this.worker = undefined;
    };
    return worker.on('error', forget).on('exit', forget);
  }

  private runNow<Name extends JobName>(
    name: Name,
    input: Jobs[Name]['input'],
    { signal, onProgress }: JobOptions<Name>,
  ): Promise<Jobs[Name]['result']> {
    clearTimeout(this.idleTimer);
    const worker = (this.worker ??= this.start());
    const stopFlag = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const stop = (): void => void Atomics.store(stopFlag, 0, 1);

    return new Promise((resolve, reject) => {
      const finish = (): void => {
        worker.off('message', onReply).off('error', onError).off('exit', onExit);
        signal?.removeEventListener('abort', stop);
        if (this.worker === worker) this.idleTimer = setTimeout(() => this.dispose(), IDLE_MS);
      };
      const onReply = ({ type, value }: JobReply): void => {
        if (type === 'progress') return onProgress?.(value as Jobs[Name]['progress']);
        finish();
        resolve(value as Jobs[Name]['result']);
      };
      const onError = (error: Error): void => {
        finish();
        reject(error);
      };
      const onExit = (code: number): void => onError(new Error(`worker exit code ${code}`));
      worker.on('message', onReply).on('error', onError).on('exit', onExit);
      signal?.addEventListener('abort', stop);
      worker.postMessage({ name, input, stopFlag });
    });
  }
}
