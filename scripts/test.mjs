// npm test [-- SUITE [mocha options]]: one suite, or all those that need no Debian.
import fs from 'node:fs';
import { installDependencies, run } from './setup.mjs';

const MOCHA = ['node_modules/mocha/bin/mocha.js', '--forbid-only', '--forbid-pending', '--fail-zero'];
const [only, ...mochaOptions] = process.argv.slice(2);

installDependencies();
const { bundleTests } = await import('./bundle-tests.mjs');

async function bundleSuite(folder) {
  const files = fs.readdirSync(`test/${folder}`).filter((file) => /\.test\.ts$|^index\.ts$/.test(file));
  fs.rmSync(`build/${folder}`, { recursive: true, force: true });
  await bundleTests(folder, files);
}

async function runInNode(folder) {
  await bundleSuite(folder);
  run(process.execPath, [
    '--enable-source-maps',
    ...MOCHA,
    '--timeout',
    '120000',
    `build/${folder}`,
    ...mochaOptions,
  ]);
}

async function prepareEditors() {
  return (await import('./editor/prepare.mjs')).prepareEditors();
}

const suites = {
  unit: () => runInNode('unit'),
  judge: () => runInNode('judge'),
  async extension() {
    await bundleSuite('extension');
    const runWithEditor = await prepareEditors();
    for (const editor of ['newest', 'oldest'])
      runWithEditor(['scripts/editor/run-suite.mjs', editor, 'build/extension/index.js']);
  },
  async ui() {
    const runWithEditor = await prepareEditors();
    runWithEditor([...MOCHA, '--exit', '--timeout', '180000', 'test/ui/*.test.mjs', ...mochaOptions]);
  },
};

/** These install programs on Debian, so they run only by name. */
const suitesByName = {
  ...suites,
  async toolchains() {
    Object.assign(process.env, (await import('./toolchains.mjs')).installToolchains());
    await runInNode('toolchains');
  },
  async windows() {
    await (await import('./windows/install.mjs')).installWindows();
    await bundleSuite('windows');
    const { runOnWindows } = await import('./windows/wine.mjs');
    const mocha = [...MOCHA, '--timeout', '120000', 'build/windows', ...mochaOptions];
    process.exitCode = await runOnWindows(['node', ...mocha]);
  },
};

if (only && !suitesByName[only])
  throw new Error(`No suite is named ${only}; there are ${Object.keys(suitesByName).join(', ')}`);
const needsEditor = [undefined, 'extension', 'ui'].includes(only);
run(process.execPath, [needsEditor ? 'scripts/package.mjs' : 'scripts/build.mjs']);
for (const name of only ? [only] : Object.keys(suites)) await suitesByName[name]();
