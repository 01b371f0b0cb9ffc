import vscode = require('vscode');
import { snapshotOrMissing } from '../documents/files';
import { SessionOwner } from './owner';
import { filesOfSaved } from '../session/saving';
import { Panel } from '../window/panel';

/** Brings the panel back after a reload of the window. */
export async function restorePanel(
  view: vscode.WebviewPanel,
  stored: unknown,
  panel: Panel,
  owner: SessionOwner,
): Promise<void> {
  // A restored tab wakes only when shown, by which time a command may have opened another.
  if (panel.isOpen) return void view.dispose();
  const saved = panel.lastSaved(stored);
  panel.adopt(view);
  const snapshots = await Promise.all(
    filesOfSaved(saved).map((uri) => snapshotOrMissing(vscode.Uri.parse(uri))),
  );
  if (panel.isOpen) void owner.dispatch({ type: 'restored', saved, snapshots });
}
