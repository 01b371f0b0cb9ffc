import vscode = require('vscode');
import { t } from '../../core/translate';
import { settingsFor } from '../../judge';
import { describeOtherLanguages } from '../../shared/wording/other-languages';
import { showInformation } from '../window/notifications';
import { judgeSettings } from './settings';

/** A notification, since a view's message can be neither copied nor given a button. */
export function tellOfOtherLanguages(files: readonly string[]): void {
  if (files.length === 0) return;
  const settings = settingsFor(files);
  const copy = async (): Promise<void> => {
    const value = JSON.stringify({ ...judgeSettings().languages, ...settings }, undefined, 2);
    await vscode.env.clipboard.writeText(`"slideAndSpin.judge.languages": ${value},\n`);
    await vscode.commands.executeCommand('workbench.action.openSettingsJson');
  };
  showInformation(
    describeOtherLanguages(files).join(' '),
    settings && { title: t('Copy the Setting'), run: copy },
  );
}
