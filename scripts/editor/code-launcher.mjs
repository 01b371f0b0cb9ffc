#!/usr/bin/env node
// Stands where desktop VS Code's executable would for `@vscode/test-electron`: runs the suite in
// code-server's extension host and exits with the suite's code.
import { format } from 'node:util';
import { startWebWorkbench } from './workbench.mjs';

const SUITE_LIMIT_MS = 600_000;
const NOISE =
  /connection token|Creating a socket|reconnection-grace|builtin extensions|Service Worker|No extension gallery|Creation of workbench/;

const args = process.argv.slice(2);
const option = (name) => args.find((arg) => arg.startsWith(`--${name}=`)).slice(name.length + 3);
const { page, remote, open, stop } = await startWebWorkbench({ editor: process.env.SUITE_EDITOR });

let finish;
const exitCode = new Promise((resolve) => (finish = resolve));
const abort = (reason) => {
  console.error(reason);
  finish(2);
};
// The workbench calls these two globals when it runs extension tests.
await page.exposeFunction('codeAutomationExit', finish);
await page.exposeFunction('codeAutomationLog', (_level, parts) => {
  const line = format(...parts);
  if (!NOISE.test(line)) console.log(line);
});
page.on('crash', () => abort('The page crashed'));
setTimeout(() => abort('The suite took too long'), SUITE_LIMIT_MS).unref();

await open(args[0], [
  ['extensionDevelopmentPath', remote(option('extensionDevelopmentPath'))],
  ['extensionTestsPath', remote(option('extensionTestsPath'))],
  ['skipWelcome', 'true'],
]);
const code = await exitCode;
await stop();
process.exit(code);
