import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { runInChild } from '../../src/extension/child/spawn';
import { runProcess } from '../../src/judge/running/process';
import { Resident } from '../../src/judge/running/resident';
import { withScratch } from '../../src/judge/running/scratch';
import { describeEnding } from '../../src/shared/wording/endings';
import { eventually, settlesOn } from '../support/eventually.mjs';
import { BOARD } from '../support/samples.mjs';
import { endlessSolution, isAlive, recordedIds } from '../support/solutions.mjs';
import { inTemp, scratchFolders, useOwnTemp } from '../support/temp';
import { withPath } from '../support/builder';
import { requestFor, runOnBoard, signal } from './support';

const PYTHON = 'C:\\tools\\python\\python.exe';
const LOOP = 'import os\nopen("ids", "w").write(str(os.getpid()))\nwhile True: pass';

/** Runs an endless loop until it is surely running, cancels it, and sees that it is gone. */
async function assertLoopEnds(run) {
  const job = new AbortController();
  const running = run({ cwd: os.tmpdir(), timeoutMs: 100_000, signal: job.signal });
  await eventually(() => assert.ok(recordedIds(inTemp('ids'))[0] > 0));
  job.abort();
  await assert.rejects(running, /cancelled/);
  await settlesOn(() => recordedIds(inTemp('ids')).filter(isAlive), []);
}
const freshLoop = (options) => runProcess([PYTHON, '-c', LOOP], options);
const residentLoop = (options) => new Resident([PYTHON, '-c', LOOP], options).run(options);

describe('processes on Windows', () => {
  useOwnTemp();

  describe('an endless loop is ended', () => {
    it('when its time is up', async () => {
      const options = { cwd: os.tmpdir(), timeoutMs: 500, signal };
      assert.equal((await freshLoop(options)).exceeded, 'time');
    });

    it('behind a batch file', async () => {
      fs.writeFileSync(inTemp('loop.py'), LOOP);
      fs.writeFileSync(inTemp('loop.bat'), '@python loop.py\r\n');
      await assertLoopEnds((options) => runProcess([inTemp('loop.bat')], options));
    });

    // Wine's own taskkill, which is tried next, fails as well.
    it('with no taskkill on the PATH', () => withPath(os.tmpdir, () => assertLoopEnds(freshLoop)));
    it('in a resident host too', () => withPath(os.tmpdir, () => assertLoopEnds(residentLoop)));

    for (const fault of ['FAILS', 'HANGS']) {
      it(`when taskkill ${fault.toLowerCase()}`, async () => {
        fs.copyFileSync('test/windows/programs/faulty-taskkill.c', inTemp('a.c'));
        const env = { ...process.env, TEMP: '.', TMP: '.' };
        execFileSync('gcc', [`-D${fault}`, '-o', 'taskkill.exe', 'a.c'], { cwd: os.tmpdir(), env });
        await withPath(os.tmpdir, () => assertLoopEnds(freshLoop));
      });
    }
  });

  it('passes words to a batch file as words', async () => {
    const words = ['two words', 'a&b', 'x|y>z', '(1)', '풀이'];
    fs.writeFileSync(
      inTemp('tool.cmd'),
      '@python -c "import sys, json; print(json.dumps(sys.argv[1:]))" %*\r\n',
    );
    const languages = { mine: { extensions: ['.mine'], run: [inTemp('tool.cmd'), '{source}', ...words] } };
    const { trial } = await runOnBoard('a.mine', '', { languages });
    assert.deepEqual(JSON.parse(trial.actual), ['main.mine', ...words]);
  });

  it('finds a batch file on the PATH by its bare name, and says when a tool is missing', async () => {
    fs.writeFileSync(inTemp('tool.bat'), '@python %1\r\n');
    const runWith = (tool) =>
      runOnBoard('a.mine', 'print(16 * int(input()))', {
        languages: { mine: { extensions: ['.mine'], run: [tool, '{source}'] } },
      });
    const { trial } = await withPath(
      (now) => `${os.tmpdir()};${now}`,
      () => runWith('tool'),
    );
    assert.equal(trial.verdict, 'accepted');
    for (const tool of ['absent', 'absent.bat'])
      await assert.rejects(runWith(tool), {
        obstacle: { code: 'missing-tool', language: 'mine', tools: [tool] },
      });
  });

  const crashes = {
    'Access violation': 'int main() { *(volatile int *)0 = 1; }',
    'Arithmetic error': 'int main() { volatile int zero = 0; return 7 / zero; }',
    Aborted: '#include <vector>\nint main() { return std::vector<int>().at(1); }',
  };
  for (const [name, text] of Object.entries(crashes)) {
    it(`names a crash: ${name}`, async () => {
      const { trial } = await runOnBoard('a.cpp', text);
      assert.equal(trial.verdict, 'runtime-error');
      assert.match(describeEnding(trial), new RegExp(`^${name}`));
    });
  }

  // Wine has an exit code of its own for a DLL that is really missing.
  it('blames the machine for the status of a missing DLL', async () => {
    const text = '#include <windows.h>\nint main() { ExitProcess(0xC0000135); }';
    const { obstacle } = await runOnBoard('a.c', text).catch((error) => error);
    assert.match(obstacle.reason, /needs a DLL.*0xC0000135/);
  });

  it('keeps the result when the scratch folder is busy', async () => {
    let holder;
    const result = await withScratch(async (cwd) => {
      holder = spawn(PYTHON, ['-c', 'held = open("held", "w"); print(flush=True); input()'], { cwd });
      await once(holder.stdout, 'data');
      return 'verdict';
    });
    const left = scratchFolders().length;
    holder.kill();
    await once(holder, 'exit');
    assert.deepEqual([result, left], ['verdict', 1]);
  });

  describe('forked as the editor does it', () => {
    const fork = (request, jobSignal = signal) =>
      runInChild(path.resolve('dist/judge.js'), { type: 'run', request }, jobSignal, () => {});

    it('gives a program its whole input, and no console window', async () => {
      const { run } = await fork(
        requestFor('a.c', fs.readFileSync('test/windows/programs/console.c', 'utf8')),
      );
      assert.equal(run.trial.actual, `pipe none ${run.trial.input.length}`);
      assert.equal(run.trial.input.trim(), BOARD.trim());
      assert.deepEqual(scratchFolders(), []);
    });

    it('leaves no process and no folder after a cancel', async () => {
      const job = new AbortController();
      const languages = { mine: { extensions: ['.mine'], run: ['node', '{source}'] } };
      const outcome = fork(requestFor('a.mine', endlessSolution(inTemp('ids')), { languages }), job.signal);
      await eventually(() => assert.deepEqual(recordedIds(inTemp('ids')).map(isAlive), [true, true]));
      job.abort();
      assert.deepEqual([await outcome, scratchFolders()], [{ type: 'cancelled' }, []]);
      await settlesOn(() => recordedIds(inTemp('ids')).filter(isAlive), []);
    });
  });
});
