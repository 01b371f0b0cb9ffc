import { installChromium, offlineCommand } from './browser.mjs';
import { EDITORS, codeServerCommand, usesCodeServer } from './code-server.mjs';
import { run } from '../setup.mjs';

/** Installs the browser and editors, then returns what makes a command of a Node script that uses them. */
export function prepareEditors() {
  installChromium();
  // The desktop editor is downloaded on first use, so it needs the network.
  if (!usesCodeServer()) return (args) => [process.execPath, ...args];
  for (const editor of Object.keys(EDITORS)) codeServerCommand(editor);
  return offlineCommand;
}

export function runWithEditor(args) {
  const [program, ...words] = prepareEditors()(args);
  run(program, words);
}
