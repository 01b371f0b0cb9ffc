import vscode = require('vscode');

/**
 * The walkthrough hears of no command that a lens runs, so its steps watch these keys. A key is true only
 * for a moment: one that is true already when the walkthrough opens never ticks its step.
 */
export function tickWalkthrough(step: 'hasJudged' | 'hasSolved' | 'hasStepped'): void {
  for (const value of [true, false])
    void vscode.commands.executeCommand('setContext', `slideAndSpin.${step}`, value);
}
