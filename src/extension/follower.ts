import vscode = require('vscode');
import type { Finding } from '../core/input/findings';
import { t } from '../core/translate';
import { Debouncer } from './documents/debouncer';
import { type Source, isSameUri, loadSource, nameOf } from './documents/files';
import { movedRange } from './moved-range';
import type { Replayer } from './replayer';
import { type Subject, inputOf, rangeOfPlace } from './subject';
import type { Panel } from './window/panel';

/** Keeps the panel's case in step with its file: edits, a new name, or its deletion. */
export class Follower {
  private followed?: { uri: vscode.Uri; range: vscode.Range; selection?: vscode.Range };
  private watcher?: vscode.Disposable;
  private readonly debouncer = new Debouncer(() => this.readAgain());
  private readonly listeners: vscode.Disposable[];

  constructor(
    private readonly panel: Panel,
    private readonly replayer: Replayer,
  ) {
    this.listeners = [
      replayer.onSubjectChange((subject) => this.follow(subject)),
      vscode.workspace.onDidChangeTextDocument((event) => this.onEdit(event)),
      vscode.workspace.onDidRenameFiles((event) => this.onRename(event)),
    ];
  }

  dispose(): void {
    this.follow(undefined);
    for (const listener of this.listeners) listener.dispose();
  }

  private follow(subject: Subject | undefined): void {
    const place = subject?.place;
    this.debouncer.dispose();
    if (!isSameUri(place?.source.uri, this.followed?.uri)) this.watch(place?.source.uri);
    this.followed = place && {
      uri: place.source.uri,
      range: rangeOfPlace(place),
      selection: place.source.selection,
    };
  }

  private watch(uri: vscode.Uri | undefined): void {
    this.watcher?.dispose();
    this.watcher = undefined;
    if (!uri || uri.scheme === 'untitled') return;
    // The folder is watched, since a file's name may hold characters that a pattern would obey.
    const watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(vscode.Uri.joinPath(uri, '..'), '*'),
    );
    const onEvent = (changed: vscode.Uri): unknown => isSameUri(changed, uri) && this.debouncer.poke();
    this.watcher = vscode.Disposable.from(
      watcher.onDidChange(onEvent),
      watcher.onDidCreate(onEvent),
      watcher.onDidDelete(onEvent),
      watcher,
    );
  }

  private onEdit({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (!this.followed || !isSameUri(document.uri, this.followed.uri) || contentChanges.length === 0) return;
    const { uri, range, selection } = this.followed;
    this.followed = {
      uri,
      range: contentChanges.reduce(movedRange, range),
      selection: selection && contentChanges.reduce(movedRange, selection),
    };
    this.debouncer.poke();
  }

  private onRename({ files }: vscode.FileRenameEvent): void {
    if (!this.followed) return;
    const { path } = this.followed.uri;
    const renamed = files.find(({ oldUri }) => `${path}/`.startsWith(`${oldUri.path}/`));
    if (!renamed) return;
    const uri = renamed.newUri.with({ path: renamed.newUri.path + path.slice(renamed.oldUri.path.length) });
    this.followed = { ...this.followed, uri };
    this.watch(uri);
    this.debouncer.poke();
  }

  /** Among the cases on the followed lines, an unchanged one is surely the one on show. */
  private choose(source: Source, range: vscode.Range): Finding | undefined {
    const touched = source.reading.findings.filter(({ span }) => {
      const { start, end } = source.rangeOf(span);
      return start.isBefore(range.end) && end.line >= range.start.line;
    });
    const saved = this.panel.state.replay?.saved;
    return (
      touched.find(({ puzzle }) => puzzle && saved && inputOf(puzzle, saved.problem) === saved.input) ??
      touched.find(({ error }) => error) ??
      touched.at(0)
    );
  }

  private async readAgain(): Promise<void> {
    const { followed } = this;
    if (!followed) return;
    const source = await loadSource(followed.uri, followed.selection).catch(() => undefined);
    const { subject } = this.replayer;
    if (followed !== this.followed || !subject) return;

    const finding = source && this.choose(source, followed.range);
    if (!source || !finding) {
      const name = nameOf(followed.uri);
      return this.replayer.markOutOfDate(
        source
          ? t('{0} no longer holds this case.', name)
          : t('Cannot read {0}. It may have been moved or deleted.', name),
      );
    }
    const current = { ...subject, name: source.name, place: { source, finding } };
    if (finding.error) this.replayer.markOutOfDate(source.describe(finding.error), current);
    else await this.replayer.refresh(current, finding.puzzle);
  }
}
