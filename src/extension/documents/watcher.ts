// Tells what becomes of the files that the panel and the record are about: edits, saved or not, a new name, deletion.

import { isDeepStrictEqual } from 'node:util';
import vscode = require('vscode');
import type { Snapshot } from '../session/source';
import { Debouncer } from './debouncer';
import { isSameUri, openDocumentOf, snapshotOrMissing } from './files';

/** Gives a file's new URI, if it is one of those that were renamed. */
export type Renaming = (uri: string) => string | undefined;

interface Watch extends vscode.Disposable {
  readonly debouncer: Debouncer;
  reads: number;
  /** For an untitled document: a file that was saved with its text. */
  savedAs?: string;
}

/** URIs are compared as texts, which have one spelling of a drive's letter. Their paths do not. */
function renamingOf({ files }: vscode.FileRenameEvent): Renaming {
  return (uri) => {
    const renamed = files.find(({ oldUri }) => `${uri}/`.startsWith(`${oldUri.toString()}/`));
    return renamed && renamed.newUri.toString() + uri.slice(renamed.oldUri.toString().length);
  };
}

function watchOnDisk(uri: vscode.Uri, onChange: () => void): vscode.Disposable[] {
  if (uri.scheme === 'untitled') return [];
  // The folder is watched, since a file's name may hold characters that a pattern would obey.
  const pattern = new vscode.RelativePattern(vscode.Uri.joinPath(uri, '..'), '*');
  const watcher = vscode.workspace.createFileSystemWatcher(pattern);
  const onEvent = (changed: vscode.Uri): unknown => isSameUri(changed, uri) && onChange();
  return [watcher.onDidChange(onEvent), watcher.onDidCreate(onEvent), watcher.onDidDelete(onEvent), watcher];
}

export class FileWatcher {
  private readonly wasRead = new vscode.EventEmitter<{ uri: string; snapshot: Snapshot }>();
  private readonly renamed = new vscode.EventEmitter<Renaming>();
  readonly onDidRead = this.wasRead.event;
  /** For any file, watched or not. Saving a watched untitled document counts. */
  readonly onDidRename = this.renamed.event;

  private readonly wanted = new Map<object, readonly string[]>();
  private readonly watches = new Map<string, Watch>();
  private readonly listeners = [
    vscode.workspace.onDidChangeTextDocument(({ document }) => this.poke(document.uri)),
    vscode.workspace.onDidOpenTextDocument(({ uri }) => this.poke(uri)),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => this.poke(uri)),
    vscode.workspace.onDidDeleteFiles(() => this.watches.forEach(({ debouncer }) => debouncer.poke())),
    vscode.workspace.onDidSaveTextDocument((document) => this.noteSaved(document)),
    vscode.workspace.onDidRenameFiles((event) => this.rename(renamingOf(event))),
  ];

  /** From now on, these files and no others for this client. */
  watch(files: readonly string[], client: object): void {
    if (isDeepStrictEqual(this.wanted.get(client), files)) return;
    const uris = new Set([...this.wanted.set(client, files).values()].flat());
    for (const [uri, watch] of this.watches) {
      if (uris.has(uri)) continue;
      watch.dispose();
      this.watches.delete(uri);
    }
    for (const uri of [...uris].filter((each) => !this.watches.has(each))) {
      const debouncer = new Debouncer(() => this.read(uri));
      const owned = [debouncer, ...watchOnDisk(vscode.Uri.parse(uri), () => debouncer.poke())];
      this.watches.set(uri, Object.assign(vscode.Disposable.from(...owned), { debouncer, reads: 0 }));
    }
  }

  /** Of reads that overlap, only the last is reported. */
  async read(uri: string, now = uri): Promise<void> {
    const watch = this.watches.get(uri);
    if (!watch) return;
    const read = ++watch.reads;
    const snapshot = await snapshotOrMissing(vscode.Uri.parse(now));
    if (read !== watch.reads && now === uri) return;
    const { savedAs } = watch;
    if (snapshot.text === undefined && savedAs && now === uri)
      this.rename((each) => (each === uri ? savedAs : undefined));
    else this.wasRead.fire({ uri, snapshot });
  }

  dispose(): void {
    for (const client of this.wanted.keys()) this.watch([], client);
    for (const owned of [...this.listeners, this.wasRead, this.renamed]) owned.dispose();
  }

  private poke(uri: vscode.Uri): void {
    this.watches.get(uri.toString())?.debouncer.poke();
  }

  private rename(renaming: Renaming): void {
    this.renamed.fire(renaming);
    for (const uri of this.watches.keys()) {
      const now = renaming(uri);
      if (now) void this.read(uri, now);
    }
  }

  /** No event says that an untitled document became a file: a file gets its text, and it is closed. */
  private noteSaved(saved: vscode.TextDocument): void {
    // Saving may format the text.
    const lettersOf = (document: vscode.TextDocument): string => document.getText().replace(/\s/g, '');
    for (const [uri, watch] of this.watches) {
      const untitled = openDocumentOf(vscode.Uri.parse(uri));
      if (untitled?.isUntitled && lettersOf(untitled) === lettersOf(saved))
        watch.savedAs = saved.uri.toString();
    }
  }
}
