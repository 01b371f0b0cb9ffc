import { times } from '../../core/arrays';
import { LEGAL_BOARD } from '../../core/problems/best-tile';
import { Random } from '../../core/random';
import type { Board } from '../../core/tiles/board';
import { FULL, HALF_EMPTY, padded, randomBoard, symmetries } from '../../core/tiles/generate';
import { searchTiles } from '../../core/tiles/search';

const LARGEST = LEGAL_BOARD.size;
/** Within either of these, a textbook search is quick on any board. */
const LIGHT = { moves: 5, size: 5 };

/** Rows are split at `/`; the board is as large as its longest side. */
function sketch(text: string): Board {
  const rows = text.split('/').map((row) => row.trim().split(' ').map(Number));
  return padded(Math.max(rows.length, ...rows.map((row) => row.length)), rows);
}

const TINY = [
  '2',
  '1024',
  '2 4 / 8 16',
  '2 4 / 4 2',
  '8 / 0',
  '2 2',
  '2 2 / 2 2',
  '2 0 / 0 2',
  '2 2 / 16 0',
  '1024 1024 / 1024 1024',
];

/** Each is tried in all eight orientations, since a slip is often in one direction only. */
const RULES = [
  // A gap, a run of three, and a pair behind an odd tile, where no other move makes up for it.
  '2 0 2 / 8 16 8',
  '4 2 2 / 16 32 16 / 64 8 128',
  '32 32 32 / 64 2 4 / 8 16 8',
  '2 64 64 / 4 8 16 / 16 2 4',
  // Only one direction lines the two up.
  '64 2 0 / 0 64 4 / 0 8 16',
  '2 4 2 / 0 0 64 / 64 8 16',
  // In five moves, the best tile needs the same direction twice running.
  '0 0 0 0 / 2 4 4 0 / 4 2 4 4 / 4 2 4 2',
];

/** 2 2 4 8 … in one row: each move makes exactly one merge. */
function ladder(merges: number): Board {
  return padded(merges + 1, [[2, ...times(merges, (i) => 2 ** (i + 1))]]);
}

/** Few tiles on the largest boards, along every edge: cheap to search, and easy to shrink. */
function edgeBoards(): Board[] {
  const across = (size: number): Board =>
    padded(size, [times(size, (c) => (c === 0 || c === size - 1 ? 512 : 0))]);
  const inner = padded(LARGEST, [times(LARGEST, (c) => (c === 9 || c === 10 ? 8 : 0))]);
  return [
    ...[padded(LARGEST, [[1024]]), across(LARGEST), inner].flatMap(symmetries),
    ...times(14, (i) => across(i + 6)),
  ];
}

function largeTileBoards(): Board[] {
  const filled = (size: number, tile: number): Board => times(size, () => times(size, () => tile));
  const stuck = times(LARGEST, (r) => times(LARGEST, (c) => ((r + c) % 2 ? 2 : 1024)));
  return [
    filled(4, 1024),
    filled(8, 1024),
    filled(16, 1024),
    filled(LARGEST, 1024),
    filled(LARGEST, 2),
    stuck,
  ];
}

export function mayDefeatCuts(board: Board, limit: number): boolean {
  return limit > LIGHT.moves && board.length > LIGHT.size;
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
function boardsNeeding(random: Random, moves: number, sizes: readonly number[], count: number): Board[] {
  const boards: Board[] = [];
  while (boards.length < count) {
    const board = smallBoard(random, sizes[boards.length % sizes.length]);
    if (searchTiles(board, moves).moves.length === moves) boards.push(board);
  }
  return boards;
}

export function untimedBoards(limit: number, round: number): Board[] {
  const random = new Random(limit + 100 * round);
  const isDeep = limit > LIGHT.moves;
  const tight = boardsNeeding(random, limit, isDeep ? [4] : [3, 4, 4], 64);
  const beyond = boardsNeeding(random, limit + 1, isDeep ? [4] : [3, 4], 20);
  const small = times(90, () => smallBoard(random));
  const medium = [
    ...boardsNeeding(random, limit, [5], 24),
    ...times(isDeep ? 8 : 36, (i) => smallBoard(random, 5 + (i % (isDeep ? 2 : 16)))),
  ];
  if (round > 0) return [...small, ...tight, ...beyond, ...medium];

  const rules = RULES.map((text) => symmetries(sketch(text)));
  // One of each kind leads, so that a program too slow for the rest still meets them.
  return [
    ...['2', '2 4 / 8 16', '2 2 / 16 0'].map(sketch),
    ...rules.map(([first]) => first),
    tight[0],
    beyond[0],
    ...TINY.map(sketch),
    ...rules.flat(),
    ...tight,
    ...beyond,
    ...small,
    ...[limit - 1, limit, Math.min(10, limit + 1)].flatMap((merges) =>
      symmetries(ladder(merges)).slice(0, 4),
    ),
    ...edgeBoards(),
    ...medium,
    ...largeTileBoards(),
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
