// Runs a bundled suite in a real extension host: run-suite.mjs newest|oldest SUITE [TEST...] [-g PATTERN] [-f TEXT] [-i] [-b]
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { runTests } from '@vscode/test-electron';
import { EDITORS, usesCodeServer } from './code-server.mjs';
import { createProfile } from './profile.mjs';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  // As Mocha names them.
  options: {
    grep: { type: 'string', short: 'g' },
    fgrep: { type: 'string', short: 'f' },
    invert: { type: 'boolean', short: 'i' },
    bail: { type: 'boolean', short: 'b' },
  },
});
const [editor, suite, ...tests] = positionals;
const files = tests.map((test) => path.resolve(test));
const home = createProfile();
const workspace = path.join(home, 'workspace');
const resultFile = path.join(home, 'result.json');
fs.mkdirSync(workspace);

await runTests({
  ...(usesCodeServer()
    ? { vscodeExecutablePath: path.join(import.meta.dirname, 'code-launcher.mjs') }
    : { version: EDITORS[editor].desktop }),
  extensionDevelopmentPath: process.cwd(),
  extensionTestsPath: path.resolve(suite),
  launchArgs: [workspace, `--user-data-dir=${home}/data`],
  extensionTestsEnv: {
    RESULT_FILE: resultFile,
    SUITE_EDITOR: editor,
    SUITE_TESTS: JSON.stringify({ files, options }),
  },
}).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});

// A dead extension host makes VS Code exit with 0, so the suite's own word is required.
const stats = fs.existsSync(resultFile) ? JSON.parse(fs.readFileSync(resultFile, 'utf8')) : undefined;
console.log(
  stats
    ? `${editor}: ${stats.passes} passed, ${stats.failures} failed, ${stats.pending} skipped`
    : 'The suite did not finish',
);
if (!stats?.passes || stats.failures || stats.pending) process.exitCode = 1;
