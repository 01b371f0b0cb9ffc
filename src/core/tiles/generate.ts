// Boards for the judge's tests, the property tests and the benchmarks.

import { times } from '../arrays';
import type { Random } from '../random';
import { type Board, transposed } from './board';

export interface BoardStyle {
  /** The share of cells that hold a tile. */
  readonly density: number;
  /** Tiles are drawn evenly from 2^lowest to 2^highest. */
  readonly lowest: number;
  readonly highest: number;
}

export const FULL: BoardStyle = { density: 1, lowest: 1, highest: 10 };
export const HALF_EMPTY: BoardStyle = { ...FULL, density: 0.5 };

export function randomBoard(random: Random, size: number, { density, lowest, highest }: BoardStyle): Board {
  const tile = (): number => 2 ** random.between(lowest, highest);
  const board = times(size, () => times(size, () => (random.fraction() < density ? tile() : 0)));
  if (!board.flat().some(Boolean)) board[random.between(0, size - 1)][random.between(0, size - 1)] = tile();
  return board;
}

/** Rows of a board in its top left corner, with every other cell empty. */
export function padded(size: number, rows: Board): Board {
  return times(size, (r) => times(size, (c) => rows[r]?.[c] ?? 0));
}

/** The board's eight turns and reflections, itself first. */
export function symmetries(board: Board): Board[] {
  const mirrored = (rows: Board): Board => rows.map((row) => [...row].reverse());
  return [board, [...board].reverse()]
    .flatMap((rows) => [rows, mirrored(rows)])
    .flatMap((rows) => [rows, transposed(rows)]);
}
