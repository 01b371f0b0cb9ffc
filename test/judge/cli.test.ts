import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { cSolution } from '../support/solutions.mjs';

describe('the judge command', () => {
  let cwd;
  before(() => {
    cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'cli-'));
    fs.writeFileSync(path.join(cwd, '14891.c'), cSolution(14891));
    fs.writeFileSync(path.join(cwd, 'a.c'), cSolution(14891, 'poles-swapped'));
  });
  after(() => fs.rmSync(cwd, { recursive: true }));

  const judge = (...args) =>
    spawnSync(process.execPath, [path.resolve('dist/cli.js'), 'judge', ...args], { cwd, encoding: 'utf8' });

  it('exits with 0 for a right solution', () => {
    const { status, stdout } = judge('14891.c');
    assert.equal(status, 0);
    assert.match(stdout, /^Accepted \(problem 14891, .+\)\n/);
  });

  it('exits with 1 for a wrong one, in JSON or in text', () => {
    const { status, stdout } = judge('--json', '--problem', '14891', 'a.c');
    const { verdict, expected, actual, mistakes, where } = JSON.parse(stdout);
    assert.deepEqual(
      [status, verdict, expected, actual.trim(), mistakes],
      [1, 'wrong-answer', 0, '15', ['poles-swapped']],
    );
    assert.ok(Array.isArray(where.lines));
    assert.match(
      judge('--problem', '14891', 'a.c').stdout,
      /^Wrong answer[^]*Likely mistake:\nN is scored[^]*Where it goes wrong:/,
    );
  });

  it('exits with 2 if nothing names the problem', () => {
    const { status, stderr } = judge('a.c');
    assert.deepEqual([status, stderr.includes('--problem')], [2, true]);
  });
});
