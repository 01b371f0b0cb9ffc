import vscode = require('vscode');
import { t } from '../../core/translate';
import { questionName } from '../../shared/wording/names';
import { nameOf } from '../documents/files';
import type { Session } from '../session/session';
import { exportedViewOf } from '../session/view';
import { UserError, showInformation } from '../window/notifications';
import { renderPage } from '../window/page';

/** Writes the panel's replay as one HTML file, to `target` or to a place that the user picks. */
export async function exportReplay(
  session: Session,
  extensionUri: vscode.Uri,
  target?: unknown,
): Promise<void> {
  const state = exportedViewOf(session);
  const { replay, origin } = state;
  if (!replay || !origin) throw new UserError(t('There is no replay yet. Solve an input first.'));
  const folder = vscode.workspace.workspaceFolders?.[0].uri;
  const defaultUri = folder && vscode.Uri.joinPath(folder, `replay-${replay.solved.problem}.html`);
  const uri =
    target instanceof vscode.Uri
      ? target
      : await vscode.window.showSaveDialog({ defaultUri, filters: { HTML: ['html'] } });
  if (!uri) return;

  const read = async (file: string): Promise<string> =>
    new TextDecoder().decode(
      await vscode.workspace.fs.readFile(vscode.Uri.joinPath(extensionUri, 'dist', file)),
    );
  const bookmark = session.bookmark?.key === replay.key ? session.bookmark : undefined;
  const page = renderPage({
    title: `${questionName(replay.solved)} · ${origin.name}`,
    language: vscode.env.language,
    data: { bundle: vscode.l10n.bundle ?? {}, state, bookmark },
    assets: {
      script: await read('webview.js'),
      style: (await read('standalone.css')) + (await read('webview.css')),
    },
  });
  await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(page));
  showInformation(t('Exported the replay to {0}.', nameOf(uri)));
}
