// The Verdicts view: a row a solution, under a line that sums them up. It is hidden while it has none.

import vscode = require('vscode');
import { t } from '../../core/translate';
import type { Row } from '../../shared/rows';
import { describeManyProgress, summariseRows } from '../../shared/wording/rows';
import { fileRefOf } from '../documents/files';
import type { Renaming } from '../documents/watcher';
import type { RecordKeeper } from '../judging/keeper';
import { type Item, treeItemOf } from './item';
import { type ShownRow, shownRowOf } from './rows';

/** Also the context key by which the manifest shows the view and its buttons. */
export const VIEW_ID = 'slideAndSpin.folder';

export type Activity = 'judging' | 'exchanging' | 'ended';

export class VerdictsView {
  private readonly changed = new vscode.EventEmitter<Item[] | undefined>();
  private readonly tree: vscode.TreeView<Item>;
  private readonly listener: vscode.Disposable;
  private items: readonly Item[] = [];
  private notes: readonly string[] = [];
  private activity: Activity = 'ended';

  constructor(private readonly keeper: RecordKeeper) {
    this.tree = vscode.window.createTreeView(VIEW_ID, {
      treeDataProvider: {
        onDidChangeTreeData: this.changed.event,
        getChildren: (parent?: Item) => (parent ? [] : [...this.items]),
        getTreeItem: (item) => treeItemOf(item, this.shown(item)),
      },
    });
    this.listener = keeper.onDidChange(({ uris }) =>
      this.redraw(this.items.filter(({ uri }) => uris.includes(uri.toString()))),
    );
  }

  /** `notes` tell of the files that have no row. */
  async show(items: readonly Item[], notes: readonly string[]): Promise<void> {
    this.notes = notes;
    this.replace(items);
    await this.setActivity('judging');
    await vscode.commands.executeCommand(`${VIEW_ID}.focus`);
  }

  async hide(): Promise<void> {
    this.replace([]);
    await this.setActivity('ended');
  }

  /** A command's argument may be anything. */
  find(candidate: unknown): Item | undefined {
    return this.items.find((item) => item === candidate);
  }

  shown({ uri, row }: Item): ShownRow {
    return shownRowOf(this.keeper.known(uri.toString()), row);
  }

  /** A row keeps its name, which follows the file. */
  setRow(item: Item, row: Row): void {
    item.row = { ...row, file: item.row.file };
    this.redraw([item]);
  }

  follow(renaming: Renaming): void {
    for (const item of this.items) {
      const now = renaming(item.uri.toString());
      if (!now) continue;
      item.uri = vscode.Uri.parse(now);
      item.row = { ...item.row, file: fileRefOf(item.uri).name };
      this.changed.fire([item]);
    }
  }

  async setActivity(activity: Activity): Promise<void> {
    this.activity = activity;
    this.sumUp();
    const state = activity === 'ended' ? 'ended' : 'running';
    await vscode.commands.executeCommand('setContext', VIEW_ID, this.items.length > 0 && state);
  }

  dispose(): void {
    for (const owned of [this.tree, this.listener, this.changed]) owned.dispose();
  }

  private replace(items: readonly Item[]): void {
    this.items = items;
    this.changed.fire(undefined);
  }

  private redraw(items: Item[]): void {
    const inView = items.filter((item) => this.find(item));
    if (inView.length === 0) return;
    this.changed.fire(inView);
    this.sumUp();
  }

  private sumUp(): void {
    const { activity, items, notes } = this;
    const lead =
      activity === 'ended'
        ? this.summary()
        : describeManyProgress(
            items.map(({ row }) => row),
            activity === 'exchanging',
          );
    this.tree.message = notes.length > 0 ? `${lead} · ${notes.join(' ')}` : lead;
  }

  /** A verdict on a text that is gone counts neither way. */
  private summary(): string {
    const shown = this.items.map((item) => this.shown(item));
    const rows = shown.filter(({ change }) => !change).map(({ row }) => row);
    const edited = shown.length - rows.length;
    return [summariseRows(rows, shown.length), ...(edited > 0 ? [t('{0} changed since', edited)] : [])].join(
      ' · ',
    );
  }
}
