// The main result of `npm run bench -- suite`, on the engines that are quick to run.
import assert from 'node:assert/strict';
import { times } from '../../src/core/arrays';
import { EASY, HARD } from '../../src/core/problems/best-tile';
import { GEARS_PROBLEMS, PUSH_PROBLEMS, TILES_PROBLEMS } from '../../src/core/problems/registry';
import { Random } from '../../src/core/random';
import { DIRECTIONS, boardOf } from '../../src/core/tiles/board';
import { randomBoard } from '../../src/core/tiles/generate';
import { rightAnswer } from '../../src/judge/checking/cases';
import { kitFor } from '../../src/judge/puzzles/kits';
import { linesOf } from '../../src/judge/puzzles/push/lines';
import { TIMED_WEIGHT, isHeavierThan } from '../../src/judge/puzzles/tiles/weight';
import {
  CHAINS,
  GEAR_STYLES,
  bestTile,
  firstCatches,
  withMoves,
  wrongGears,
  wrongScores,
} from '../bench/suite/engines';
import { whyEquivalent } from '../bench/suite/equivalent';
import { rightMove, wrongMoves } from '../bench/suite/moves';
import { shortLineFaults } from '../bench/suite/short-lines';

function survivors(problem, engines, count) {
  const tests = kitFor(problem.id).suite(0).untimed.slice(0, count);
  const wrong = engines.filter(({ name }) => !whyEquivalent(name, problem));
  const first = firstCatches(wrong, tests, (puzzle) => rightAnswer(problem, puzzle));
  return wrong.filter((_, i) => first[i] === Infinity).map(({ name }) => name);
}

describe('the first 30 tests', () => {
  for (const problem of TILES_PROBLEMS) {
    it(`of ${problem.id} catch a second merge, whatever its gap and direction, and max(max(board))`, () => {
      assert.deepEqual(survivors(problem, [...withMoves(CHAINS, problem), ...wrongScores(problem)], 30), []);
    });
  }

  it('of 12100 catch every wrong edit of a move with flags, also in one direction only', () => {
    const { moves } = wrongMoves(['flags']);
    assert.ok(moves.length > 100, `${moves.length} moves`);
    assert.deepEqual(survivors(EASY, withMoves(moves, EASY), 30), []);
  });

  for (const problem of GEARS_PROBLEMS) {
    it(`of ${problem.id} catch every wrong edit of three programs`, () => {
      assert.deepEqual(survivors(problem, wrongGears(GEAR_STYLES, problem), 30), []);
    });
  }

  it('do not catch an edit that is harmless', () => {
    const [problem] = GEARS_PROBLEMS;
    const harmless = wrongGears(GEAR_STYLES, problem).filter(({ name }) => whyEquivalent(name, problem));
    const unnamed = harmless.map((engine) => ({ ...engine, name: 'harmless' }));
    assert.ok(harmless.length > 0);
    assert.equal(survivors(problem, unnamed, 30).length, harmless.length);
  });
});

describe('a suite', () => {
  it('of 12100 catches a move that is wrong on one shape of line, in one direction', () => {
    assert.deepEqual(survivors(EASY, withMoves(shortLineFaults(DIRECTIONS), EASY), Infinity), []);
  });

  it('cannot catch such a move on a line of two cells: it changes no answer', () => {
    const faults = shortLineFaults(['L']).filter(({ line }) => line.length === 2);
    const tileOf = (digit) => (digit === '0' ? 0 : 2 ** parseInt(digit, 11));
    const boards = times(11 ** 4, (code) => ({
      board: boardOf(2, [...code.toString(11).padStart(4, '0')].map(tileOf)),
    }));
    for (const problem of TILES_PROBLEMS) {
      const right = ({ board }) => bestTile(rightMove, board, problem.moves);
      assert.deepEqual(firstCatches(withMoves(faults, problem), boards, right), [Infinity, Infinity]);
    }
  });

  it('of one move pushes every short line in every direction', () => {
    const shapeOf = (line) => line.map((tile) => tile / Math.min(...line.filter(Boolean))).join();
    const wanted = times(4 ** 4, (code) =>
      [...code.toString(4).padStart(4, '0')].map((at) => [0, 2, 4, 8][at]),
    );
    for (const { id } of PUSH_PROBLEMS) {
      const pushed = new Set(
        kitFor(id)
          .suite(0)
          .untimed.flatMap((puzzle) =>
            linesOf(puzzle).map((line) => puzzle.direction + shapeOf(line.slice(0, 4))),
          ),
      );
      const expected = DIRECTIONS.flatMap((direction) => wanted.map((line) => direction + shapeOf(line)));
      assert.deepEqual(
        expected.filter((line) => !pushed.has(line)),
        [],
        `${id}`,
      );
    }
  });

  it('of a search or of gears has 150 to 250 tests', () => {
    for (const { id } of [...TILES_PROBLEMS, ...GEARS_PROBLEMS]) {
      const { untimed, timed } = kitFor(id).suite(0);
      const count = untimed.length + timed.length;
      assert.ok(count >= 150 && count <= 250, `${id} has ${count}`);
    }
  });

  it('of 2048 has a board of every size, and large ones early', () => {
    for (const { id } of TILES_PROBLEMS) {
      const sizes = kitFor(id)
        .suite(0)
        .untimed.map(({ board }) => board.length);
      assert.deepEqual(new Set(sizes), new Set(times(20, (i) => i + 1)));
      assert.deepEqual(
        sizes.slice(0, 30).filter((size) => size > 5),
        [6, 9, 13, 20],
      );
    }
  });

  it('of 12094 has large untimed boards that are far lighter than the timed ones', () => {
    const { untimed, timed } = kitFor(HARD.id).suite(0);
    const heavy = (puzzles, weight) =>
      puzzles.filter(({ board }) => isHeavierThan(weight, board, HARD.moves));
    assert.deepEqual(
      heavy(
        untimed.filter(({ board }) => board.length > 5),
        TIMED_WEIGHT / 8,
      ),
      [],
    );
    assert.deepEqual(heavy(timed, TIMED_WEIGHT / 2), timed);
  });
});

describe('a time-out', () => {
  const { mayBeSlow, suite } = kitFor(HARD.id);

  it('is excused on no untimed board of ours', () => {
    const ours = [0, 1, 2].flatMap((round) => suite(round).untimed);
    assert.deepEqual(ours.filter(mayBeSlow), []);
  });

  it('is excused on a board where the second cut does little, and only with ten moves', () => {
    const board = randomBoard(new Random(1), 20, { density: 1, lowest: 1, highest: 4 });
    board[0][0] = 1024;
    assert.deepEqual([mayBeSlow({ board }), kitFor(EASY.id).mayBeSlow({ board })], [true, false]);
  });
});
