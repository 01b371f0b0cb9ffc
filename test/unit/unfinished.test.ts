// What is said where too little is known.
import assert from 'node:assert/strict';
import { solve } from '../../src/core/solve';
import { readPrintedBoards } from '../../src/core/trace/read-trace';
import { findUnchanged } from '../../src/core/trace/unchanged';
import { describeNoMove } from '../../src/shared/wording/steps';
import { describeLack } from '../../src/shared/wording/where';

describe('a search that was stopped', () => {
  it('does not say that there is no line or fix', () => {
    for (const suspects of [[], [{ line: 1, reason: { code: 'calls-crash' } }]]) {
      const where = { faults: [{ part: 'rules', checks: [] }], suspects };
      assert.match(describeLack({ where }), /^No .* was found/);
      assert.match(describeLack({ where: { ...where, isUnfinished: true } }), /was stopped/);
    }
  });

  it('does not say that there is no larger tile', () => {
    const solved = solve({ kind: 'tiles', problem: 12094, board: [[2]], limit: 0 });
    assert.match(describeNoMove(solved), /^No move is needed/);
    assert.match(describeNoMove({ ...solved, limit: 30 }), /before the search was stopped/);
  });
});

describe('a printed board that has not changed', () => {
  const [input, left, stuck] = ['2 2\n2 8\n', '4 0\n2 8\n', '2 4\n8 16\n'];
  const unchanged = (...boards) => {
    const read = (text) => readPrintedBoards(text, 2).states;
    const found = findUnchanged(read(input)[0].rows, read(boards.join('\n')));
    return found && [found.line, [...found.idleMoves].sort().join('')];
  };

  it('is named, with the moves for which that is right', () =>
    assert.deepEqual(
      [unchanged(input), unchanged(input, input), unchanged(left, left), unchanged(left, left, input, input)],
      [
        [1, ''],
        [4, ''],
        [4, 'DL'],
        [10, ''],
      ],
    ));

  it('is no doubt on top of a trace, or where no move changes it', () =>
    assert.deepEqual([unchanged(input, left), unchanged(stuck, stuck)], [undefined, undefined]));
});
