// Gears programs, whose runs are short: starting a process under Wine is slow enough.
import assert from 'node:assert/strict';
import { judge } from '../../src/judge/jobs/judge';
import { locateCases } from '../solutions/locate/cases.mjs';
import { itRecordsAlike } from '../support/recording';
import { judgeUntilRepair } from '../support/staging';
import { signal } from './support';

const planted = (name) => locateCases(false).find((each) => each.name === name);

describe('a record, on Windows', itRecordsAlike);

describe('the faulty line, on Windows', () => {
  const names = [
    'py-four-variables-third-skips-second',
    'c-plan-array-last-plan-kept',
    'cpp-deque-recursion-contacts-swapped',
    'java-gear-objects-turns-backwards',
    'js-gear-strings-one-hop',
  ];
  for (const name of names) {
    it(`shows the wrong turn of ${name}`, async function () {
      this.timeout(300_000);
      const { where } = await judgeUntilRepair(planted(name));
      assert.deepEqual([where.faults[0]?.part, where.faults[0].example.kind], ['rules', 'wrong-turn']);
    });
  }

  it('finds the line and its fix', async function () {
    this.timeout(300_000);
    const { file, problem, text, lines } = planted('py-four-variables-six-points');
    const { where, fix } = await judge({ path: file, problem, text }, { signal, onEvent() {} });
    assert.deepEqual(
      [where.faults[0]?.part, where.suspects[0].line, fix.changes[0].line],
      ['score', lines[0], lines[0]],
    );
  });
});
