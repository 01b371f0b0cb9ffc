// The literals here are what released versions stored. They must keep opening.
import assert from 'node:assert/strict';
import { isSavedPanel } from '../../src/shared/stored/panel';
import { readRemembered } from '../../src/shared/stored/solutions';

describe('stored data', () => {
  const panel = {
    version: 1,
    case: { uri: 'file:///a.txt', name: 'a.txt', line: 0, input: '1\n2\n', problem: 12094, limit: 10 },
    step: 0,
    speed: 1,
  };
  const remembered = {
    version: 1,
    solutions: { 'file:///a.py': { problem: 12100, counterexample: '1\n2\n' } },
  };

  it('of version 1 opens whole', () => {
    assert.equal(isSavedPanel(panel), true);
    assert.deepEqual(readRemembered(remembered), remembered);
  });

  it('of a damaged panel is not trusted', () => {
    const damaged = [
      null,
      'text',
      { ...panel, version: 2 },
      { ...panel, step: -1 },
      { ...panel, case: null },
      { ...panel, case: { ...panel.case, limit: 99 } },
    ];
    assert.deepEqual(damaged.filter(isSavedPanel), []);
  });

  it('of solutions keeps what is sound, and leaves a later version alone', () => {
    const { solutions } = readRemembered({
      version: 1,
      solutions: { a: { problem: 1, counterexample: '1\n2\n' }, b: null },
    });
    assert.deepEqual(solutions.a, { problem: undefined, counterexample: '1\n2\n' });
    assert.deepEqual(readRemembered(7).solutions, {});
    assert.equal(readRemembered({ version: 2 }), undefined);
  });
});
