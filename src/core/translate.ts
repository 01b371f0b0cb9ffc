// Every sentence that a user sees goes through `t`. The bundle is VS Code's own for the display
// language (`vscode.l10n.bundle`), handed on to the webview; without one the English stands.

export type Bundle = Readonly<Record<string, string>>;

let bundle: Bundle = {};

export function useBundle(translations: Bundle | undefined): void {
  bundle = translations ?? {};
}

/** `message` must be a string literal: a test collects them to check the translations. */
export function t(message: string, ...values: (string | number)[]): string {
  return (bundle[message] ?? message).replace(/\{(\d)\}/g, (_, index: string) =>
    String(values[Number(index)]),
  );
}
