// My trace never blames what a right program prints, and still catches a wrong one.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { solveGears } from '../../src/core/solve-gears';
import { writeGear } from '../../src/core/gears/train';
import { taskFor } from '../../src/core/task';
import { DIRECTIONS, transposed } from '../../src/core/tiles/board';
import { move } from '../../src/core/tiles/move';
import { checkBoardTrace } from '../../src/core/trace/check-boards';
import { checkTrains } from '../../src/core/trace/check-trains';
import { readPrintedTrains } from '../../src/core/trace/read-trace';
import { boards, gearTasks, holds } from '../support/arbitraries';
import { turnStrings } from '../support/oracle';

const boardOf = (text) => text.split('/').map((row) => row.split(' ').map(Number));
const rotate = (board) => transposed([...board].reverse());
const left = (board) => move(board, 'L').after;
const filled = (tiles, row) => row.map((_, place) => tiles[place] ?? 0);
const slide = (board) => board.map((row) => filled(row.filter(Boolean), row));
const mergeInPlace = (board) =>
  board.map((row) => {
    const cells = [...row];
    for (let place = 1; place < cells.length; place++)
      if (cells[place] === cells[place - 1]) [cells[place - 1], cells[place]] = [2 * cells[place], 0];
    return cells;
  });
const turned = (board, d) => (d === 0 ? board : turned(rotate(board), d - 1));

/** What a program prints during move `d`. The search goes on from the last. */
const WHOLE_MOVES = {
  plain: (board, d) => [move(board, DIRECTIONS[d]).after],
  rotating: (board, d) => [turned(board, d), left(turned(board, d))],
  transposing(board, d) {
    const view = d < 2 ? board : transposed(board);
    const after = move(view, 'LR'[d % 2]).after;
    return d < 2 ? [after] : [after, transposed(after)];
  },
};
const HALF_MOVES = {
  'in phases'(board, d) {
    const slid = slide(turned(board, d));
    return [slid, mergeInPlace(slid), slide(mergeInPlace(slid))];
  },
  'row by row'(board, d) {
    const view = turned(board, d);
    return view.map((_, done) => left(view).map((row, r) => (r <= done ? row : view[r])));
  },
  'into a new board': (board, d) =>
    board.map((_, done) => left(turned(board, d)).map((row, r) => (r <= done ? row : filled([], row)))),
};

function search(board, step, depth = 1) {
  if (depth > 3) return [];
  return [0, 1, 2, 3].flatMap((d) => {
    const shown = step(board, d);
    return [...shown.map((rows) => ({ rows, depth, d })), ...search(shown.at(-1), step, depth + 1)];
  });
}

const rowsOf = (rows) => rows.map((row) => row.join(' ')).join('\n');
const LAYOUTS = {
  unseparated: ({ rows }) => rowsOf(rows),
  spaced: ({ rows }) => `${rowsOf(rows)}\n`,
  titled: ({ rows, depth }) => `depth ${depth}\n${rowsOf(rows)}`,
  'counters above': ({ rows, depth, d }) => `${depth} ${d}\n${rowsOf(rows)}`,
  'counters above, spaced': ({ rows, depth, d }) => `${depth}, ${d}\n${rowsOf(rows)}\n`,
  'counters apart': ({ rows, depth, d }) => `${depth} ${d}\n\n${rowsOf(rows)}\n`,
  'counters below': ({ rows, depth, d }) => `${rowsOf(rows)}\n${depth} ${d}`,
  'counters and a list': ({ rows, depth, d }) => `${depth} ${d}\n${JSON.stringify(rows)}`,
};

const oneOf = (...objects) => fc.constantFrom(...objects.flatMap(Object.keys));
const STEPS = { ...WHOLE_MOVES, ...HALF_MOVES };
const print = (states, layout) => `${states.map(LAYOUTS[layout]).join('\n')}\n64\n`;
const check = (board, text, problem = 12100) =>
  checkBoardTrace(taskFor({ kind: 'tiles', board }, problem), text);

function assertNotBlamed({ odd, printed }) {
  assert.ok(!odd || odd.doubt, `line ${odd?.state.line} is blamed`);
  assert.equal(printed.broken, undefined);
}

const cuts = fc.tuple(fc.nat(), fc.nat());
function cut(text, [first, second]) {
  const lines = text.split('\n');
  const half = lines.length >> 1;
  return [...lines.slice(0, 1 + (first % half)), '…', ...lines.slice(half + (second % half))].join('\n');
}

describe('the boards of a right program', () => {
  it('all pass, rotated or transposed, under labels that look like rows', () =>
    holds(150, boards(2, 4), oneOf(WHOLE_MOVES), oneOf(LAYOUTS), (board, step, layout) => {
      const states = search(board, STEPS[step]);
      const { odd, printed } = check(board, print(states, layout));
      assert.deepEqual(
        [odd, printed.broken, printed.states.map(({ rows }) => rows)],
        [undefined, undefined, states.map(({ rows }) => rows)],
      );
    }));

  it('are not blamed in the middle of a move', () =>
    holds(60, boards(2, 5), oneOf(HALF_MOVES), oneOf(LAYOUTS), (board, step, layout) =>
      assertNotBlamed(check(board, print(search(board, STEPS[step]), layout))),
    ));

  it('are not blamed where only the deepest are printed', () =>
    holds(40, boards(2, 5), oneOf(WHOLE_MOVES, HALF_MOVES), (board, step) => {
      const deepest = search(board, STEPS[step]).filter(({ depth }) => depth === 3);
      assertNotBlamed(check(board, print(deepest, 'spaced')));
    }));

  it('are not blamed with their middle cut out at any line', () =>
    holds(150, boards(2, 4), oneOf(STEPS), oneOf(LAYOUTS), cuts, (board, step, layout, places) =>
      assertNotBlamed(check(board, cut(print(search(board, STEPS[step]), layout), places))),
    ));

  it('are not blamed if one long line is cut inside a number', () => {
    const { odd, printed } = check(
      boardOf('16 16/0 32'),
      '[[32,0],[32,0]] [[0,32],[0,3\n…\n2,0],[32,0]] [[64,0],[0,0]] 64',
    );
    assert.deepEqual([odd, printed.states.length], [undefined, 2]);
  });

  it('are not blamed under labels that come irregularly', () => {
    const { odd } = check(boardOf('2 2/4 0'), '0 0\n4 0\n4 0\n1 0\n1 1\n0 4\n0 4\n2 0\n2 1\n2 2\n0 8\n0 0');
    assert.equal(odd.doubt, 'no-board');
  });
});

describe('a board that does not follow', () => {
  const input = boardOf('2 2 4/0 0 0/8 16 32');
  const doubtOf = (text) => check(input, rowsOf(boardOf(text))).odd.doubt;

  it('is said to be what it may be', () => {
    assert.equal(doubtOf('4 0 4/0 0 0/8 16 32'), 'half-finished');
    assert.equal(doubtOf('8 0 0/0 0 0/8 16 32'), 'moves-skipped');
  });

  it('is wrong if no moves give it, though its tiles add up', () => {
    assert.equal(doubtOf('4 4 0/0 0 0/16 8 32'), undefined);
  });

  it('is wrong if it has gained a tile, in any layout and on either side of a cut', () =>
    holds(150, boards(2, 4), oneOf(WHOLE_MOVES), oneOf(LAYOUTS), fc.nat(), (board, step, layout, place) => {
      const states = search(board, STEPS[step]);
      const at = place % 2 ? place % 10 : states.length - 1 - (place % 10);
      const rows = states[at].rows.map((row, r) => row.map((tile, c) => (r + c === 0 ? 2 ** 20 : tile)));
      const text = print(states.with(at, { ...states[at], rows }), layout);
      const third = Math.floor(text.split('\n').length / 3);
      for (const { odd } of [check(board, text), check(board, cut(text, [third, place % 5]))])
        assert.deepEqual([odd.state.rows, odd.doubt], [rows, undefined]);
    }));

  it('is shown beside a right board that is rotated like it', () => {
    const rotated = rotate(input);
    const right = left(rotated);
    const own = right.with(0, [8, 2, 2]);
    const { odd } = check(input, `${rowsOf(rotated)}\n\n${rowsOf(own)}`);
    assert.deepEqual([odd.state.line, odd.doubt, odd.nearest.board], [5, undefined, right]);
  });
});

describe('printed gears', () => {
  const statesOf = ({ gears, turns }) =>
    turns.reduce((all, turn) => [...all, turnStrings(all.at(-1), turn)], [gears.map(writeGear)]);
  const STYLES = {
    'each turn': (states) => states,
    'before and after': (states) => states.slice(1).flatMap((after, turn) => [states[turn], after]),
    'gear by gear': (states) =>
      states
        .slice(1)
        .flatMap((after, turn) =>
          after.map((_, done) => [...after.slice(0, done + 1), ...states[turn].slice(done + 1)]),
        ),
  };
  const textOf = (states, gap = '\n') => `${states.map((gears) => gears.join('\n')).join(gap)}\n3\n`;
  function checkGears(puzzle, text) {
    const { states, broken } = readPrintedTrains(text, puzzle.gears.length);
    assert.equal(broken, undefined);
    return states.length > 0 ? checkTrains(solveGears(puzzle), states).wrong : undefined;
  }

  it('of a right program are not blamed when repeated, half turned or cut', () =>
    holds(
      200,
      gearTasks(),
      oneOf(STYLES),
      fc.constantFrom('\n', '\n\n'),
      cuts,
      (puzzle, style, gap, places) => {
        const text = textOf(STYLES[style](statesOf(puzzle)), gap);
        for (const wrong of [checkGears(puzzle, text), checkGears(puzzle, cut(text, places))])
          assert.ok(!wrong || (wrong.doubt && style !== 'each turn'));
      },
    ));

  it('are wrong at the turn that changes a tooth', () =>
    holds(100, gearTasks(), fc.nat(), (puzzle, place) => {
      const states = statesOf(puzzle);
      const step = 1 + (place % puzzle.turns.length);
      const [first, ...rest] = states[step];
      const text = textOf(states.with(step, [`${1 - first[0]}${first.slice(1)}`, ...rest]));
      const wrong = checkGears(puzzle, text);
      assert.deepEqual([wrong.step, wrong.doubt], [step, undefined]);
    }));
});
