import vscode = require('vscode');
import { t } from '../../core/translate';
import { showError } from './notifications';

export function mayRunCode(): boolean {
  if (vscode.workspace.isTrusted) return true;
  const run = (): unknown => vscode.commands.executeCommand('workbench.trust.manage');
  showError(
    t('This runs your code, which needs a trusted workspace. Solving and replay work without trust.'),
    { title: t('Manage Workspace Trust'), run },
  );
  return false;
}
