// Helpers for code that runs inside the extension host.
import fs from 'node:fs';
import path from 'node:path';
import * as vscode from 'vscode';
import { settlesOn } from './eventually.mjs';

export const extension = vscode.extensions.all.find(
  ({ packageJSON }) => packageJSON.name === 'slide-and-spin',
);

export const state = () => extension.exports.state();
export const request = (message) => extension.exports.request(message);
export const answer = () => state().replay?.solved.result.answer;
export const command = (name, ...args) => vscode.commands.executeCommand(`slideAndSpin.${name}`, ...args);

export function file(name, content) {
  const location = path.join(vscode.workspace.workspaceFolders[0].uri.fsPath, name);
  fs.mkdirSync(path.dirname(location), { recursive: true });
  fs.writeFileSync(location, content);
  return vscode.Uri.file(location);
}

export async function open(uri) {
  const editor = await vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.One });
  await settlesOn(
    () => vscode.window.activeTextEditor?.document.uri.toString(),
    editor.document.uri.toString(),
  );
  return editor;
}

export async function replace(uri, [startLine, startColumn, endLine, endColumn], text) {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(uri, new vscode.Range(startLine, startColumn, endLine, endColumn), text);
  await vscode.workspace.applyEdit(edit);
}

const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs);
export const panelTabs = () => tabs().filter(({ input }) => input instanceof vscode.TabInputWebview);

export async function closePanel() {
  if (state().origin || state().judging) await settlesOn(() => panelTabs().length, 1);
  await vscode.window.tabGroups.close(panelTabs());
  await settlesOn(() => [panelTabs().length, state().origin, state().judging], [0, null, null]);
}

export async function closeEverything() {
  await extension.activate();
  await closePanel();
  for (const document of vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
    await open(document);
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
  await vscode.commands.executeCommand('workbench.action.closeAllEditors');
  await settlesOn(() => vscode.window.activeTextEditor, undefined);
}
