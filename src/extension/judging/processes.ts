import { once } from 'node:events';
import vscode = require('vscode');
import type { Bundle } from '../../core/translate';
import type { JudgeRequest } from '../../judge/jobs/judge';
import type { Submission } from '../../judge/languages/catalogue';
import {
  FIRST_PROGRESS,
  type JudgeEvent,
  type JudgeProgress,
  progressAfter,
} from '../../shared/judge-events';
import type { ManyEvent } from '../../shared/rows';
import {
  type ChildJob,
  type GuessOutcome,
  type ManyJob,
  type ManyOutcome,
  type Outcome,
  type TryJob,
  type TryOutcome,
  runInChild,
} from '../child/spawn';

type Listener = (events: readonly JudgeEvent[]) => void;

export interface Ending {
  readonly outcome: Outcome;
  /** How far it had come, which is all that a cancelled job leaves. */
  readonly progress: JudgeProgress;
}

export interface Judging {
  readonly uri: string;
  readonly request: JudgeRequest;
  readonly ending: Promise<Ending>;
  readonly onProgress: vscode.Event<JudgeProgress>;
  readonly stop: () => void;
}

/** The judge's processes. Those of the session go by ticket. */
export class JudgeProcesses {
  private readonly started = new vscode.EventEmitter<Judging>();
  /** For those that the panel starts. */
  readonly onDidStartJudging = this.started.event;

  private readonly tickets = new Map<number, AbortController>();
  private readonly running = new Set<AbortController>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly childPath: string,
    private readonly bundle: Bundle | undefined,
  ) {}

  async run(ticket: number, uri: string, job: ChildJob, onEvents: Listener): Promise<Outcome> {
    const own = new AbortController();
    this.tickets.set(ticket, own);
    try {
      if (job.type === 'run') return await this.owning(own, () => this.spawn(job, own, onEvents));
      const judging = this.judge(uri, job.request, own, onEvents);
      this.started.fire(judging);
      return (await judging.ending).outcome;
    } finally {
      this.tickets.delete(ticket);
    }
  }

  judge(uri: string, request: JudgeRequest, own: AbortController, onEvents?: Listener): Judging {
    const progressed = new vscode.EventEmitter<JudgeProgress>();
    let progress = FIRST_PROGRESS;
    const listener: Listener = (events) => {
      progress = events.reduce(progressAfter, progress);
      onEvents?.(events);
      progressed.fire(progress);
    };
    const ending = this.inTurn(own, () => this.spawn({ type: 'judge', request }, own, listener))
      .then((outcome) => ({ outcome, progress }))
      .finally(() => progressed.dispose());
    return { uri, request, ending, onProgress: progressed.event, stop: () => own.abort() };
  }

  tryInputs(request: TryJob['request'], own: AbortController, onEvents: Listener): Promise<TryOutcome> {
    const order = { type: 'try', request, bundle: this.bundle } as const;
    return this.inTurn(own, () => runInChild<TryOutcome>(this.childPath, order, own.signal, onEvents));
  }

  judgeMany(
    entries: ManyJob['entries'],
    own: AbortController,
    onEvents: (events: readonly ManyEvent[]) => void,
  ): Promise<ManyOutcome> {
    const order = { type: 'judge-many', entries, bundle: this.bundle } as const;
    return this.inTurn(own, () =>
      runInChild<ManyOutcome, ManyEvent>(this.childPath, order, own.signal, onEvents),
    );
  }

  guess(request: Submission, own: AbortController): Promise<GuessOutcome> {
    const order = { type: 'guess', request, bundle: this.bundle } as const;
    return this.owning(own, () =>
      runInChild<GuessOutcome>(this.childPath, order, own.signal, () => undefined),
    );
  }

  /** For a job that is timed: the programs of those before it must be gone. An aborted one does not wait. */
  inTurn<Result>(own: AbortController, job: () => Promise<Result>): Promise<Result> {
    const { queue } = this;
    const done = this.owning(own, async () => {
      if (!own.signal.aborted) await Promise.race([queue, once(own.signal, 'abort')]);
      return job();
    });
    this.queue = Promise.allSettled([queue, done]).then(() => undefined);
    return done;
  }

  stop(ticket: number): void {
    this.tickets.get(ticket)?.abort();
  }

  dispose(): void {
    for (const job of this.running) job.abort();
    this.started.dispose();
  }

  private spawn(job: ChildJob, { signal }: AbortController, onEvents: Listener): Promise<Outcome> {
    return runInChild<Outcome>(this.childPath, { ...job, bundle: this.bundle }, signal, onEvents);
  }

  private owning<Result>(own: AbortController, job: () => Promise<Result>): Promise<Result> {
    this.running.add(own);
    return job().finally(() => this.running.delete(own));
  }
}
