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

  it('judges a solution that names no problem by the format that it answers, and says so', () => {
    fs.copyFileSync('test/solutions/push/pointer.c', path.join(cwd, 'b.c'));
    const { status, stdout, stderr } = judge('--json', 'b.c');
    assert.deepEqual([status, JSON.parse(stdout).problem], [0, 'codetree-one-trial']);
    assert.match(stderr, /^b\.c names no problem.*Codetree/);
  });

  it('exits with 2, and lists the problems, if its answers do not say either', () => {
    fs.writeFileSync(path.join(cwd, 'c.c'), 'int main(void) { return 0; }');
    const { status, stdout, stderr } = judge('c.c');
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, /Pass --problem[^]*swea-6109/);
  });
});
