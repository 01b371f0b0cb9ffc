import type { Bundle } from '../../core/translate';
import type { Submission } from '../../judge/languages/catalogue';
import type { JudgeEvent } from '../../shared/judge-events';
import { type ChildJob, type GuessOutcome, type Outcome, runInChild } from './spawn';

/** The judge's processes, by ticket. */
export class JudgeProcesses {
  private readonly running = new Map<number, AbortController>();
  private readonly guessing = new Set<AbortController>();
  private lastJudging: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly childPath: string,
    private readonly bundle: Bundle | undefined,
  ) {}

  async run(
    ticket: number,
    job: ChildJob,
    onEvents: (events: readonly JudgeEvent[]) => void,
  ): Promise<Outcome> {
    const own = new AbortController();
    this.running.set(ticket, own);
    const start = (): Promise<Outcome> =>
      runInChild<Outcome>(this.childPath, { ...job, bundle: this.bundle }, own.signal, onEvents).finally(() =>
        this.running.delete(ticket),
      );
    if (job.type === 'run') return start();
    // The last one's programs must be gone before anything is timed.
    const judging = this.lastJudging.then(start);
    this.lastJudging = judging.catch(() => undefined);
    return judging;
  }

  /** No part of the session, so it has no ticket. */
  guess(request: Submission, own: AbortController): Promise<GuessOutcome> {
    this.guessing.add(own);
    const order = { type: 'guess', request, bundle: this.bundle } as const;
    return runInChild<GuessOutcome>(this.childPath, order, own.signal, () => undefined).finally(() =>
      this.guessing.delete(own),
    );
  }

  stop(ticket: number): void {
    this.running.get(ticket)?.abort();
  }

  dispose(): void {
    for (const job of [...this.running.values(), ...this.guessing]) job.abort();
  }
}
