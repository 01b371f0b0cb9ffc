// Holds the session, feeds it events, and starts the work that it asks for.

import type { Solved } from '../../core/task';
import type { JudgeEvent } from '../../shared/judge-events';
import { FileWatcher } from '../documents/watcher';
import type { RecordKeeper } from '../judging/keeper';
import { LineMarks } from '../judging/line-marks';
import { JudgeProcesses } from '../judging/processes';
import { Panel } from '../window/panel';
import { Searches } from './searches';
import type { SessionEvent, Work } from '../session/events';
import { isSearching } from '../session/searches';
import { type Attempt, CLOSED, type Session, filesOf } from '../session/session';
import { suspicionOf } from '../session/suspicion';
import { transition } from '../session/transition';
import { viewOf } from '../session/view';

/** A search is nearly always quicker than this, and the picture from before it need not blink. */
const BLINK_MS = 100;

export class SessionOwner {
  private current = CLOSED;
  private search: Promise<unknown> = Promise.resolve();
  private drawTimer?: NodeJS.Timeout;

  constructor(
    private readonly panel: Panel,
    private readonly marks: LineMarks,
    private readonly files: FileWatcher,
    private readonly searches: Searches,
    private readonly judges: JudgeProcesses,
    private readonly keeper: RecordKeeper,
  ) {
    keeper.onDidChange(({ before }) => this.hearRecord(before));
  }

  get session(): Session {
    return this.current;
  }

  /** Resolves when the work that the event started is done, and the work that came of that. */
  async dispatch(event: SessionEvent): Promise<void> {
    const { session, work } = transition(this.current, event);
    this.current = session;
    this.files.watch(filesOf(session), this);
    this.marks.show(suspicionOf(session));
    if (event.type !== 'moved') this.draw();
    const done = Promise.all(work.map((each) => this.start(each)));
    if (!session.isOpen) this.searches.dispose();
    if (event.type === 'restored') this.shareRestored();
    if (event.type === 'show-judgement' || event.type === 'judge-outcome') void this.hearRecord();
    await done;
  }

  /** The result for the case that the event asks for. Nothing if another takes its place. */
  async solve(event: SessionEvent): Promise<Solved | undefined> {
    void this.dispatch(event);
    const key = this.current.subject?.goal?.key;
    await this.search;
    const { replay } = this.current;
    return replay?.goal.key === key ? replay?.solved : undefined;
  }

  /** The attempt that the event starts, once it has ended. Nothing if another takes its place. */
  async attempt(event: Extract<SessionEvent, { type: 'judge' | 'run' }>): Promise<Attempt | undefined> {
    const ticket = this.current.tickets + 1;
    await this.dispatch(event);
    return [this.current.judging, this.current.run].find((attempt) => attempt?.ticket === ticket);
  }

  dispose(): void {
    clearTimeout(this.drawTimer);
  }

  private async hearRecord(before = this.keeper.record): Promise<void> {
    if (this.current.judging ?? this.current.run)
      await this.dispatch({ type: 'record-changed', before, now: this.keeper.record });
  }

  /** The record begins empty in each window. It takes a restored card's word, unless it knows better by now. */
  private shareRestored(): void {
    for (const attempt of [this.current.judging, this.current.run])
      if (attempt && !this.keeper.record.has(attempt.file.uri)) void this.share(attempt);
    void this.hearRecord(new Map());
  }

  private async share({ file, fingerprint, text, problem, named, stage }: Attempt): Promise<void> {
    if (stage.name === 'judged' || stage.name === 'ran')
      await this.keeper.add(file.uri, { fingerprint, text, problem, named, stage });
  }

  private draw(): void {
    const drawNow = (): void => {
      clearTimeout(this.drawTimer);
      this.drawTimer = undefined;
      this.panel.draw(viewOf(this.current));
    };
    if (isSearching(this.current) && !this.current.search) this.drawTimer ??= setTimeout(drawNow, BLINK_MS);
    else drawNow();
  }

  private async start(work: Work): Promise<void> {
    switch (work.type) {
      case 'start-job': {
        const done = this.searches.start(
          work.order,
          (report) => void this.dispatch({ type: 'job-report', report }),
        );
        if (work.order.job === 'solve') this.search = done;
        return done;
      }
      case 'stop-job':
        return this.searches.stop(work.job);
      case 'drop-job':
        return this.searches.drop(work.job);
      case 'start-judge': {
        const { ticket, uri, job } = work;
        const onEvents = (events: readonly JudgeEvent[]): void =>
          void this.dispatch({ type: 'judge-events', ticket, events });
        const outcome = await this.judges.run(ticket, uri, job, onEvents);
        const done = this.dispatch({ type: 'judge-outcome', ticket, outcome });
        // A judging is followed from its start, since it may outlive its card.
        if (this.current.run?.ticket === ticket) await this.share(this.current.run);
        return done;
      }
      case 'stop-judge':
        return this.judges.stop(work.ticket);
      case 'read-file':
        return this.files.read(work.uri);
    }
  }
}
