import vscode = require('vscode');

/** The walkthrough hears of no command that a lens or a Quick Fix runs, so its steps watch these keys. */
export function tickWalkthrough(step: 'hasJudged' | 'hasSolved'): void {
  void vscode.commands.executeCommand('setContext', `slideAndSpin.${step}`, true);
}
