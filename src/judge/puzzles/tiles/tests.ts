// The 2048 tests, strongest first. docs/suite.md says how they were chosen and what they catch.

import { times } from '../../../core/arrays';
import { LEGAL_BOARD } from '../../../core/problems/best-tile';
import { Random } from '../../../core/random';
import type { Board } from '../../../core/tiles/board';
import { FULL, HALF_EMPTY, padded, randomBoard, symmetries } from '../../../core/tiles/generate';
import { searchTiles } from '../../../core/tiles/search';
import { FIVE_MOVES, TEN_MOVES } from './designed';

const LARGEST = LEGAL_BOARD.size;
/** Beyond this many moves, a crowded board above 5×5 can be as slow as a timed one. */
const FEW_MOVES = 5;
/** So many designed boards come before the first large ones. */
const BEFORE_SIZES = 23;
const EARLY_SIZES = [6, 9, 13, LARGEST];

/** Rows are split at `/`; the board is as large as its longest side. */
export function sketch(text: string): Board {
  const rows = text.split('/').map((row) => row.trim().split(' ').map(Number));
  return padded(Math.max(rows.length, ...rows.map((row) => row.length)), rows);
}

export const OPENING = [
  '2',
  '2 2 / 16 0',
  // It cannot move, and however it is held, its largest tile is not in the row that sorts last.
  '8 2 16 / 4 64 4 / 16 2 8',
];

const TINY = ['1024', '8 / 0', '2 2', '2 2 / 2 2', '2 0 / 0 2', '1024 1024 / 1024 1024'];

/** The board turned so that its first corner goes to each of the four. */
function inEachCorner(board: Board): Board[] {
  return symmetries(board).filter((_, turn) => turn % 2 === 0);
}

/** A pair at the two ends of an edge, which changes with the size. It is cheap to search and easy to shrink. */
function acrossBoard(size: number): Board {
  return symmetries(padded(size, [times(size, (c) => (c === 0 || c === size - 1 ? 512 : 0))]))[size % 8];
}

function filled(size: number, tile: number): Board {
  return times(size, () => times(size, () => tile));
}

/** Answers beyond 16 bits, and full lines of the greatest length. */
function crowdedBoards(random: Random, limit: number): Board[] {
  const stuck = times(LARGEST, (r) => times(LARGEST, (c) => ((r + c) % 2 ? 2 : 1024)));
  const light = [filled(4, 1024), filled(8, 1024), stuck];
  if (limit > FEW_MOVES) return light;
  return [...light, filled(LARGEST, 1024), ...[6, 6, 7, 7, 8, 9, 11].map((size) => smallBoard(random, size))];
}

export function smallBoard(random: Random, size = random.between(2, 4)): Board {
  const lowest = random.between(1, 4);
  return randomBoard(random, size, {
    density: random.pick([0.4, 0.6, 0.8, 1, 1]),
    lowest,
    highest: lowest + random.between(1, 6),
  });
}

/** Boards whose best tile first appears at exactly `moves` moves, so that every move counts. */
function boardsNeeding(random: Random, moves: number, size: number, count: number): Board[] {
  const boards: Board[] = [];
  while (boards.length < count) {
    const board = smallBoard(random, size);
    if (searchTiles(board, moves).moves.length === moves) boards.push(board);
  }
  return boards;
}

function randomBoards(random: Random, limit: number, share: number): Board[] {
  return [
    ...times(3 * share, () => smallBoard(random)),
    ...boardsNeeding(random, limit, 4, 3 * share),
    ...boardsNeeding(random, limit + 1, 4, share),
    ...boardsNeeding(random, limit, 5, share),
  ];
}

export function untimedBoards(limit: number, round: number): Board[] {
  const random = new Random(limit + 100 * round);
  if (round > 0) return randomBoards(random, limit, 20);

  const { leading, lines } = limit > FEW_MOVES ? TEN_MOVES : FIVE_MOVES;
  return [
    ...OPENING.map(sketch),
    ...leading.slice(0, BEFORE_SIZES).map(sketch),
    ...EARLY_SIZES.map(acrossBoard),
    ...leading.slice(BEFORE_SIZES).map(sketch),
    ...TINY.map(sketch),
    // Only the scoring of that one corner finds the answer.
    ...inEachCorner(sketch('16 2 / 4 8')),
    ...lines.map(sketch),
    ...randomBoards(random, limit, 3),
    ...times(LARGEST - 2, (i) => acrossBoard(i + 3)),
    ...crowdedBoards(random, limit),
  ];
}

/**
 * Uniformly random boards of the largest size. The seeds are ones on which the two textbook cuts
 * work in every orientation, while the first cut alone does not; a test checks that.
 */
export function timedBoards(): Board[] {
  const board = (style: typeof FULL) => (seed: number) => randomBoard(new Random(seed), LARGEST, style);
  return [...[27, 4].map(board(FULL)), ...[34, 27].map(board(HALF_EMPTY))];
}
