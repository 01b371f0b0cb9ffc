import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { watched } from '../../src/judge/languages/javascript/watch';
import { outline, valuesAtExit, watch } from '../support/probes';

describe('a watched JavaScript program', () => {
  const original = () => String(execFileSync(process.execPath, ['test/solutions/watch/flow.cjs'])).trim();

  for (const ending of ['\n', '\r\n'])
    it(`prints the same with no semicolons and ${JSON.stringify(ending)}`, async () => {
      const { printed, points } = await watch(watched, 'flow.cjs', {
        edit: (text) => text.replaceAll('\n', ending),
      });
      assert.equal(printed, original());
      assert.deepEqual(valuesAtExit(points, 'sum').return, [2]);
    });

  it('runs on when the trace is full', async () => {
    const { printed, isComplete } = await watch(watched, 'flow.cjs', { bytes: 300 });
    assert.deepEqual([printed, isComplete], [original(), false]);
  });

  it('shows collections of numbers, cut to size', async () => {
    const { points } = await watch(watched, 'values.cjs');
    assert.deepEqual(valuesAtExit(points, 'work'), {
      'this.#typed': [4],
      'this.letters': ['0', 'N', null],
      'gears.teeth': [null, [0, 1]],
      'gears.top': [null, 2],
      'one.teeth': [0, 1],
      wide: [[1, 2, 3], null, [5]],
      flags: [1, 0],
      poles: 'NS',
      byNumber: [[1], [0]],
      lone: [1, 2, 0, 0, 0, 0, 0, 0, 0],
      return: [8],
    });
  });

  it('is followed into a listener, past an exception, through forEach and up to process.exit', async () => {
    const { printed, points } = await watch(watched, 'calls.cjs');
    assert.equal(printed, '3');
    assert.deepEqual(points.map(outline), [
      'step top 1 [1] 0',
      'step top 5 [5] 0',
      'entry anonymous 5 [] 0',
      'entry fail 2 [6] 0',
      'exit fail 4 [3] undefined',
      'step anonymous 6 [6] 1',
      'step anonymous 6 [] 1',
      'step anonymous 8 [7,8] 2',
      'step anonymous 8 [8] 3',
      'step anonymous 7 [] 3',
      'step anonymous 10 [10] 3',
      'exit anonymous 11 [11] 3',
      'step top 11 [] 3',
    ]);
  });

  it('may be an ES module that awaits its input', async () => {
    const { printed, points } = await watch(watched, 'module.mjs', { input: '1\n2\n' });
    assert.equal(printed, '2');
    const rows = points.filter(({ line }) => line === 6).map(({ values }) => values.get('rows'));
    assert.deepEqual(rows, [[[1]], [[1], [2]]]);
  });
});
