import { installChromium, runOffline } from './browser.mjs';
import { EDITORS, codeServerCommand, usesCodeServer } from './code-server.mjs';
import { run } from '../setup.mjs';

/** Installs the browser and editors, then returns the function that runs Node scripts that use them. */
export function prepareEditors() {
  installChromium();
  // The desktop editor is downloaded on first use, so it needs the network.
  if (!usesCodeServer()) return (args) => run(process.execPath, args);
  for (const editor of Object.keys(EDITORS)) codeServerCommand(editor);
  return runOffline;
}
