import vscode = require('vscode');
import type { Puzzle } from '../core/puzzle';
import { type Solved, type Task, writeTask } from '../core/task';
import type { SearchResult } from '../core/tiles/search';
import { t } from '../core/translate';
import { EMPTY_STATE, type ToHost } from '../shared/protocol';
import { replayKey } from '../shared/stored/panel';
import { reasonOf } from '../shared/wording/names';
import { reveal } from './documents/files';
import { type Subject, originOf, savedCaseOf, taskOf } from './subject';
import type { Panel } from './window/panel';
import { LatestJob } from './workers/latest-job';

/** Solves the panel's subject and shows the result. The newest request always wins. */
export class Replayer {
  private readonly changed = new vscode.EventEmitter<Subject | undefined>();
  readonly onSubjectChange = this.changed.event;

  private readonly search: LatestJob<'solve'>;
  private current?: Subject;
  private puzzle?: Puzzle;

  constructor(
    private readonly panel: Panel,
    workerPath: string,
  ) {
    this.search = new LatestJob('solve', workerPath);
  }

  get subject(): Subject | undefined {
    return this.current;
  }

  /** Resolves with nothing if the case is damaged, the search failed, or a newer request came. */
  async show(subject: Subject, puzzle = subject.place?.finding.puzzle): Promise<Solved | undefined> {
    this.setSubject(subject);
    this.puzzle = puzzle;
    if (puzzle) return this.solve(taskOf(subject, puzzle));

    const { source, finding } = subject.place ?? {};
    this.search.drop();
    const fault =
      source && finding?.error ? { message: source.describe(finding.error), hasPlace: true } : null;
    this.panel.update({ origin: originOf(subject), replay: null, fault, searching: null });
    return undefined;
  }

  /** Follows an edit. One that leaves the puzzle as it was neither restarts nor stops its search. */
  async refresh(subject: Subject, puzzle: Puzzle): Promise<void> {
    const { replay, fault } = this.panel.state;
    if (fault || !this.puzzle || JSON.stringify(this.puzzle) !== JSON.stringify(puzzle))
      return void (await this.show(subject, puzzle));
    this.setSubject(subject);
    if (replay?.saved.input !== writeTask(taskOf(subject, puzzle))) return;
    this.panel.update({
      origin: originOf(subject),
      replay: { ...replay, saved: savedCaseOf(subject, replay.solved) },
    });
  }

  /** Keeps the last good replay on show, with the reason why it no longer matches its text. */
  markOutOfDate(message: string, subject?: Subject): void {
    if (subject) this.setSubject(subject);
    this.search.drop();
    this.panel.update({
      fault: { message, hasPlace: subject?.place?.finding.error !== undefined },
      searching: null,
    });
  }

  async handle(request: ToHost): Promise<unknown> {
    const subject = this.current;
    if (!subject) return undefined;
    const { place } = subject;
    switch (request.type) {
      case 'set-problem':
        return this.solveAgain({ ...subject, problem: request.problem, limit: undefined });
      case 'set-limit':
        return this.solveAgain({ ...subject, limit: request.limit });
      case 'stop-search':
        return this.search.stop();
      case 'go-to-case': {
        const finding = place?.source.reading.findings[request.index];
        return finding && this.show({ ...subject, limit: undefined, place: { ...place, finding } });
      }
      case 'reveal': {
        if (!place) return undefined;
        const { source, finding } = place;
        const span = finding.error ? finding.error.span : finding.turnSpans[request.turn ?? -1];
        return reveal(source.uri, source.rangeOf(span ?? finding.span));
      }
      default:
        return undefined;
    }
  }

  /** Solves the puzzle on show another way. If it is out of date, it stays marked so. */
  async solveAgain(subject: Subject): Promise<Solved | undefined> {
    this.current = subject;
    return this.puzzle && this.solve(taskOf(subject, this.puzzle), true);
  }

  /** Forgets the subject and ends the worker; both come back with the next request. */
  clear(): void {
    this.search.dispose();
    this.puzzle = undefined;
    this.setSubject(undefined);
    this.panel.update({ ...EMPTY_STATE, judging: this.panel.state.judging });
  }

  dispose(): void {
    this.search.dispose();
    this.changed.dispose();
  }

  private setSubject(subject: Subject | undefined): void {
    this.current = subject;
    this.changed.fire(subject);
  }

  private async solve(task: Task, keepsFault = false): Promise<Solved | undefined> {
    const onProgress = ({ answer, bestByMoves, boardsVisited }: SearchResult): void => {
      const limit = task.kind === 'tiles' ? task.limit : 0;
      this.panel.update({
        searching: { limit, depthProved: bestByMoves.length - 1, best: answer, boardsVisited },
      });
    };
    let shown: Solved | undefined;
    await this.search.start(task, {
      onProgress,
      onResult: (solved) => this.present((shown = solved), keepsFault),
      onFailure: (error) => {
        const message = t('The search stopped unexpectedly ({0}). Run the command again.', reasonOf(error));
        this.panel.update({ replay: null, fault: { message, hasPlace: false }, searching: null });
      },
    });
    return shown;
  }

  private present(solved: Solved, keepsFault: boolean): void {
    if (!this.current) return;
    const saved = savedCaseOf(this.current, solved);
    const { replay, fault } = this.panel.state;
    const isSameReplay = replay !== null && replayKey(replay.saved) === replayKey(saved);
    this.panel.update({
      replay: { solved, saved },
      searching: null,
      ...(!(keepsFault && fault && replay) && { origin: originOf(this.current), fault: null }),
      ...(!isSameReplay && { hints: null, pruning: null }),
    });
  }
}
