import vscode = require('vscode');
import { t } from '../../core/translate';
import { EMPTY_STATE } from '../../shared/protocol';
import { problemName } from '../../shared/wording/names';
import { nameOf } from '../documents/files';
import { UserError, showInformation } from '../window/notifications';
import { renderPage } from '../window/page';
import type { Panel } from '../window/panel';

/** Writes the panel's replay as one HTML file, to `target` or to a place that the user picks. */
export async function exportReplay(panel: Panel, extensionUri: vscode.Uri, target?: unknown): Promise<void> {
  const { replay, origin } = panel.state;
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
  // The file is made to be shared, so it names no folder and no other case.
  const state = {
    ...EMPTY_STATE,
    origin: { ...origin, caseIndex: 0, caseCount: 1, warnings: [], turnLines: [] },
    replay: { ...replay, saved: { ...replay.saved, uri: undefined } },
  };
  const page = renderPage({
    title: `${problemName(replay.solved.problem)} · ${origin.name}`,
    language: vscode.env.language,
    data: { bundle: vscode.l10n.bundle ?? {}, state },
    assets: {
      script: await read('webview.js'),
      style: (await read('standalone.css')) + (await read('webview.css')),
    },
  });
  await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(page));
  showInformation(t('Exported the replay to {0}.', nameOf(uri)));
}
