// Keeps the tree true to the files. The workspace is searched only when the Testing view asks.

import { posix } from 'node:path';
import vscode = require('vscode');
import { isTestFileName, isTestFolderName } from '../../judge';
import { Debouncer } from '../documents/debouncer';
import { exists, nameOf } from '../documents/files';
import type { Renaming } from '../documents/watcher';
import type { RecordKeeper } from '../judging/keeper';
import type { SolutionMemory } from '../judging/memory';
import { findPrograms, isLibraryFile } from '../judging/solutions';
import { maybeSolution } from './recognise';
import type { TestTree, TestedSolution } from './tree';

const MOST_FILES_SEARCHED = 20_000;
const MOST_FOLDERS_SEARCHED_APART = 8;
const READS_AT_ONCE = 16;

/** The folder whose solutions have their tests in this one. */
function ownerOf(folder: string): string {
  return isTestFolderName(posix.basename(folder)) ? posix.dirname(folder) : folder;
}

/** Whether the file may hold tests of the solution. */
export function isTestFileOf({ uri }: TestedSolution, file: vscode.Uri): boolean {
  const folder = posix.dirname(file.toString());
  return isTestFileName(nameOf(file)) && [folder, ownerOf(folder)].includes(posix.dirname(uri.toString()));
}

export class Discovery {
  private readonly stale = new Set<string>();
  private readonly newFolders: vscode.Uri[] = [];
  private readonly debouncer = new Debouncer(() => this.catchUp());
  private readonly listeners: vscode.Disposable[];
  private hasSearched = false;

  constructor(
    private readonly tree: TestTree,
    private readonly memory: SolutionMemory,
    keeper: RecordKeeper,
    onDidRename: vscode.Event<Renaming>,
  ) {
    const { workspace } = vscode;
    this.listeners = [
      workspace.onDidOpenTextDocument(({ uri }) => this.noteDocument(uri)),
      workspace.onDidChangeTextDocument(({ document }) => this.noteDocument(document.uri)),
      workspace.onDidCloseTextDocument(({ uri }) => this.noteDocument(uri)),
      workspace.onDidChangeWorkspaceFolders(() => this.lookAgain()),
      workspace.onDidChangeConfiguration(
        (event) => event.affectsConfiguration('slideAndSpin.judge.languages') && this.lookAgain(),
      ),
      memory.onDidChange((uri) => this.note(uri)),
      keeper.onDidChange(({ uris }) => uris.forEach((uri) => this.note(uri))),
      onDidRename((renaming) => tree.follow(renaming)),
    ];
    // In a moment, so that activation does not wait for it.
    const timer = setTimeout(() => this.noteOpenAndRemembered());
    this.listeners.push({ dispose: () => clearTimeout(timer) });
  }

  /** For once there is a solution: until then no file on disk matters. */
  watchDisk(): void {
    const watcher = vscode.workspace.createFileSystemWatcher('**/*');
    const events = [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete];
    this.listeners.push(watcher, ...events.map((on) => on((uri) => this.noteOnDisk(uri))));
    this.listeners.push(watcher.onDidCreate((uri) => void this.noteNewFolder(uri)));
  }

  async search(folder?: vscode.Uri): Promise<void> {
    this.hasSearched ||= !folder;
    const found = await findPrograms(MOST_FILES_SEARCHED, folder);
    const known = folder ? [] : this.tree.solutions.map(({ uri }) => uri);
    await this.refreshAll([...new Set([...known, ...found].map(String))]);
  }

  dispose(): void {
    for (const owned of [...this.listeners, this.debouncer]) owned.dispose();
  }

  private note(uri: string): void {
    this.stale.add(uri);
    this.debouncer.poke();
  }

  private noteDocument(uri: vscode.Uri): void {
    if (this.tree.get(uri.toString()) || (maybeSolution(uri) && !isLibraryFile(uri)))
      this.note(uri.toString());
  }

  private noteOpenAndRemembered(): void {
    for (const { uri } of vscode.workspace.textDocuments) this.noteDocument(uri);
    // An untitled document that is restored may not be open yet.
    for (const uri of this.memory.uris) if (!uri.startsWith('untitled:')) this.note(uri);
  }

  private lookAgain(): void {
    this.noteOpenAndRemembered();
    if (this.hasSearched) void this.search();
  }

  /** A folder that goes is one event, with none for its files. */
  private noteOnDisk(file: vscode.Uri): void {
    if (maybeSolution(file) && !isLibraryFile(file)) this.note(file.toString());
    for (const tested of this.tree.solutions) {
      const isAbove = tested.solution.file.uri.startsWith(`${ownerOf(file.toString())}/`);
      if (isAbove || isTestFileOf(tested, file)) this.note(tested.solution.file.uri);
    }
  }

  /** So is a folder that is moved here. */
  private async noteNewFolder(uri: vscode.Uri): Promise<void> {
    if (isLibraryFile(uri)) return;
    const isFolder = await vscode.workspace.fs.stat(uri).then(
      ({ type }) => type === vscode.FileType.Directory,
      () => false,
    );
    if (!isFolder) return;
    this.newFolders.push(uri);
    this.debouncer.poke();
  }

  private async refreshAll(uris: string[]): Promise<void> {
    const reader = async (): Promise<void> => {
      for (let uri; (uri = uris.shift());) await this.tree.refresh(uri);
    };
    await Promise.all(Array.from({ length: READS_AT_ONCE }, reader));
  }

  private async catchUp(): Promise<void> {
    const stale = [...this.stale];
    this.stale.clear();
    const folders = this.newFolders.splice(0);
    await this.refreshAll([...stale]);
    if (folders.length > MOST_FOLDERS_SEARCHED_APART) await this.search();
    else for (const folder of folders) await this.search(folder);
    for (const uri of stale.filter((each) => each.startsWith('untitled:'))) {
      if (await exists(vscode.Uri.parse(uri))) continue;
      // The next untitled document will have its name. If it was saved, that file takes over first.
      await this.refreshAll(vscode.workspace.textDocuments.map((document) => document.uri.toString()));
      await this.memory.forget(uri);
    }
  }
}
