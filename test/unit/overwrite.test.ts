import assert from 'node:assert/strict';
import fs from 'node:fs';
import { overwrite } from '../../src/judge/running/overwrite';
import { inTemp, useOwnTemp } from '../support/temp';

describe('overwriting a file', () => {
  useOwnTemp();

  it('leaves nothing of what it held', () => {
    for (const text of ['2\n2 2\n0 0\n', '보드', '', 'a longer text than all before']) {
      overwrite(inTemp('input.txt'), text);
      assert.equal(fs.readFileSync(inTemp('input.txt'), 'utf8'), text);
    }
  });
});
