// npm run bench [-- NAME] [options]: docs/performance.md says what each one measures.
import { bundleTests } from './bundle-tests.mjs';
import { runWithEditor } from './editor/prepare.mjs';
import { run } from './setup.mjs';

const IN_NODE = [
  'search',
  'limits',
  'verify',
  'reader',
  'judge',
  'folder',
  'resident',
  'suite',
  'locate',
  'stepping',
];
const args = process.argv.slice(2);
const name = args[0]?.match(/^\w/) ? args.shift() : 'search';
if (![...IN_NODE, 'editor'].includes(name))
  throw new Error(`No benchmark is named ${name}; there are ${IN_NODE.join(', ')} and editor`);

run(process.execPath, ['scripts/package.mjs'], { stdio: ['ignore', 'ignore', 'inherit'] });
if (name === 'editor') {
  await bundleTests('bench', ['activation.ts']);
  for (let sample = 0; sample < 5; sample++)
    runWithEditor(['scripts/editor/run-suite.mjs', 'newest', 'build/bench/activation.js']);
  runWithEditor(['test/bench/panel.mjs']);
} else {
  await bundleTests('bench', [`${name}.ts`]);
  run(process.execPath, [`build/bench/${name}.js`, ...args]);
}
