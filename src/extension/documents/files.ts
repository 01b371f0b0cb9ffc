// A text to read cases from: an open document, a file on disk, or a part of either.

import { posix } from 'node:path';
import vscode = require('vscode');
import { decode } from '../../core/input/decode';
import type { Finding, Notice, Reading, Span } from '../../core/input/findings';
import { type LineColumn, lineColumnsIn } from '../../core/input/line-column';
import { optionsForPath, readCases } from '../../core/input/read';
import { LIMITS } from '../../core/limits';
import type { ProblemId } from '../../core/problems/problem';
import { t } from '../../core/translate';
import { describeCause } from '../../shared/wording/notices';
import { UserError } from '../window/notifications';

const SOURCE_LANGUAGES = ['c', 'cpp', 'java', 'python', 'javascript', 'typescript'];

export function nameOf(uri: vscode.Uri): string {
  return posix.basename(uri.path);
}

export function isSameUri(a: vscode.Uri | undefined, b: vscode.Uri | undefined): boolean {
  return a !== undefined && a.toString() === b?.toString();
}

export function openDocumentOf(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => isSameUri(document.uri, uri));
}

export class Source {
  readonly name: string;
  readonly reading: Reading;
  /** The problem that the file's name or folder gives. */
  readonly problem?: ProblemId;
  private positionOf?: (offset: number) => LineColumn;

  /** With a `selection`, `text` is only that part. */
  constructor(
    readonly uri: vscode.Uri,
    private readonly text: string,
    readonly selection?: vscode.Range,
  ) {
    const { isSource, problem } = optionsForPath(uri.path);
    const language = openDocumentOf(uri)?.languageId ?? '';
    this.name = nameOf(uri);
    this.problem = problem;
    this.reading = readCases(text, {
      problem,
      isSource: !selection && (isSource || SOURCE_LANGUAGES.includes(language)),
    });
  }

  rangeOf({ start, end }: Span): vscode.Range {
    return new vscode.Range(this.positionAt(start), this.positionAt(end));
  }

  /** The finding that holds the position, or else the one before it, or else the first. */
  findingAt(
    position: vscode.Position,
    among: readonly Finding[] = this.reading.findings,
  ): Finding | undefined {
    const lineStart = (finding: Finding): vscode.Position =>
      this.rangeOf(finding.span).start.with({ character: 0 });
    const above = among.filter((finding) => lineStart(finding).isBeforeOrEqual(position));
    return (
      above.find((finding) => position.isBeforeOrEqual(this.rangeOf(finding.span).end)) ??
      above.at(-1) ??
      among.at(0)
    );
  }

  describe(notice: Notice): string {
    if (notice === this.reading.refusal) {
      const place = this.selection ? t('the selection in {0}', this.name) : this.name;
      return t('Cannot solve {0}: {1}.', place, describeCause(notice));
    }
    return t(
      '{0}, line {1}: {2}.',
      this.name,
      this.rangeOf(notice.span).start.line + 1,
      describeCause(notice),
    );
  }

  private positionAt(offset: number): vscode.Position {
    const { line, column } = (this.positionOf ??= lineColumnsIn(this.text))(offset);
    const origin = this.selection?.start ?? new vscode.Position(0, 0);
    return new vscode.Position(origin.line + line, line === 0 ? origin.character + column : column);
  }
}

async function readFile(uri: vscode.Uri): Promise<string> {
  try {
    const { size } = await vscode.workspace.fs.stat(uri);
    if (size <= LIMITS.textBytes) return decode(await vscode.workspace.fs.readFile(uri));
  } catch {
    throw new UserError(t('Cannot read {0}. It may have been moved or deleted.', nameOf(uri)));
  }
  throw new UserError(t('Cannot solve {0}: {1}.', nameOf(uri), describeCause({ code: 'text-too-long' })));
}

/** The text as the editor has it, unsaved changes included, or else as it is on disk. */
export async function textOf(uri: vscode.Uri): Promise<string> {
  const document = openDocumentOf(uri);
  if (!document) return readFile(uri);
  const text = document.getText();
  // The editor opens CP949 as UTF-8 and loses the Korean; the file on disk still has it.
  const isMisdecoded = text.includes('\ufffd') && !document.isDirty && !document.isUntitled;
  return isMisdecoded ? readFile(uri).catch(() => text) : text;
}

export async function loadSource(uri: vscode.Uri, selection?: vscode.Range): Promise<Source> {
  const document = openDocumentOf(uri);
  if (document && selection) return new Source(uri, document.getText(selection), selection);
  return new Source(uri, await textOf(uri));
}

/** Shows a place in the editor, in the group that has the file or else in the first. */
export async function reveal(uri: vscode.Uri, range: vscode.Range): Promise<void> {
  const group = vscode.window.tabGroups.all.find(({ tabs }) =>
    tabs.some(({ input }) => input instanceof vscode.TabInputText && isSameUri(input.uri, uri)),
  );
  const viewColumn = group?.viewColumn ?? vscode.ViewColumn.One;
  // A cursor and no selection, or the next command would read only the faulty part.
  await vscode.window.showTextDocument(uri, {
    viewColumn,
    selection: new vscode.Range(range.start, range.start),
  });
}

/** Opens text as an untitled document. */
export async function openText(content: string, language = 'plaintext'): Promise<vscode.Uri> {
  const document = await vscode.workspace.openTextDocument({ content, language });
  await vscode.window.showTextDocument(document, vscode.ViewColumn.One);
  return document.uri;
}
