/** Rows of tile values; 0 is an empty cell. Always square. */
export type Board = readonly (readonly number[])[];

export type Direction = 'L' | 'R' | 'U' | 'D';
export const DIRECTIONS: readonly Direction[] = ['L', 'R', 'U', 'D'];

/** A cell's place: its row times the board's size, plus its column. */
export type Cell = number;

export function largestTile(board: Board): number {
  return Math.max(...board.map((row) => Math.max(...row)));
}

export function tileAt(board: Board, cell: Cell): number {
  return board[Math.floor(cell / board.length)][cell % board.length];
}

export function sameBoard(a: Board, b: Board): boolean {
  return a.every((row, r) => row.every((tile, c) => tile === b[r][c]));
}

export function transposed(board: Board): Board {
  return board.map((_, c) => board.map((row) => row[c]));
}

export function isVertical(direction: Direction): boolean {
  return direction === 'U' || direction === 'D';
}

/** Whether the move is towards the last row or column. */
export function isToEnd(direction: Direction): boolean {
  return direction === 'R' || direction === 'D';
}

/** The cells of one row or column, starting at the wall that `direction` pushes against. */
export function lineCells(size: number, direction: Direction, line: number): Cell[] {
  const cells: Cell[] = [];
  for (let fromWall = 0; fromWall < size; fromWall++) {
    const along = isToEnd(direction) ? size - 1 - fromWall : fromWall;
    cells.push(isVertical(direction) ? along * size + line : line * size + along);
  }
  return cells;
}

export function boardOf(size: number, cells: readonly number[]): Board {
  const rows: number[][] = [];
  for (let start = 0; start < cells.length; start += size) rows.push(cells.slice(start, start + size));
  return rows;
}

/** A tile's rank is its number of binary digits: 0 for an empty cell, and one more per merge. */
export function rankOf(tile: number): number {
  return tile === 0 ? 0 : Math.round(Math.log2(tile)) + 1;
}

export function writeRows(board: Board): string[] {
  return board.map((row) => row.join(' '));
}
