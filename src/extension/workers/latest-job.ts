import { JobThread } from './job-thread';
import type { JobName, Jobs } from './jobs';

export interface JobListener<Name extends JobName> {
  readonly onProgress?: (progress: Jobs[Name]['progress']) => void;
  readonly onResult: (result: Jobs[Name]['result']) => void;
  readonly onFailure: (error: unknown) => void;
}

/** Runs one kind of job, where each new one replaces the last. A replaced job is never heard from. */
export class LatestJob<Name extends JobName> {
  private readonly solver: JobThread;
  private current?: AbortController;

  constructor(
    private readonly name: Name,
    workerPath: string,
  ) {
    this.solver = new JobThread(workerPath);
  }

  async start(input: Jobs[Name]['input'], listener: JobListener<Name>): Promise<void> {
    this.drop();
    const job = (this.current = new AbortController());
    const onProgress = (progress: Jobs[Name]['progress']): void => {
      if (this.current === job) listener.onProgress?.(progress);
    };
    try {
      const result = await this.solver.run(this.name, input, { signal: job.signal, onProgress });
      if (this.current === job && result) listener.onResult(result);
    } catch (error) {
      if (this.current === job) listener.onFailure(error);
    }
  }

  /** Stops the job and lets it report what it has. */
  stop(): void {
    this.current?.abort();
  }

  /** Stops the job and forgets it. */
  drop(): void {
    this.stop();
    this.current = undefined;
  }

  dispose(): void {
    this.drop();
    this.solver.dispose();
  }
}
