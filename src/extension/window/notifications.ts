import vscode = require('vscode');

/** Notifications turn `[text](command:…)` into a link, which a user's file name must not become. */
export function withoutLinks(message: string): string {
  return message.replaceAll('](', ']\u200b(');
}

export interface Offer {
  readonly title: string;
  readonly run: () => unknown;
}

/** Shows an error without waiting for it to be dismissed. */
export function showError(message: string, offer?: Offer): void {
  void vscode.window
    .showErrorMessage(withoutLinks(message), ...(offer ? [offer] : []))
    .then((chosen) => chosen?.run());
}

export function showInformation(message: string, offer?: Offer): void {
  void vscode.window
    .showInformationMessage(withoutLinks(message), ...(offer ? [offer] : []))
    .then((chosen) => chosen?.run());
}

/** A failure whose message is written for the user. */
export class UserError extends Error {}
