import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { EASY } from '../../src/core/problems/best-tile';
import { runOnce } from '../../src/judge/jobs/try-inputs';
import { machineFaultIn, obstacleToBuilding } from '../../src/judge/running/machine-faults';
import { runProcess } from '../../src/judge/running/process';
import { withScratch } from '../../src/judge/running/scratch';
import { BOARD } from '../support/samples.mjs';
import { useOwnTemp } from '../support/temp';
import { withPath } from '../support/builder';

const { signal } = new AbortController();
const runC = (setting?, text = 'int main() { return 0; }') =>
  runOnce(
    { path: 'a.c', text, problem: 12100, cases: EASY.parse(BOARD), languages: setting && { c: setting } },
    { signal, onEvent() {} },
  );
const builtBy = (script) => runC({ compile: ['sh', '-c', script] });

async function assertFault(job, reason) {
  const { obstacle } = await job.then(assert.fail, (error) => error);
  assert.equal(obstacle?.code, 'machine-fault');
  assert.match(obstacle.reason, reason);
}

describe('a fault of the machine is no verdict', () => {
  useOwnTemp();

  it('a temporary folder that is missing', async () => {
    fs.rmdirSync(os.tmpdir());
    await assertFault(runC(), /is missing or cannot be written.*ENOENT/);
  });

  it('a build that takes too long', async () => {
    const endless = [process.execPath, '-e', 'setInterval(() => {}, 1000)'];
    const result = await runProcess(endless, { cwd: os.tmpdir(), timeoutMs: 200, signal });
    assert.match(obstacleToBuilding(result, 'c', 'gcc').reason, /did not finish in \d+ s.*gcc/);
  });

  it('but a program that quotes one is the user’s', async () => {
    const { compiler } = await runC(undefined, 'int main() {\nputs("write: No space left on device") }');
    assert.equal(compiler.errors[0].line, 2);
    assert.equal(machineFaultIn('a.c:1:10: fatal error: ld: No such file or directory'), undefined);
  });

  // These faults are made with Linux's devices and tools.
  if (process.platform !== 'linux') return;

  it('a temporary folder that cannot be written', async () => {
    process.env.TMPDIR = '/sys';
    await assertFault(runC(), /\/sys is missing or cannot be written/);
  });

  it('a scratch folder that is removed in the middle', () =>
    assertFault(builtBy('rm -r "$(dirname "$PWD")"'), /is missing/));

  it('a disk that is full, for the judge or for the compiler', async () => {
    await assertFault(
      withScratch(() => fs.promises.writeFile('/dev/full', 'input')),
      /is full.*ENOSPC/,
    );
    await assertFault(builtBy('LC_ALL=C gcc -S -o - main.c > /dev/full'), /is full.*No space left/);
  });

  // The system refuses it with the same error as under `noexec`, which only root can mount.
  it('a built program that may not be run', () =>
    assertFault(builtBy('gcc -o main main.c && chmod -x main'), /noexec/));

  for (const [absent, present] of [
    ['as', 'ld'],
    ['ld', 'as'],
  ]) {
    it(`gcc without ${absent}`, async () => {
      for (const tool of ['gcc', present]) {
        const file = execFileSync('sh', ['-c', `command -v ${tool}`], { encoding: 'utf8' }).trim();
        fs.symlinkSync(file, path.join(os.tmpdir(), tool));
      }
      await assertFault(withPath(os.tmpdir, runC), new RegExp(`A part of the compiler.*\\b${absent}\\b`));
    });
  }

  it('a compiler that is killed, or whose part is', async () => {
    const result = await runProcess(['sh', '-c', 'kill -9 $$'], {
      cwd: os.tmpdir(),
      timeoutMs: 60_000,
      signal,
    });
    assert.match(obstacleToBuilding(result, 'c', 'gcc').reason, /was killed/);
    await assertFault(runC({ compile: ['gcc', '-wrapper', 'sh,-c,kill -9 $$', '{source}'] }), /was killed/);
  });

  it('no descriptors to start a process with', async () => {
    const limit = (...words) =>
      execFileSync('prlimit', ['--pid', String(process.pid), ...words], { encoding: 'utf8' });
    const before = limit('--nofile', '--output=SOFT', '--noheadings').trim();
    const held = [];
    limit('--nofile=200:');
    try {
      const starved = withScratch(async (cwd) => {
        assert.throws(() => {
          for (;;) held.push(fs.openSync('/dev/null', 'r'));
        }, /EMFILE/);
        return runProcess(['true'], { cwd, timeoutMs: 60_000, signal });
      });
      await assertFault(starved, /have run out.*spawn true EMFILE/);
    } finally {
      for (const descriptor of held) fs.closeSync(descriptor);
      limit(`--nofile=${before}:`);
    }
  });
});
