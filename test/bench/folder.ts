// Ten mixed solutions: `judge FOLDER`, beside a loop that gives them one by one to an earlier commit.
//   --against COMMIT
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { writeFiles } from '../../scripts/editor/profile.mjs';
import { locateCases } from '../solutions/locate/cases.mjs';
import { buildEarlier, scratchFolder } from './earlier';
import { rounded, timed } from './measure.mjs';

/** Half are right. Each of the others has the first bug that is listed for its program. */
const NAMES = [
  'c-plan-array-right',
  'cpp-deque-recursion-read-backwards',
  'cpp-switch-hard-right',
  'cpp-vector-bfs-read-into-copy',
  'java-gear-objects-right',
  'java-sequences-boxed-comparison',
  'js-readline-right',
  'py-four-variables-third-skips-second',
  'py-four-ways-right',
  'py-queue-backup-shared-backup',
];

const { values } = parseArgs({ options: { against: { type: 'string', default: '218fc8a' } } });
const cwd = scratchFolder();
const solutions = NAMES.map((name) => {
  const { file, problem, text, verdict } = locateCases(false).find((each) => each.name === name);
  return { name, text, verdict, file: path.join(name, String(problem), file) };
});
writeFiles(cwd, Object.fromEntries(solutions.map(({ file, text }) => [file, text])));

function judge(dist, target) {
  const words = [path.resolve(dist, 'cli.js'), 'judge', '--json', target];
  const { value, ms } = timed(() => spawnSync(process.execPath, words, { cwd, encoding: 'utf8' }));
  assert.notEqual(value.status, 2, value.stdout + value.stderr);
  return { rows: value.stdout.trim().split('\n').map(JSON.parse), seconds: ms / 1000 };
}

const earlier = buildEarlier(values.against);
const loop = solutions.map(({ file }) => judge(earlier, file));
const folder = judge('dist', '.');
console.table(
  solutions.map(({ name }, index) => ({
    solution: name,
    verdict: folder.rows[index].verdict,
    [`verdict of ${values.against}`]: loop[index].rows[0].verdict,
    'its time, s': rounded(loop[index].seconds),
  })),
);
assert.deepEqual(
  folder.rows.map(({ file, verdict }) => [file, verdict]),
  solutions.map(({ file, verdict }) => [file, verdict]),
);
const loopSeconds = loop.reduce((sum, { seconds }) => sum + seconds, 0);
console.table({
  [`${os.cpus().length} cores`]: {
    'loop, s': rounded(loopSeconds),
    'folder, s': rounded(folder.seconds),
    'folder ÷ loop': rounded(folder.seconds / loopSeconds, 2),
  },
});
