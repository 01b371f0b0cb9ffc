import assert from 'node:assert/strict';
import { watched } from '../../src/judge/languages/java/watch';
import { outline, valuesAtExit, watch } from '../support/probes';

describe('a watched Java program', () => {
  it('builds and prints the same, whatever its control flow and line endings', async () => {
    const { printed, points } = await watch(watched, 'Flow.java', {
      edit: (text) => text.replaceAll('\n', '\r\n'),
    });
    assert.equal(printed, '3elsecaught 1[]4332');
    assert.deepEqual(valuesAtExit(points, 'chosen'), { late: [1], early: [1], 칸: [1, 2] });
  });

  it('may use records, patterns and switch expressions, and runs on when the trace is full', async () => {
    const { printed, isComplete } = await watch(watched, 'Newer.java', { bytes: 60 });
    assert.deepEqual([printed, isComplete], ['onesum3', false]);
  });

  it('shows collections of numbers, cut to size, and starts no class', async () => {
    const { printed, points } = await watch(watched, 'Values.java');
    assert.equal(printed, '');
    assert.deepEqual(valuesAtExit(points, 'work'), {
      'this.own': [4],
      'Values.letters': [48, 49],
      'Values.shadowed': [1],
      'gears.teeth': [null, [0, 1]],
      'gears.top': [null, 2],
      'one.teeth': [0, 1],
      shadowed: [2],
      wide: [[1, 2, 3], null, [5]],
      flags: [1, 0],
      texts: ['10', null],
      poles: 'NS',
      lone: [1, 2, 0, 0, 0, 0, 0, 0, 0],
      return: [8],
    });
  });

  it('is followed into a thread, past an exception and up to System.exit', async () => {
    const { printed, points, isComplete } = await watch(watched, 'Calls.java');
    assert.deepEqual([printed, isComplete], ['3', true]);
    const solving = points.slice(points.findIndex(({ call }) => call.name === 'solve') + 1);
    assert.deepEqual(solving.map(outline), [
      'entry fail 4 [9] 0',
      'exit fail 6 [5] 0',
      'step solve 9 [9] 1',
      'step solve 9 [] 1',
      'step solve 11 [10,11] 2',
      'step solve 11 [11] 3',
      'step solve 10 [] 3',
      'step solve 12 [12] 3',
      'exit solve 13 [13] 3',
      'step top 13 [] 3',
    ]);
  });
});
