import vscode = require('vscode');
import { clamp } from '../../core/arrays';
import type { LanguageSettings } from '../../judge';

const SECTION = 'slideAndSpin.judge';

export function judgeSettings(): { languages: LanguageSettings; timeScale: number } {
  const settings = vscode.workspace.getConfiguration(SECTION);
  return {
    languages: settings.get<LanguageSettings | null>('languages') ?? {},
    timeScale: clamp(Number(settings.get('timeScale')) || 1, 0.1, 10),
  };
}

export function addedExtensions(): string[] {
  return Object.values(judgeSettings().languages).flatMap((language) => language?.extensions ?? []);
}

/** Keeps Judge My Solution in the right-click menu of the languages that the user has added. */
export function offerAddedLanguages(): vscode.Disposable {
  const update = (): unknown =>
    vscode.commands.executeCommand('setContext', 'slideAndSpin.addedExtensions', addedExtensions());
  update();
  return vscode.workspace.onDidChangeConfiguration(
    (event) => event.affectsConfiguration(SECTION) && update(),
  );
}
