// Ways to make a board smaller, boldest first. A program that never merges tiles above 4 fails on each
// of these, and on nothing that is left to try from the last:
//
//   16 16  2    drop a row    16 16    drop    16 16    halve    8 8
//    4  0  0   and a column    4  0    a tile   0  0   the 16s   0 0
//    0  0  2        ->                  ->               ->

import { times, without } from '../../../core/arrays';
import { type Board, boardOf, transposed } from '../../../core/tiles/board';
import { singles, spans } from '../../checking/spans';

const MOST_LINES_TRIED_SINGLY = 5;

function withoutLines(board: Board, row: number, column: number, count = 1): Board {
  return without(board, row, count).map((cells) => without(cells, column, count));
}

export function mapTiles(board: Board, change: (tile: number, cell: number) => number): Board {
  return boardOf(
    board.length,
    board.flat().map((tile, cell) => tile && change(tile, cell)),
  );
}

function tileCells(board: Board): number[] {
  return board.flat().flatMap((tile, cell) => (tile ? [cell] : []));
}

function withoutTiles(board: Board, parts: typeof spans): Board[] {
  const cells = tileCells(board);
  return parts(cells.length).map(([start, length]) => {
    const removed = new Set(cells.slice(start, start + length));
    return mapTiles(board, (tile, cell) => (removed.has(cell) ? 0 : tile));
  });
}

function emptyLines(board: Board): number[] {
  return board.flatMap((row, index) => (row.some(Boolean) ? [] : [index]));
}

export const BOARD_REDUCTIONS: readonly ((board: Board) => Board[])[] = [
  (board) => {
    const cuts = [...new Set([board.length >> 1, board.length >> 2, 1])].filter(
      (count) => count > 0 && count < board.length,
    );
    return cuts.flatMap((count) =>
      [board.length - count, 0].flatMap((row, _, ends) =>
        ends.map((column) => withoutLines(board, row, column, count)),
      ),
    );
  },
  (board) => withoutTiles(board, spans),
  (board) => withoutTiles(board, singles),
  (board) =>
    emptyLines(board).flatMap((row) =>
      emptyLines(transposed(board)).map((column) => withoutLines(board, row, column)),
    ),
  (board) => {
    const size = board.length > 1 && board.length <= MOST_LINES_TRIED_SINGLY ? board.length : 0;
    return times(size * size, (cell) => withoutLines(board, Math.floor(cell / size), cell % size));
  },
  // Halving every tile from one value up keeps equal tiles equal.
  (board) =>
    [...new Set(board.flat())]
      .filter((value) => value > 2)
      .sort((a, b) => a - b)
      .map((value) => mapTiles(board, (tile) => (tile >= value ? tile / 2 : tile))),
  (board) =>
    tileCells(board).map((halved) => mapTiles(board, (tile, cell) => (cell === halved ? tile / 2 : tile))),
];

/** Roughly how much there is to follow by hand. */
export function boardEffort(board: Board): number {
  return 2 * board.length + tileCells(board).length;
}
