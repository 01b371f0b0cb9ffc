import vscode = require('vscode');
import { t } from '../../core/translate';
import { UserError } from '../window/notifications';
import type { Panel } from '../window/panel';

/** Opens the panel's trace check on the text selected in the editor, or on all of its text. */
export function checkTrace(panel: Panel): void {
  if (!panel.state.replay) throw new UserError(t('There is no replay yet. Solve an input first.'));
  const editor = vscode.window.activeTextEditor;
  const text = editor?.document.getText(editor.selection.isEmpty ? undefined : editor.selection) ?? '';
  panel.update({ trace: { text, serial: (panel.state.trace?.serial ?? 0) + 1 } });
  panel.show();
}
