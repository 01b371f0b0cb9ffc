// The mistake and the stage of a one-move program, from real runs of it.
import assert from 'node:assert/strict';
import { pushCase } from '../solutions/push/cases.mjs';
import { judgeUntilRepair } from '../support/staging';

describe('a wrong one-move program', () => {
  it('is shown its own row, on the fewest and smallest tiles', async () => {
    const { diagnosis, where } = await judgeUntilRepair(pushCase('c-pointer-merges-again'));
    const [{ example, checks }] = where.faults;
    const tiles = (row) => row.filter(Boolean).sort();
    assert.deepEqual([diagnosis.mistake, where.faults[0]?.part], ['chain-merge', 'rules']);
    assert.deepEqual([example.kind, checks.length], ['wrong-row', 4]);
    assert.deepEqual([example.before, example.own, example.right].map(tiles), [[2, 2, 4], [8], [4, 4]]);
  });

  const expected = {
    'c-pointer-read-by-column': [undefined, 'input'],
    'c-pointer-prints-the-input': [undefined, 'score'],
    'py-rotation-printed-by-column': ['board-left-turned', 'score'],
    'py-rotation-turned-clockwise': ['directions-mixed-up', 'rules'],
    'cpp-queue-int-tile': ['tile-overflow', 'rules'],
  };
  for (const [name, found] of Object.entries(expected))
    it(`${name} gets the mistake ${found[0]} and the stage ${found[1]}`, async () => {
      const { diagnosis, where } = await judgeUntilRepair(pushCase(name));
      assert.deepEqual([diagnosis?.mistake, where?.faults[0]?.part], found);
    });
});
