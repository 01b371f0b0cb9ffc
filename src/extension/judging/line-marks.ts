// The suspect lines as diagnostics, and the tested fix as a Quick Fix.

import { isDeepStrictEqual } from 'node:util';
import vscode = require('vscode');
import { t } from '../../core/translate';
import type { Suspect } from '../../shared/where';
import { describeSuspect } from '../../shared/wording/where';
import { textOf } from '../documents/files';
import { changeOf } from '../session/session';
import type { Suspicion } from '../session/suspicion';

const SOURCE = 'Slide & Spin';

function diagnosticOf(suspect: Suspect, rank: number, all: readonly Suspect[]): vscode.Diagnostic {
  const line = Math.max(0, suspect.line - 1);
  const title = all.length === 1 ? t('Suspect line.') : t('Suspect line {0} of {1}.', rank + 1, all.length);
  // The editor underlines such a range from the line's first word to its last.
  const range = new vscode.Range(line, 0, line, Number.MAX_VALUE);
  const message = `${title} ${describeSuspect(suspect)}`;
  return Object.assign(new vscode.Diagnostic(range, message, vscode.DiagnosticSeverity.Warning), {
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
    if (suspicion)
      this.diagnostics.set(vscode.Uri.parse(suspicion.uri), suspicion.suspects.map(diagnosticOf));
  }

  async provideCodeActions(
    document: vscode.TextDocument,
    { start, end }: vscode.Range,
  ): Promise<vscode.CodeAction[]> {
    const { shown } = this;
    const line = (shown?.repair?.line ?? 0) - 1;
    if (shown?.uri !== document.uri.toString() || line < start.line || line > end.line) return [];
    // The session hears of an edit only later.
    if (changeOf(shown, await textOf(document.uri))) return [];
    const title = t('Apply the tested fix and judge again');
    const action = new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix);
    action.command = { title, command: 'slideAndSpin.applyFix' };
    action.diagnostics = this.diagnostics.get(document.uri)?.filter(({ range }) => range.start.line === line);
    return [action];
  }

  dispose(): void {
    this.registration.dispose();
    this.diagnostics.dispose();
  }
}
