import vscode = require('vscode');
import { t } from '../../core/translate';
import { SessionOwner } from '../owner/owner';
import { UserError } from '../window/notifications';
import { Panel } from '../window/panel';

/** Opens the panel's trace check on the text selected in the editor, or on all of its text. */
export function checkTrace(panel: Panel, owner: SessionOwner): void {
  if (!owner.session.replay) throw new UserError(t('There is no replay yet. Solve an input first.'));
  const editor = vscode.window.activeTextEditor;
  const text = editor?.document.getText(editor.selection.isEmpty ? undefined : editor.selection) ?? '';
  void owner.dispatch({ type: 'check-trace', text });
  panel.show();
}
