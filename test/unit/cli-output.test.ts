import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { CLI, environment, useCli } from '../support/cli';
import { ENDLESS_BOARD, FOUR_GEARS } from '../support/samples.mjs';

describe('the command line’s output', () => {
  const { cli, file, folder } = useCli();

  function writingTo(target, flags, args) {
    const stdout = fs.openSync(target, flags);
    const { status, stderr } = cli(args, FOUR_GEARS, { stdio: ['pipe', stdout, 'pipe'] });
    fs.closeSync(stdout);
    return [status, stderr];
  }

  it('fails if it cannot be written', () => {
    const [status, stderr] = writingTo(path.join(folder(), file('read-only', '')), 'r', 'solve');
    assert.equal(status, 2);
    assert.match(stderr, /^slide-and-spin: cannot write the output: .+\n$/);
  });

  if (process.platform === 'linux')
    for (const args of ['solve', '--help'])
      it(`says that the disk is full for "${args}"`, () =>
        assert.deepEqual(writingTo('/dev/full', 'w', args), [
          2,
          'slide-and-spin: cannot write the output: the disk is full\n',
        ]));

  it('stops quietly at a closed pipe, and solves no more', async () => {
    const child = spawn(process.execPath, [CLI, 'solve', '--moves', '30'], {
      env: environment(),
      timeout: 60_000,
    });
    child.stdout.destroy();
    child.stdin.end(`1\n2\n\n${ENDLESS_BOARD}`);
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    assert.deepEqual([status, stderr], [0, '']);
  });
});
