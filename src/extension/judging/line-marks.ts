// A report's marks as diagnostics, and the tested fix as a Quick Fix.

import { isDeepStrictEqual } from 'node:util';
import vscode = require('vscode');
import { t } from '../../core/translate';
import type { LineNote } from '../../shared/sections/blocks';
import { textOf } from '../documents/files';
import { changeOf } from '../session/session';
import type { Suspicion } from '../session/suspicion';

const SOURCE = 'Slide & Spin';

function diagnosticOf(mark: LineNote): vscode.Diagnostic {
  const line = Math.max(0, mark.line - 1);
  // The editor underlines such a range from the line's first word to its last.
  const range = new vscode.Range(line, 0, line, Number.MAX_VALUE);
  return Object.assign(new vscode.Diagnostic(range, mark.text, vscode.DiagnosticSeverity.Warning), {
    source: SOURCE,
  });
}

export class LineMarks implements vscode.CodeActionProvider {
  private shown?: Suspicion;
  private readonly diagnostics = vscode.languages.createDiagnosticCollection('slideAndSpin.suspects');
  private readonly registration = vscode.languages.registerCodeActionsProvider('*', this, {
    providedCodeActionKinds: [vscode.CodeActionKind.QuickFix],
  });

  show(suspicion: Suspicion | undefined): void {
    if (isDeepStrictEqual(suspicion, this.shown)) return;
    this.shown = suspicion;
    this.diagnostics.clear();
    if (suspicion) this.diagnostics.set(vscode.Uri.parse(suspicion.uri), suspicion.marks.map(diagnosticOf));
  }

  async provideCodeActions(
    document: vscode.TextDocument,
    { start, end }: vscode.Range,
  ): Promise<vscode.CodeAction[]> {
    const { shown } = this;
    const isHere = (line: number): boolean => start.line <= line && line <= end.line;
    if (!shown?.fix || shown.uri !== document.uri.toString()) return [];
    const { changes, mendsOnly } = shown.fix;
    // A partial fix does nothing for the marks of another fault.
    if (![...changes, ...(mendsOnly ? [] : shown.marks)].some(({ line }) => isHere(line - 1))) return [];
    // The session hears of an edit only later.
    if (changeOf(shown, await textOf(document.uri))) return [];
    const title = mendsOnly
      ? t('Apply the partial fix and judge again')
      : t('Apply the tested fix and judge again');
    const action = new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix);
    action.command = { title, command: 'slideAndSpin.applyFix' };
    action.diagnostics = this.diagnostics.get(document.uri)?.filter(({ range }) => isHere(range.start.line));
    return [action];
  }

  dispose(): void {
    this.registration.dispose();
    this.diagnostics.dispose();
  }
}
