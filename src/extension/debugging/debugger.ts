// Starts and ends the stepping through a solution. There is one at a time.

import vscode = require('vscode');
import { t } from '../../core/translate';
import type { DebugRequest, Stepper } from '../../shared/recording';
import { reasonOf } from '../../shared/wording/names';
import { nameOf, reveal } from '../documents/files';
import type { FileWatcher } from '../documents/watcher';
import type { SolutionMemory } from '../judging/memory';
import type { JudgeProcesses } from '../judging/processes';
import { loadSolution } from '../judging/solutions';
import { UserError, showError, showInformation, withoutLinks } from '../window/notifications';
import { mayRunCode } from '../window/trust';
import { Adapter } from './adapter';
import { Connection } from './connection';
import { Cursor, type Link, LostStep } from './cursor';
import { showInlineValues } from './inline-values';

const TYPE = 'slideAndSpin';

/** The editor evens out the line ends of a file that it opens. */
function isSameText(a: string | undefined, b: string): boolean {
  return a?.replace(/\r\n?/g, '\n') === b.replace(/\r\n?/g, '\n');
}

function describeFailure(error: unknown): string {
  if (error instanceof LostStep)
    return t(
      'The program does not repeat itself, and another run of it did not reach that step. The debugging has ended.',
    );
  return error instanceof UserError
    ? error.message
    : t('Slide & Spin could not finish: {0}', reasonOf(error));
}

export class Debugger {
  private readonly moved = new vscode.EventEmitter<Stepper | undefined>();
  /** At each stop, and with nothing at the end. */
  readonly onDidMove = this.moved.event;

  private own?: AbortController;
  /** Each waits for the editor to ask for it, by its number. */
  private readonly adapters = new Map<number, Adapter>();
  private starts = 0;
  private factory?: vscode.Disposable;

  constructor(
    private readonly judges: JudgeProcesses,
    private readonly memory: SolutionMemory,
    private readonly files: FileWatcher,
  ) {}

  /** Whether the debugger has started. If not, the user has cancelled or been told why. */
  async start(request: DebugRequest): Promise<boolean> {
    if (!mayRunCode()) return false;
    this.own?.abort();
    const own = (this.own = new AbortController());
    const uri = vscode.Uri.parse(request.solution);
    const title = withoutLinks(t('Recording a run of {0}', nameOf(uri)));
    const fail = (error: unknown): false => {
      if (!own.signal.aborted) showError(describeFailure(error));
      own.abort();
      return false;
    };
    const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
    return vscode.window.withProgress(options, (_, token) => {
      token.onCancellationRequested(() => own.abort());
      return this.open(request, uri, own, fail).catch(fail);
    });
  }

  dispose(): void {
    this.own?.abort();
    this.factory?.dispose();
    this.moved.dispose();
  }

  private async open(
    request: DebugRequest,
    uri: vscode.Uri,
    own: AbortController,
    onFailure: Link['onFailure'],
  ): Promise<boolean> {
    const { signal } = own;
    const atEnd = (action: () => unknown): void => signal.addEventListener('abort', () => void action());
    const solution = await loadSolution(uri);
    if (signal.aborted) return false;
    const watch = this.endOnEdit(uri, solution.submission.text, own);
    atEnd(() => watch.dispose());

    const { problem, cases, aim } = request;
    const connection = new Connection(
      this.judges,
      nameOf(uri),
      { ...this.memory.submissionOf(solution), problem, cases, aim },
      own,
    );
    const outline = await connection.outline;
    let hasWarned = false;
    const cursor: Cursor = await Cursor.open(request, outline, {
      async ask(question) {
        const answer = await connection.ask(question);
        if (!answer.repeats && !hasWarned)
          showInformation(
            t(
              'This program does not do the same on every run, so steps that are far apart may come from different runs. The usual causes are random numbers, the clock and memory that was never set.',
            ),
          );
        hasWarned ||= !answer.repeats;
        return answer;
      },
      stop: () => own.abort(),
      onStop: (goal) => {
        if (signal.aborted) return;
        adapter.showStop(goal);
        this.moved.fire(cursor);
      },
      onFailure,
    });
    // Or else the debugger opens it in the active group, over the panel.
    if (!signal.aborted) await reveal(uri, new vscode.Position(cursor.step.place.line - 1, 0));
    if (signal.aborted) return false;
    if (outline.isUnlike && !hasWarned)
      showInformation(
        t(
          'This recording ends differently from a normal run of your program. The usual causes are an index out of range and a variable that was never set.',
        ),
      );

    const adapter = new Adapter(cursor, uri);
    const inline = showInlineValues(uri, cursor);
    atEnd(() => {
      inline.dispose();
      adapter.end();
      this.moved.fire(undefined);
    });
    this.moved.fire(cursor);
    if (!(await this.launch(adapter, uri))) own.abort();
    // It may have been ended before the editor listened.
    if (signal.aborted) adapter.end();
    return !signal.aborted;
  }

  private async launch(adapter: Adapter, uri: vscode.Uri): Promise<boolean> {
    this.factory ??= vscode.debug.registerDebugAdapterDescriptorFactory(TYPE, {
      createDebugAdapterDescriptor: ({ configuration }) => {
        const waiting = this.adapters.get(configuration.run as number);
        if (!waiting) throw new Error(t('Start this debugger with Step Through My Code.'));
        return new vscode.DebugAdapterInlineImplementation(waiting);
      },
    });
    const run = ++this.starts;
    this.adapters.set(run, adapter);
    const name = `${t('Step through my code')}: ${nameOf(uri)}`;
    const configuration = { type: TYPE, request: 'launch', name, run, internalConsoleOptions: 'neverOpen' };
    try {
      return await vscode.debug.startDebugging(undefined, configuration, { suppressSaveBeforeStart: true });
    } finally {
      this.adapters.delete(run);
    }
  }

  private endOnEdit(uri: vscode.Uri, text: string, own: AbortController): vscode.Disposable {
    const key = uri.toString();
    this.files.watch([key], this);
    const listener = this.files.onDidRead(({ uri: read, snapshot }) => {
      if (read !== key || (snapshot.file.uri === key && isSameText(snapshot.text, text))) return;
      showInformation(
        t(
          '{0} has changed, so the debugging has ended. Start it again to step through the new code.',
          nameOf(uri),
        ),
      );
      own.abort();
    });
    return vscode.Disposable.from(listener, { dispose: () => this.files.watch([], this) });
  }
}
