import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DIRECTIONS, tileAt } from '../../src/core/tiles/board';
import { lineage, winningCell } from '../../src/core/tiles/lineage';
import { move, playMoves, pushLine } from '../../src/core/tiles/move';
import { readSequence } from '../../src/core/tiles/sequence';
import { boards, holds } from '../support/arbitraries';

const sum = (values) => values.reduce((a, b) => a + b, 0);
const directions = fc.constantFrom(...DIRECTIONS);

describe('a 2048 move', () => {
  const lines = {
    'merges across a gap': [
      [2, 0, 2, 4],
      [4, 4],
    ],
    'merges the two of three nearest the wall': [
      [2, 2, 2, 0],
      [4, 2],
    ],
    'merges four into two': [
      [2, 2, 2, 2],
      [4, 4],
    ],
    'does not merge a new tile again': [
      [4, 2, 2, 0],
      [4, 4],
    ],
    'does not merge past another tile': [
      [2, 4, 2, 0],
      [2, 4, 2],
    ],
  };
  for (const [name, [line, pushed]] of Object.entries(lines)) {
    it(name, () =>
      assert.deepEqual(
        pushLine(line).map(({ value }) => value),
        pushed,
      ),
    );
  }

  it('goes the way it is named', () => {
    const after = DIRECTIONS.map((direction) =>
      move(
        [
          [0, 0, 0],
          [0, 2, 0],
          [0, 0, 0],
        ],
        direction,
      )
        .after.flat()
        .indexOf(2),
    );
    assert.deepEqual(after, [3, 5, 1, 7]);
  });

  it('accounts for every tile exactly once', () =>
    holds(200, boards(1, 8), directions, (board, direction) => {
      const { after, landings } = move(board, direction);
      const sources = [...landings.values()].flatMap(({ from }) => from).sort((a, b) => a - b);
      assert.deepEqual(
        sources,
        board.flat().flatMap((tile, cell) => (tile ? [cell] : [])),
      );
      for (const [cell, { from }] of landings)
        assert.equal(tileAt(after, cell), sum(from.map((source) => tileAt(board, source))));
    }));
});

describe('lineage', () => {
  it('adds up to the followed tile at every step before it', () =>
    holds(100, boards(2, 6), fc.array(directions, { minLength: 1, maxLength: 8 }), (board, line) => {
      const moves = playMoves(board, line);
      const states = [board, ...moves.map(({ after }) => after)];
      const cell = winningCell(states.at(-1));
      const totals = lineage(moves, moves.length, cell).map((cells, step) =>
        sum(cells.map((each) => tileAt(states[step], each))),
      );
      assert.deepEqual(
        totals,
        states.map(() => tileAt(states.at(-1), cell)),
      );
    }));

  it('follows a tile forwards into what it becomes', () => {
    assert.deepEqual(
      lineage(
        playMoves(
          [
            [0, 2],
            [4, 2],
          ],
          ['D', 'L'],
        ),
        0,
        1,
      ),
      [[1], [3], [2]],
    );
  });
});

describe('a pasted sequence', () => {
  for (const text of [
    'LUDR',
    'l u d r',
    '←↑↓→',
    '⬅️⬆️⬇️➡️',
    '좌상하우',
    'left -> up -> down -> right',
    '왼쪽, 위, 아래, 오른쪽',
  ]) {
    it(`reads ${text}`, () => assert.deepEqual(readSequence(text), { moves: ['L', 'U', 'D', 'R'] }));
  }
  it('names what is not a move', () => assert.deepEqual(readSequence('LUx'), { unknown: 'x', place: 3 }));
});
