// The rules of a move, written to be read. The kernel has them again, written to be fast.

import { type Board, type Cell, type Direction, boardOf, lineCells, tileAt } from './board';

/** A tile after a move, with the one place it slid from or the two that made it. */
export interface Landing {
  readonly value: number;
  readonly from: readonly number[];
}

export interface Move {
  readonly direction: Direction;
  readonly before: Board;
  readonly after: Board;
  /** By the cell in which each tile ends. */
  readonly landings: ReadonlyMap<Cell, Landing>;
}

/** Pushes a line towards its start. The tiles that result fill it from there, in order. */
export function pushLine(line: readonly number[]): Landing[] {
  const landings: Landing[] = [];
  line.forEach((value, place) => {
    if (value === 0) return;
    const last = landings.at(-1);
    if (last?.value === value && last.from.length === 1) {
      landings[landings.length - 1] = { value: value * 2, from: [last.from[0], place] };
    } else {
      landings.push({ value, from: [place] });
    }
  });
  return landings;
}

export function move(before: Board, direction: Direction): Move {
  const size = before.length;
  const tiles = new Array<number>(size * size).fill(0);
  const landings = new Map<Cell, Landing>();
  for (let line = 0; line < size; line++) {
    const cells = lineCells(size, direction, line);
    pushLine(cells.map((cell) => tileAt(before, cell))).forEach(({ value, from }, place) => {
      tiles[cells[place]] = value;
      landings.set(cells[place], { value, from: from.map((source) => cells[source]) });
    });
  }
  return { direction, before, after: boardOf(size, tiles), landings };
}

/** The cells, after the move, of the tiles that it made. */
export function mergedCells({ landings }: Move): Set<Cell> {
  const cells = new Set<Cell>();
  landings.forEach(({ from }, cell) => from.length > 1 && cells.add(cell));
  return cells;
}

export function playMoves(board: Board, directions: readonly Direction[]): Move[] {
  const moves: Move[] = [];
  for (const direction of directions) moves.push(move(moves.at(-1)?.after ?? board, direction));
  return moves;
}
