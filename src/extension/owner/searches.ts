import { t } from '../../core/translate';
import { reasonOf } from '../../shared/wording/names';
import type { JobOrder, JobReport } from '../session/events';
import { JobThread } from '../workers/job-thread';
import type { JobName } from '../workers/jobs';

/** Runs the panel's searches. Each kind has a thread, and a new order replaces the last of its kind. */
export class Searches {
  private readonly threads = new Map<JobName, JobThread>();
  private readonly running = new Map<JobName, AbortController>();

  constructor(private readonly workerPath: string) {}

  async start({ job, key, input }: JobOrder, onReport: (report: JobReport) => void): Promise<void> {
    this.drop(job);
    const own = new AbortController();
    const thread = this.threads.get(job) ?? new JobThread(this.workerPath);
    this.running.set(job, own);
    this.threads.set(job, thread);
    const report = (news: object): void => {
      if (this.running.get(job) === own) onReport({ job, key, ...news } as JobReport);
    };
    try {
      const onProgress = (value: unknown): void => report({ stage: 'progress', value });
      const value = await thread.run(job, input, { signal: own.signal, onProgress });
      report(value ? { stage: 'result', value } : { stage: 'failure', reason: t('Cancelled.') });
    } catch (error) {
      report({ stage: 'failure', reason: reasonOf(error) });
    }
  }

  /** Stops the job and lets it report what it has. */
  stop(job: JobName): void {
    this.running.get(job)?.abort();
  }

  /** Stops the job, which is not heard from again. */
  drop(job: JobName): void {
    this.stop(job);
    this.running.delete(job);
  }

  /** Ends the threads. The next order starts one again. */
  dispose(): void {
    for (const [job, thread] of this.threads) {
      this.drop(job);
      thread.dispose();
    }
  }
}
