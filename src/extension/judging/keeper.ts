// Holds the record, and feeds it every judgement and every change of a judged file.

import vscode = require('vscode');
import { problemById } from '../../core/problems/registry';
import { type JudgeRequest, fingerprintOf, ownInputsOf, ownTestsOf } from '../../judge';
import { shownReport } from '../../shared/card';
import type { Report } from '../../shared/report';
import { snapshotOrMissing } from '../documents/files';
import type { FileWatcher } from '../documents/watcher';
import { stageOf } from '../session/attempts';
import { tickWalkthrough } from '../window/walkthrough';
import type { SolutionMemory } from './memory';
import type { Judging } from './processes';
import {
  ITSELF,
  type Judgement,
  type Known,
  type RecordEvent,
  type SolutionRecord,
  type Texts,
  knownOf,
  modulesOf,
  recordAfter,
  submittedOf,
} from '../session/record';

/** Takes what a job finds, under whatever name its file has by then. */
export interface Submitting {
  add(found: Pick<Judgement, 'stage' | 'input' | 'isPartial' | 'lender'>): Promise<void>;
  /** Keeps the failure's input, unless it is only slow. */
  keep(report: Report): Promise<void>;
  /** Resolves once the record has all that was added. */
  end(): Promise<void>;
}

/** The URI of each file in these builds, by its name in `Texts`. */
function filesIn(uri: string, judgements: readonly Judgement[]): Map<string, string> {
  const names = new Set(judgements.flatMap(({ stage }) => modulesOf(stage).map(({ name }) => name)));
  const beside = (name: string): vscode.Uri => vscode.Uri.joinPath(vscode.Uri.parse(uri), '..', name);
  return new Map([[ITSELF, uri], ...[...names].map((name) => [name, beside(name).toString()] as const)]);
}

export class RecordKeeper {
  private readonly changed = new vscode.EventEmitter<{ before: SolutionRecord; uris: readonly string[] }>();
  readonly onDidChange = this.changed.event;

  private current: SolutionRecord = new Map();
  /** For each watched file, the solutions that are built from it. */
  private users = new Map<string, string[]>();
  /** Reads end in any order, and the record must hear them in the order of their causes. */
  private queue: Promise<unknown> = Promise.resolve();
  private readonly listeners: vscode.Disposable[];

  constructor(
    private readonly files: FileWatcher,
    private readonly memory: SolutionMemory,
  ) {
    this.listeners = [
      files.onDidRead(({ uri }) => this.users.get(uri)?.forEach((user) => void this.read(user))),
      files.onDidRename((renaming) =>
        this.inTurn(() => {
          const moved = [...this.users].flatMap(([file, users]) => (renaming(file) ? users : []));
          this.send({ type: 'renamed', renaming });
          for (const uri of new Set(moved)) void this.read(renaming(uri) ?? uri);
        }),
      ),
    ];
  }

  get record(): SolutionRecord {
    return this.current;
  }

  known(uri: string): Known {
    return knownOf(this.current, uri);
  }

  /** The solution, and the modules that it is known to use. */
  filesOf(uri: string): string[] {
    return [...filesIn(uri, this.known(uri).judgements).values()];
  }

  add(uri: string, judgement: Judgement): Promise<void> {
    return this.inTurn(async () => {
      const texts = await this.textsOf(uri, [judgement, ...this.known(uri).judgements]);
      this.send({ type: 'judged', uri, judgement, texts });
    });
  }

  /** Call it as a job begins, since it notes which tests the solution has. */
  submit(uri: string, request: JudgeRequest): Submitting {
    const submitted = submittedOf(request);
    const problem = problemById(request.problem);
    const listing = ownTestsOf(request, problem).then(
      ({ tests }) => tests.flatMap((test) => ownInputsOf(problem, test)).map((cases) => problem.write(cases)),
      () => [],
    );
    const renames = this.files.onDidRename((renaming) => (uri = renaming(uri) ?? uri));
    // By this it stays in the Testing view, whatever it comes to be called.
    void this.memory.remember(uri, { judgedAs: request.problem });
    return {
      add: async (found) => {
        if (found.stage.name === 'judged' && found.input === undefined)
          void this.memory.reach(uri, request.text, found.stage.report);
        const ownInputs = [...(await listing), ...(request.tryFirst ?? [])];
        await this.add(uri, { ...submitted, ...found, ...(found.input === undefined && { ownInputs }) });
      },
      keep: (report) => this.memory.keep(uri, request.text, report),
      end: () => listing.then(() => this.inTurn(() => renames.dispose())),
    };
  }

  /** Resolves once the record has all that the judging found. */
  async follow({ uri, request, ending, onProgress }: Judging): Promise<void> {
    tickWalkthrough('hasJudged');
    const submitting = this.submit(uri, request);
    let last: unknown;
    onProgress(({ report }) => {
      if (report && report !== last)
        void submitting.add({ stage: { name: 'judged', report }, isPartial: true });
      last = report;
    });
    try {
      const { outcome, progress } = await ending;
      if (outcome.type === 'cancelled' && !progress.report) return;
      const stage = stageOf(outcome, progress);
      // One that was cancelled while it shrank is not worth keeping.
      const isShrunk = outcome.type !== 'cancelled' || shownReport({ name: 'running', progress });
      void submitting.add({ stage });
      if (stage.name === 'judged' && isShrunk) await submitting.keep(stage.report);
    } finally {
      await submitting.end();
    }
  }

  dispose(): void {
    for (const owned of [...this.listeners, this.changed]) owned.dispose();
  }

  private read(uri: string): Promise<void> {
    return this.inTurn(async () => {
      const known = this.current.get(uri);
      if (known) this.send({ type: 'read', uri, texts: await this.textsOf(uri, known.judgements) });
    });
  }

  private async textsOf(uri: string, judgements: readonly Judgement[]): Promise<Texts> {
    const files = filesIn(uri, judgements);
    // Watched before they are read, so that no edit falls between the two.
    this.watch(uri, [...files.values()]);
    const reads = [...files].map(async ([name, file]) => {
      const { text } = await snapshotOrMissing(vscode.Uri.parse(file));
      return [name, text === undefined ? undefined : fingerprintOf(text)] as const;
    });
    return Object.fromEntries(await Promise.all(reads));
  }

  private watch(uri: string, files: readonly string[]): void {
    const users = new Map(files.map((file) => [file, [uri]]));
    for (const [file, before] of this.users) {
      const others = before.filter((user) => user !== uri && this.current.has(user));
      if (others.length > 0) users.set(file, [...others, ...(users.get(file) ?? [])]);
    }
    this.users = users;
    this.files.watch([...users.keys()], this);
  }

  private send(event: RecordEvent): void {
    const before = this.current;
    this.current = recordAfter(before, event);
    const uris = [...this.current].flatMap(([uri, known]) => (before.get(uri) === known ? [] : uri));
    if (uris.length > 0) this.changed.fire({ before, uris });
  }

  private inTurn(job: () => unknown): Promise<void> {
    const done = this.queue.then(job).then(() => undefined);
    this.queue = done.catch(() => undefined);
    return done;
  }
}
