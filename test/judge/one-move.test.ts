// The mistake and the stage of a one-move program, from real runs of it.
import assert from 'node:assert/strict';
import { move } from '../../src/core/tiles/move';
import { pushCase } from '../solutions/push/cases.mjs';
import { judgeUntilRepair } from '../support/staging';

describe('a wrong one-move program', () => {
  it('is shown its own board, on the fewest and smallest tiles', async () => {
    const { diagnosis, where } = await judgeUntilRepair(pushCase('c-pointer-merges-again'));
    const { before, own, right, direction } = where.faults[0].example;
    const tiles = (board) => board.flat().filter(Boolean).sort();
    assert.deepEqual([diagnosis.mistake, where.faults[0]?.part], ['chain-merge', 'rules']);
    assert.deepEqual([tiles(before), tiles(own), right], [[2, 2, 4], [8], move(before, direction).after]);
  });

  const expected = {
    'c-pointer-read-by-column': [undefined, 'input'],
    'c-pointer-prints-the-input': [undefined, 'score'],
    'py-rotation-printed-by-column': ['board-left-turned', 'score'],
    'py-rotation-turned-clockwise': ['directions-mixed-up', undefined],
    'cpp-queue-int-tile': ['tile-overflow', 'rules'],
  };
  for (const [name, found] of Object.entries(expected))
    it(`${name} gets the mistake ${found[0]} and the stage ${found[1]}`, async () => {
      const { diagnosis, where } = await judgeUntilRepair(pushCase(name));
      assert.deepEqual([diagnosis?.mistake, where?.faults[0]?.part], found);
    });
});
