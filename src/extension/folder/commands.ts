// Judge All Solutions, and what can be done with its rows.

import vscode = require('vscode');
import type { ProblemId } from '../../core/problems/problem';
import { t } from '../../core/translate';
import { type Entry, gather } from '../../judge';
import type { Verdict } from '../../shared/report';
import { type Row, afterCancel, reportIn, resultOf } from '../../shared/rows';
import { describeOtherLanguages } from '../../shared/wording/other-languages';
import { describePassedOver, noteCell } from '../../shared/wording/rows';
import { JudgeCommand } from '../commands/judge';
import { mayRunCode } from '../window/trust';
import { fileRefOf } from '../documents/files';
import type { Renaming } from '../documents/watcher';
import type { RecordKeeper, Submitting } from '../judging/keeper';
import { SolutionMemory } from '../judging/memory';
import { tellOfOtherLanguages } from '../judging/other-languages';
import { JudgeProcesses } from '../judging/processes';
import { stageOf } from '../session/attempts';
import { SessionOwner } from '../owner/owner';
import { UserError } from '../window/notifications';
import { Panel } from '../window/panel';
import type { Item } from './item';
import { readerFor } from './reader';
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
  private readonly renames: vscode.Disposable;

  constructor(
    private readonly panel: Panel,
    private readonly owner: SessionOwner,
    private readonly memory: SolutionMemory,
    private readonly judges: JudgeProcesses,
    private readonly keeper: RecordKeeper,
    private readonly judgeCommand: JudgeCommand,
    onDidRename: vscode.Event<Renaming>,
  ) {
    // The window keeps the key when the extension host restarts, and the rows are gone.
    void vscode.commands.executeCommand('setContext', VIEW_ID, false);
    this.renames = onDidRename((renaming) => {
      this.targets = this.targets.map((uri) => vscode.Uri.parse(renaming(uri.toString()) ?? uri.toString()));
      this.view?.follow(renaming);
    });
  }

  dispose(): void {
    this.job?.abort();
    this.view?.dispose();
    this.renames.dispose();
  }

  private async judgeAll(targets: readonly vscode.Uri[]): Promise<RowResult[] | undefined> {
    if (!mayRunCode()) return undefined;
    const paths = targets.map(({ fsPath }) => fsPath);
    const { entries, passedOver, inOtherLanguages } = await gather(paths, readerFor(targets, this.memory));
    const notes = [
      ...describePassedOver(passedOver, t('To judge them, select the files themselves.')),
      ...describeOtherLanguages(inOtherLanguages),
    ];
    tellOfOtherLanguages(inOtherLanguages);
    // That has said why, and an error would only cover it.
    if (entries.length === 0 && inOtherLanguages.length > 0 && passedOver.unnamed === 0) return undefined;
    if (entries.length === 0)
      throw new UserError([t('There is no solution to judge here.'), ...notes].join(' '));

    this.job?.abort();
    const job = (this.job = new AbortController());
    const view = (this.view ??= new VerdictsView(this.keeper));
    const items = entries.map(({ path, row, request }): Item => ({
      uri: vscode.Uri.file(path),
      row,
      isReadable: request !== undefined,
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
    const jobs = new Map<number, Submitting>();
    // In order, since a row may stop being pending only once the record has its verdict.
    let taken = Promise.resolve();
    const take = (index: number, row: Row): void => {
      const { request } = entries[index];
      const { problem, standing } = row;
      if (request && problem !== undefined && standing.type === 'judging' && !jobs.has(index))
        jobs.set(index, this.keeper.submit(items[index].uri.toString(), { ...request, problem }));
      taken = taken.then(async () => {
        const submitting = jobs.get(index);
        if (standing.type === 'obstacle') await submitting?.add({ stage: stageOf(standing) });
        if (standing.type === 'judged') {
          const { report, lender } = standing;
          await submitting?.add({ stage: { name: 'judged', report }, lender });
          await submitting?.keep(report);
        }
        view.setRow(items[index], row);
      });
    };
    const outcome = await this.judges.judgeMany(entries, job, (events) => {
      for (const event of job.signal.aborted ? [] : events) {
        if (event.type === 'row-changed') take(event.index, event.row);
        else void view.setActivity('exchanging');
      }
    });
    await taken;
    for (const [index, { row }] of items.entries())
      if (resultOf(row) === 'pending') take(index, afterCancel(row));
    await taken;
    await Promise.all([...jobs.values()].map((submitting) => submitting.end()));
    if (this.job !== job) return;
    await view.setActivity('ended');
    if (outcome.type === 'failed')
      throw new UserError(t('The judge stopped unexpectedly ({0}).', outcome.reason));
  }

  private async close(): Promise<void> {
    this.job?.abort();
    this.job = undefined;
    await this.view?.hide();
  }

  /** Runs nothing, so rows can be read while others are being timed. */
  private async showVerdict(item: Item | undefined): Promise<void> {
    if (!item || !this.view) return;
    const { row, judgement } = this.view.shown(item);
    await showSource(item.uri);
    if (judgement) {
      this.panel.show();
      await this.owner.dispatch({ type: 'show-judgement', file: fileRefOf(item.uri), judgement });
    } else if (this.panel.isOpen) {
      // The panel must not go on showing another solution's verdict beside this source.
      const message = [t('{0} has no verdict.', row.file), noteCell(row)].join(' ').trim();
      await this.owner.dispatch({ type: 'show-notice', message });
    }
  }

  private async judgeOne(item: Item | undefined): Promise<void> {
    if (!item || !this.view) return;
    const { row, change } = this.view.shown(item);
    await showSource(item.uri);
    // An edit may have made it a solution of another problem.
    await this.judgeCommand.judge(item.uri, change ? undefined : row.problem);
  }
}
