// Judge All Solutions, and what can be done with its rows.

import vscode = require('vscode');
import type { ProblemId } from '../../core/problems/problem';
import { t } from '../../core/translate';
import { type Entry, gather } from '../../judge/many/gather';
import type { Verdict } from '../../shared/report';
import { type ManyEvent, type Row, afterCancel, reportIn, resultOf } from '../../shared/rows';
import { describePassedOver } from '../../shared/wording/rows';
import { JudgeCommand, mayRunCode } from '../commands/judge';
import { fileRefOf } from '../documents/files';
import { SolutionMemory } from '../judging/memory';
import { JudgeProcesses, type Judging } from '../judging/processes';
import { SessionOwner } from '../session/owner';
import { UserError } from '../window/notifications';
import { Panel } from '../window/panel';
import type { Item } from './item';
import { shelfFor } from './shelf';
import { VIEW_ID, VerdictsView } from './view';

/** What Judge All Solutions returns for each row to a program that calls it. */
interface RowResult {
  readonly uri: vscode.Uri;
  readonly problem?: ProblemId;
  readonly verdict?: Verdict;
}

/** The Explorer passes what was clicked, and then all that is selected. The palette passes nothing. */
function targetsOf(clicked: unknown, selected: unknown): vscode.Uri[] {
  const given = [selected, clicked]
    .map((each) => [each].flat().filter((uri) => uri instanceof vscode.Uri))
    .find(({ length }) => length > 0);
  const targets = given ?? vscode.workspace.workspaceFolders?.map(({ uri }) => uri) ?? [];
  if (targets.length === 0 || targets.some(({ scheme }) => scheme !== 'file'))
    throw new UserError(t('Open a folder on disk first, then right-click it in the Explorer.'));
  return targets;
}

async function showSource(uri: vscode.Uri): Promise<void> {
  await vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.One, preserveFocus: true });
}

export class FolderCommands {
  readonly commands: Record<string, (...args: unknown[]) => unknown> = {
    judgeFolder: (clicked, selected) => this.judgeAll(targetsOf(clicked, selected)),
    'folder.again': () => this.view && this.judgeAll(this.targets),
    'folder.cancel': () => this.job?.abort(),
    'folder.close': () => this.close(),
    'folder.showVerdict': (item) => this.showVerdict(this.view?.find(item)),
    'folder.judgeOne': (item) => this.judgeOne(this.view?.find(item)),
  };

  /** Made on first use, so that start-up pays nothing. */
  private view?: VerdictsView;
  private targets: readonly vscode.Uri[] = [];
  /** That of the rows in view. */
  private job?: AbortController;

  constructor(
    private readonly panel: Panel,
    private readonly owner: SessionOwner,
    private readonly memory: SolutionMemory,
    private readonly judges: JudgeProcesses,
    private readonly judgeCommand: JudgeCommand,
  ) {
    // The window keeps the key when the extension host restarts, and the rows are gone.
    void vscode.commands.executeCommand('setContext', VIEW_ID, false);
    judges.onDidStartJudging((judging) => this.follow(judging));
  }

  dispose(): void {
    this.job?.abort();
    this.view?.dispose();
  }

  private async judgeAll(targets: readonly vscode.Uri[]): Promise<RowResult[] | undefined> {
    if (!mayRunCode()) return undefined;
    const paths = targets.map(({ fsPath }) => fsPath);
    const { entries, passedOver } = await gather(paths, shelfFor(targets, this.memory));
    const notes = describePassedOver(passedOver, t('To judge them, select the files themselves.'));
    if (entries.length === 0)
      throw new UserError([t('There is no solution to judge here.'), ...notes].join(' '));

    this.job?.abort();
    const job = (this.job = new AbortController());
    const view = (this.view ??= new VerdictsView());
    const items = entries.map(({ path, row, request }): Item => ({
      uri: vscode.Uri.file(path),
      row,
      request,
    }));
    this.targets = targets;
    await view.show(items, notes);
    await vscode.window.withProgress({ location: { viewId: VIEW_ID } }, () =>
      this.fill(view, items, entries, job),
    );
    return items.map(({ uri, row }) => ({ uri, problem: row.problem, verdict: reportIn(row)?.verdict }));
  }

  private async fill(
    view: VerdictsView,
    items: readonly Item[],
    entries: readonly Entry[],
    job: AbortController,
  ): Promise<void> {
    const isInView = (): boolean => this.job === job;
    const onEvents = (events: readonly ManyEvent[]): void => {
      if (!isInView() || job.signal.aborted) return;
      const rows = new Map<Item, Row>();
      for (const event of events) {
        if (event.type === 'row-changed') rows.set(items[event.index], event.row);
        else void view.setActivity('exchanging');
      }
      view.setRows(rows);
      for (const item of rows.keys()) void this.keepCounterexample(item);
    };
    const outcome = await this.judges.judgeMany(entries, job, onEvents);
    if (!isInView()) return;
    view.setRows(new Map(items.map((item) => [item, afterCancel(item.row)])));
    await view.setActivity('ended');
    if (outcome.type === 'failed')
      throw new UserError(t('The judge stopped unexpectedly ({0}).', outcome.reason));
  }

  private async keepCounterexample({ uri, request, row: { standing } }: Item): Promise<void> {
    if (standing.type !== 'judged' || !request) return;
    const { report, lender } = standing;
    // A borrowed one is kept even for a hang, or the solution would pass when it is next judged alone.
    await (lender !== undefined && report.failure
      ? this.memory.keepInput(uri.toString(), request.text, report.failure.input)
      : this.memory.keep(uri.toString(), request.text, report));
  }

  private async close(): Promise<void> {
    this.job?.abort();
    this.job = undefined;
    await this.view?.hide();
  }

  /** Runs nothing, so rows can be read while others are being timed. */
  private async showVerdict(item: Item | undefined): Promise<void> {
    if (!item?.request) return;
    const { uri, row, request } = item;
    await showSource(uri);
    const report = reportIn(row);
    if (!report) return;
    this.panel.show();
    await this.owner.dispatch({ type: 'show-report', file: fileRefOf(uri), text: request.text, report });
  }

  private async judgeOne(item: Item | undefined): Promise<void> {
    if (!item) return;
    await showSource(item.uri);
    // An edit may have made it a solution of another problem.
    await this.judgeCommand.judge(item.uri, item.change ? undefined : item.row.problem);
  }

  /** A row takes the verdict of each later judging in the panel, such as that of an applied fix. */
  private async follow({ uri, request, ending }: Judging): Promise<void> {
    const { outcome } = await ending;
    const item = this.view?.itemFor(uri);
    if (outcome.type !== 'judged' || !item?.request || resultOf(item.row) === 'pending') return;
    const { file, problem, isGuessed } = item.row;
    const row = {
      file,
      problem: request.problem,
      isGuessed: isGuessed && problem === request.problem,
      standing: outcome,
    };
    item.request = request;
    this.view?.setRows(new Map([[item, row]]));
    await this.view?.compare(item);
  }
}
