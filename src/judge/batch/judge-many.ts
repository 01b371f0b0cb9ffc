// Judges many solutions side by side. Each has its own tests first and the others' counterexamples
// afterwards, so no verdict depends on which of them finished first.

import { setMaxListeners } from 'node:events';
import { cpus } from 'node:os';
import { clamp } from '../../core/arrays';
import { FIRST_PROGRESS, progressAfter } from '../../shared/judge-events';
import { type ManyEvent, type Row, type Standing, afterCancel, isFaultless } from '../../shared/rows';
import { reasonOf } from '../../shared/wording/names';
import { guessProblem } from '../guess/guess';
import { type JudgeRequest, judge } from '../jobs/judge';
import type { Sharing, Control } from '../jobs/solution';
import { CannotJudge } from '../running/obstacle';
import { machineScale } from '../checking/time-limit';
import { type Counterexample, counterexamplesFor, notPassed } from './exchange';
import type { Entry } from './gather';
import { Seats } from './seats';

/** Each may hold a compiler or a JVM, and one thread serves them all. */
const MOST_SEATS = 6;
/** Timings wait for the end of their wave. A longer one wastes less, and shows its rows later. */
const WAVE_PER_SEAT = 6;

export interface ManyControl {
  /** Aborting ends the job early, once its processes and folders are gone. */
  readonly signal: AbortSignal;
  readonly onEvent: (event: ManyEvent) => void;
}

class BatchRun {
  private readonly rows: Row[];
  private readonly tried: Set<string>[];
  private readonly seats: Seats;
  private readonly waveSize: number;
  private readonly sharing: Sharing;

  constructor(
    private readonly entries: readonly Entry[],
    private readonly control: ManyControl,
  ) {
    this.rows = entries.map(({ row }) => row);
    this.tried = entries.map(({ request }) => new Set(request?.tryFirst));
    const cores = Math.max(1, cpus().length);
    const count = clamp(Math.min(cores, entries.length), 1, MOST_SEATS);
    this.seats = new Seats(count);
    this.waveSize = count * WAVE_PER_SEAT;
    this.sharing = {
      lanes: Math.floor(cores / count),
      scale: machineScale(),
      alone: (job) => this.seats.alone(job),
    };
  }

  async run(): Promise<Row[]> {
    const { rows, tried, control } = this;
    await this.forEach([...rows.keys()], (index) => this.judgeFirst(index));
    // A fault that another's input shows has its own counterexample, which goes round in turn.
    while (!control.signal.aborted) {
      const counterexamples = rows.map((row, index) =>
        counterexamplesFor(row, rows).filter(({ input }) => !tried[index].has(input)),
      );
      const borrowers = [...rows.keys()].filter((index) => counterexamples[index].length > 0);
      if (borrowers.length === 0) break;
      control.onEvent({ type: 'exchange-began' });
      await this.forEach(borrowers, (index) => this.lend(index, counterexamples[index]));
    }
    return rows.map(afterCancel);
  }

  private async forEach(indices: readonly number[], job: (index: number) => Promise<void>): Promise<void> {
    const { signal } = this.control;
    const attempt = async (index: number): Promise<void> => {
      try {
        if (!signal.aborted) await job(index);
      } catch (error) {
        if (signal.aborted) return;
        const standing: Standing =
          error instanceof CannotJudge
            ? { type: 'obstacle', obstacle: error.obstacle }
            : { type: 'failed', reason: reasonOf(error) };
        this.change(index, { standing });
      }
    };
    for (let first = 0; first < indices.length; first += this.waveSize) {
      const wave = indices.slice(first, first + this.waveSize);
      await Promise.all(wave.map((index) => this.seats.inSeat(() => attempt(index))));
    }
  }

  private async judgeFirst(index: number): Promise<void> {
    const { request } = this.entries[index];
    if (!request) return;
    if (this.rows[index].problem === undefined) {
      this.change(index, { standing: { type: 'judging', progress: FIRST_PROGRESS } });
      // A guess heeds how long the program takes.
      const { clear, compiler } = await this.seats.alone(() => guessProblem(request, this.control.signal));
      if (clear === undefined)
        return this.change(index, { standing: { type: 'unknown-problem', compiles: !compiler } });
      this.change(index, { problem: clear, isGuessed: true });
    }
    await this.judge(index, []);
  }

  private async lend(index: number, counterexamples: readonly Counterexample[]): Promise<void> {
    for (const { input } of counterexamples) this.tried[index].add(input);
    const request = this.requestFor(index);
    const control = { signal: this.control.signal, sharing: this.sharing };
    const missed = request && (await notPassed(request, counterexamples, control));
    if (missed?.length) await this.judge(index, missed);
  }

  private async judge(index: number, counterexamples: readonly Counterexample[]): Promise<void> {
    const request = this.requestFor(index);
    if (!request) return;
    let progress = FIRST_PROGRESS;
    const onEvent: Control['onEvent'] = (event) => {
      progress = progressAfter(progress, event);
      this.change(index, { standing: { type: 'judging', progress } });
    };
    const tryFirst = [...counterexamples.map(({ input }) => input), ...(request.tryFirst ?? [])];
    const { signal } = this.control;
    const report = await judge({ ...request, tryFirst }, { signal, onEvent, sharing: this.sharing });
    const lender = isFaultless(report) ? undefined : counterexamples.at(0)?.lender;
    this.change(index, { standing: { type: 'judged', report, lender } });
  }

  private requestFor(index: number): JudgeRequest | undefined {
    const { request } = this.entries[index];
    const { problem } = this.rows[index];
    return request && problem !== undefined ? { locates: false, ...request, problem } : undefined;
  }

  private change(index: number, news: Partial<Row>): void {
    const row = (this.rows[index] = { ...this.rows[index], ...news });
    this.control.onEvent({ type: 'row-changed', index, row });
  }
}

/** A row for each entry, in their order, also after a cancel. The line is looked for only where `locates` is set. */
export function judgeMany(entries: readonly Entry[], control: ManyControl): Promise<Row[]> {
  // Every running process listens to it.
  setMaxListeners(0, control.signal);
  return new BatchRun(entries, control).run();
}
