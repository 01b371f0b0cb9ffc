import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readCases } from '../../src/core/input/read';
import { DIRECTIONS, boardOf, largestTile, sameBoard } from '../../src/core/tiles/board';
import { padded, symmetries } from '../../src/core/tiles/generate';
import { findHints } from '../../src/core/tiles/hints';
import { lineage, winningCell } from '../../src/core/tiles/lineage';
import { move, playMoves } from '../../src/core/tiles/move';
import { countPruning } from '../../src/core/tiles/pruning';
import { searchTiles } from '../../src/core/tiles/search';
import { boardsWithoutCuts, textbookSearch, thresholds } from '../../src/core/tiles/textbook';
import { boards, holds } from '../support/arbitraries';
import { exhaustiveBest } from '../support/oracle';
import { BOARD_ROWS, ENDLESS_BOARD } from '../support/samples.mjs';

const played = (board, moves) => playMoves(board, moves).at(-1)?.after ?? board;

function agreesWithExhaustive(board, limit) {
  const { answer, moves, bestByMoves } = searchTiles(board, limit);
  assert.deepEqual(bestByMoves, exhaustiveBest(board, limit));
  assert.equal(largestTile(played(board, moves)), answer);
  assert.equal(moves.length, bestByMoves.indexOf(answer));
}

/** Raises the tiles that the winning tile is made of, so that the others can hardly stand in for them. */
function withWinnersRaised(board, moves, lead) {
  const [winners] = lineage(playMoves(board, moves), moves.length, winningCell(played(board, moves)));
  return boardOf(
    board.length,
    board.flat().map((tile, cell) => (winners.includes(cell) ? tile * 2 ** lead : tile)),
  );
}

describe('the search', () => {
  describe('agrees with an exhaustive search', () => {
    it('on small boards at ten moves', () =>
      holds(300, boards(1, 4), (board) => agreesWithExhaustive(board, 10)));
    it('on small boards at thirty moves', () =>
      holds(40, boards(2, 3), (board) => agreesWithExhaustive(board, 30)));
    it('on middling boards at seven moves', () =>
      holds(60, boards(5, 9), (board) => agreesWithExhaustive(board, 7)));
    it('on every size up to 24 at four moves', () =>
      holds(120, boards(7, 24), (board) => agreesWithExhaustive(board, 4)));
    it('on tiles of 1 and of 2^30', () =>
      holds(60, boards(2, 5), (board) => {
        const tiles = board.flat().filter(Boolean);
        for (const scale of [1 / Math.min(...tiles), 2 ** 30 / Math.max(...tiles)]) {
          agreesWithExhaustive(
            board.map((row) => row.map((tile) => tile * scale)),
            6,
          );
        }
      }));
  });

  it('solves the sample that other tests rely on', () => {
    assert.deepEqual(
      [5, 10].map((limit) => searchTiles(BOARD_ROWS, limit).answer),
      [64, 128],
    );
    agreesWithExhaustive(BOARD_ROWS, 10);
  });

  it('gives 0 for an empty board, and the input for no moves', () => {
    assert.deepEqual(searchTiles(padded(3, []), 2).bestByMoves, [0, 0, 0]);
    assert.deepEqual(
      searchTiles(
        [
          [2, 2],
          [0, 0],
        ],
        0,
      ).bestByMoves,
      [2],
    );
  });

  it('does not depend on what was searched before', () =>
    holds(30, boards(3, 6), boards(1, 24), (board, other) => {
      const first = searchTiles(board, 8);
      searchTiles(other, 5);
      const { moves, boardsVisited } = searchTiles(board, 8);
      assert.deepEqual([moves, boardsVisited], [first.moves, first.boardsVisited]);
    }));

  it('is exact as far as it got when stopped', () => {
    const { board } = readCases(ENDLESS_BOARD).findings[0].puzzle;
    const { bestByMoves, moves, answer } = searchTiles(board, 30, (soFar) => soFar.bestByMoves.length > 8);
    assert.ok(bestByMoves.length > 8 && bestByMoves.length < 31);
    assert.deepEqual(bestByMoves, searchTiles(board, bestByMoves.length - 1).bestByMoves);
    assert.equal(largestTile(played(board, moves)), answer);
  });

  // Each board sits on the edge of one cut, so that a cut any bolder loses its answer.
  describe('cuts nothing that wins', () => {
    const rows = (text, size) =>
      padded(
        size,
        text.split(' / ').map((row) => row.split(' ').map(Number)),
      );
    const edges = {
      'when the tiles add up to the goal exactly': [padded(5, [[2, 2, 4, 8, 16]]), 4],
      'when the smallest tile that counts merges on the first move': [padded(4, [[2, 0, 0, 2], [4], [8]]), 3],
      'when the last move closes a gap': [padded(24, [[2, ...new Array(22).fill(0), 2]]), 1],
      'when a line holds two quarters and no half': [padded(3, [[0, 2, 2], [4]]), 2],
      'when a run of three pairs differently from its far end': [padded(4, [[2, 2, 2, 4]]), 2],
      'when a twin lands just past the sixteenth place': [
        rows('4 2 4 2 1 2 1 2 1 2 1 2 1 2 16 8 4 4 4 / 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1', 19),
        3,
      ],
      'when a twin lands last in its line': [
        rows('16 16 16 0 4 / 0 16 8 0 0 / 8 4 0 8 4 / 8 8 0 8 0 / 2 4 8 16 8', 5),
        4,
      ],
      'when a board is met late first and early afterwards': [
        rows('32 8 2 16 / 2 2 8 2 / 8 8 2 4 / 2 32 8 16', 4),
        9,
      ],
    };
    for (const [name, [board, limit]] of Object.entries(edges)) {
      it(name, () => {
        for (const turned of symmetries(board)) {
          agreesWithExhaustive(turned, limit);
          assert.equal(searchTiles(turned, limit).moves.length, limit);
        }
      });
    }

    it('when a large board has nothing to spare', () =>
      holds(1500, boards(6, 24), fc.integer({ min: 1, max: 4 }), (board, lead) => {
        const { answer, moves } = searchTiles(board, 5);
        const tight = withWinnersRaised(board, moves, lead);
        // Raised tiles may meet others of their new value, and then the old line is no longer a proof.
        fc.pre(largestTile(played(tight, moves)) === answer * 2 ** lead);
        assert.ok(searchTiles(tight, moves.length).answer >= answer * 2 ** lead);
      }));
  });
});

describe('hints', () => {
  const lines = fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 6 });

  it('agree with an exhaustive search', () =>
    holds(120, boards(2, 5), lines, (board, line) => {
      const limit = 6;
      const bestAfter = (moves) => exhaustiveBest(played(board, moves), limit - moves.length).at(-1);
      const answer = bestAfter([]);
      const { next, lostAt } = findHints({ board, limit, answer, played: line });

      const expected =
        line.length < limit ? DIRECTIONS.map((direction) => bestAfter([...line, direction])) : [];
      assert.deepEqual(
        next.map(({ best }) => best),
        expected,
      );
      for (const { best, moves } of next) assert.equal(largestTile(played(board, [...line, ...moves])), best);
      const losing = line.findIndex((_, index) => bestAfter(line.slice(0, index + 1)) < answer);
      assert.equal(lostAt, losing < 0 ? undefined : losing + 1);
    }));
});

describe('the textbook search', () => {
  function plainCount(board, limit, hasBound, hasFirstCut) {
    const byDepth = Array(limit + 1).fill(0);
    let best = 0;
    const visit = (here, left) => {
      best = Math.max(best, largestTile(here));
      byDepth[limit - left]++;
      if (left === 0 || (hasBound && largestTile(here) * 2 ** left <= best)) return 1;
      const changed = DIRECTIONS.map((direction) => move(here, direction).after).filter(
        (after) => !hasFirstCut || !sameBoard(after, here),
      );
      return changed.reduce((count, after) => count + visit(after, left - 1), 1);
    };
    return { boards: visit(board, limit), byDepth, answer: best, isComplete: true };
  }

  it('visits the boards that the readable move leads to', () =>
    holds(80, boards(1, 5), fc.boolean(), fc.boolean(), (board, hasBound, hasFirstCut) =>
      assert.deepEqual(
        textbookSearch(board, 5, hasBound, undefined, hasFirstCut),
        plainCount(board, 5, hasBound, hasFirstCut),
      ),
    ));

  it('has the formula and the thresholds of the rules', () => {
    assert.equal(boardsWithoutCuts(2), 21n);
    assert.deepEqual(thresholds(512, 3), [64, 128, 256, 512]);
  });

  it('keeps the finished counts when stopped', () => {
    const counts = countPruning(BOARD_ROWS, 10, (soFar) => 'firstCut' in soFar);
    assert.deepEqual(
      [counts.ours.isComplete, counts.bothCuts.isComplete, counts.firstCut.isComplete],
      [true, true, false],
    );
  });
});
