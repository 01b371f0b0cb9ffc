// npm test [-- unit|extension|ui [mocha options]]: every suite, or one.
import fs from 'node:fs';
import { installDependencies, run } from './setup.mjs';

const MOCHA = ['node_modules/mocha/bin/mocha.js', '--forbid-only', '--forbid-pending', '--fail-zero'];
const [only, ...mochaOptions] = process.argv.slice(2);

installDependencies();
const { bundleTests } = await import('./bundle-tests.mjs');
const { prepareEditors } = await import('./editor/prepare.mjs');

async function bundleSuite(folder) {
  const files = fs.readdirSync(`test/${folder}`).filter((file) => /\.test\.ts$|^index\.ts$/.test(file));
  fs.rmSync(`build/${folder}`, { recursive: true, force: true });
  await bundleTests(folder, files);
}

const suites = {
  async unit() {
    await bundleSuite('unit');
    run(process.execPath, [
      '--enable-source-maps',
      ...MOCHA,
      '--timeout',
      '120000',
      'build/unit',
      ...mochaOptions,
    ]);
  },
  async extension() {
    await bundleSuite('extension');
    const runWithEditor = prepareEditors();
    for (const editor of ['newest', 'oldest'])
      runWithEditor(['scripts/editor/run-suite.mjs', editor, 'build/extension/index.js']);
  },
  ui() {
    prepareEditors()([...MOCHA, '--exit', '--timeout', '180000', 'test/ui/*.test.mjs', ...mochaOptions]);
  },
};

if (only && !suites[only])
  throw new Error(`No suite is named ${only}; there are ${Object.keys(suites).join(', ')}`);
run(process.execPath, ['scripts/package.mjs']);
for (const name of only ? [only] : Object.keys(suites)) await suites[name]();
