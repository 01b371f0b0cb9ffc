// The Verdicts view: a row a solution, under a line that sums them up. It is hidden while it has none.

import vscode = require('vscode');
import { t } from '../../core/translate';
import type { Row } from '../../shared/rows';
import { describeManyProgress, summariseRows } from '../../shared/wording/rows';
import { FileWatcher } from '../documents/watcher';
import { changeOf, fingerprintOf } from '../session/session';
import type { Snapshot } from '../session/source';
import { type Item, treeItemOf } from './item';

/** Also the context key by which the manifest shows the view and its buttons. */
export const VIEW_ID = 'slideAndSpin.folder';

export type Activity = 'judging' | 'exchanging' | 'ended';

export class VerdictsView {
  private readonly changed = new vscode.EventEmitter<Item[] | undefined>();
  private readonly files = new FileWatcher();
  private readonly tree: vscode.TreeView<Item>;
  private items: readonly Item[] = [];
  private notes: readonly string[] = [];
  private activity: Activity = 'ended';

  constructor() {
    this.tree = vscode.window.createTreeView(VIEW_ID, {
      treeDataProvider: {
        onDidChangeTreeData: this.changed.event,
        getChildren: (parent?: Item) => (parent ? [] : [...this.items]),
        getTreeItem: treeItemOf,
      },
    });
    this.files.onDidRead(({ uri, snapshot }) => this.follow(uri, snapshot));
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

  itemFor(uri: string): Item | undefined {
    return this.items.find((item) => item.uri.toString() === uri);
  }

  /** A row keeps its name, which follows the file. */
  setRows(rows: ReadonlyMap<Item, Row>): void {
    for (const [item, row] of rows) item.row = { ...row, file: item.row.file };
    if (rows.size > 0) this.changed.fire([...rows.keys()]);
    this.sumUp();
  }

  async setActivity(activity: Activity): Promise<void> {
    this.activity = activity;
    this.sumUp();
    const state = activity === 'ended' ? 'ended' : 'running';
    await vscode.commands.executeCommand('setContext', VIEW_ID, this.items.length > 0 && state);
  }

  /** Finds out whether its file still has the text that was judged. */
  compare({ uri }: Item): Promise<void> {
    return this.files.read(uri.toString());
  }

  dispose(): void {
    for (const owned of [this.tree, this.files, this.changed]) owned.dispose();
  }

  private replace(items: readonly Item[]): void {
    this.items = items;
    this.watch();
    this.changed.fire(undefined);
  }

  private watch(): void {
    this.files.watch(this.items.flatMap(({ uri, request }) => (request ? uri.toString() : [])));
  }

  private sumUp(): void {
    const { activity, items, notes } = this;
    const rows = items.map(({ row }) => row);
    const edited = items.filter(({ change }) => change).length;
    const summary = [summariseRows(rows), ...(edited > 0 ? [t('{0} changed since', edited)] : [])].join(
      ' · ',
    );
    const lead = activity === 'ended' ? summary : describeManyProgress(rows, activity === 'exchanging');
    this.tree.message = notes.length > 0 ? `${lead} · ${notes.join(' ')}` : lead;
  }

  private follow(uri: string, { file, text }: Snapshot): void {
    const item = this.itemFor(uri);
    if (!item?.request) return;
    const change = changeOf({ fingerprint: fingerprintOf(item.request.text) }, text);
    if (change === item.change && file.uri === uri) return;
    item.change = change;
    if (file.uri !== uri) {
      item.uri = vscode.Uri.parse(file.uri);
      item.row = { ...item.row, file: file.name };
      this.watch();
    }
    this.changed.fire([item]);
    this.sumUp();
  }
}
