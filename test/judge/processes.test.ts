import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { EASY } from '../../src/core/problems/best-tile';
import { withScratch } from '../../src/judge/running/scratch';
import { eventually, settlesOn } from '../support/eventually.mjs';
import { BOARD } from '../support/samples.mjs';
import { endlessSolution, isAlive, recordedIds } from '../support/solutions.mjs';
import { inTemp, scratchFolders, useOwnTemp } from '../support/temp';
import { withProgram } from '../support/builder';

/** Starts the editor's judge on an endless program, and waits until that runs. */
async function startJudge() {
  const child = fork('dist/judge.js', { execArgv: [] });
  const languages = { mine: { extensions: ['.mine'], run: [process.execPath, '{source}'] } };
  const text = endlessSolution(inTemp('ids'));
  child.send({
    type: 'run',
    request: { path: 'a.mine', text, problem: 12100, cases: EASY.parse(BOARD), languages },
  });
  try {
    await eventually(() => assert.deepEqual(recordedIds(inTemp('ids')).map(isAlive), [true, true]));
  } catch (error) {
    // A judge that is left linked keeps the whole suite from ending.
    child.disconnect();
    throw error;
  }
  return child;
}

const anotherJob = () => withScratch(async () => {});

describe('the scratch folder', () => {
  useOwnTemp();

  it('is swept once its judge has been killed, which ends the program, and nothing else is', async () => {
    const child = await startJudge();
    const [scratch] = scratchFolders();
    await anotherJob();
    const whileAlive = scratchFolders();
    child.kill('SIGKILL');
    await once(child, 'exit');
    await settlesOn(() => recordedIds(inTemp('ids')).filter(isAlive), []);
    assert.deepEqual(whileAlive, [scratch]);

    const folders = [
      scratch.replace(/-[0-9a-f]{8}-/, '-00000000-'),
      `${scratch} copy`,
      `slide-and-spin-${child.pid}-backup`,
    ];
    for (const name of folders) fs.mkdirSync(inTemp(name));
    const file = scratch.replace(/\w{6}$/, 'a_file');
    fs.writeFileSync(inTemp(file), '');
    await anotherJob();
    assert.deepEqual(scratchFolders().sort(), [...folders, file].sort());
  });

  it('is left out of a traceback, on every lane', () =>
    withProgram({ path: '내 풀이.js', text: 'let x;\nx.y;' }, async (program) => {
      const runs = Array.from({ length: program.lanes }, () => program.run('', 60_000));
      for (const { stderr } of await Promise.all(runs)) {
        assert.match(stderr, /\(내 풀이\.js:2:3\)/);
        assert.doesNotMatch(stderr, /길동|slide-and-spin-/);
      }
    }));

  // Windows cannot send these.
  if (process.platform === 'win32') return;
  for (const signal of ['SIGQUIT', 'SIGTERM']) {
    it(`goes on ${signal}, with the program`, async () => {
      const child = await startJudge();
      child.kill(signal);
      try {
        await settlesOn(() => [scratchFolders(), recordedIds(inTemp('ids')).filter(isAlive)], [[], []]);
      } finally {
        child.kill('SIGKILL');
      }
    });
  }
});
