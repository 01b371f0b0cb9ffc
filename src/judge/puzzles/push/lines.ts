// A board as the lines that one move pushes, each starting at the wall.

import { times } from '../../../core/arrays';
import type { PushPuzzle } from '../../../core/puzzle';
import { type Board, type Direction, boardOf, lineCells, tileAt } from '../../../core/tiles/board';
import { move } from '../../../core/tiles/move';

export type Line = readonly number[];

export function linesOf({ board, direction }: PushPuzzle): number[][] {
  return board.map((_, line) => lineCells(board.length, direction, line).map((cell) => tileAt(board, cell)));
}

/** Cells that `lines` do not reach are empty, and what does not fit is left out. */
export function boardOfLines(size: number, direction: Direction, lines: readonly Line[]): Board {
  const cells = times(size * size, () => 0);
  lines.slice(0, size).forEach((line, index) => {
    lineCells(size, direction, index).forEach((cell, place) => (cells[cell] = line[place] ?? 0));
  });
  return boardOf(size, cells);
}

export function puzzleOfLines(size: number, direction: Direction, lines: readonly Line[]): PushPuzzle {
  return { kind: 'push', board: boardOfLines(size, direction, lines), direction };
}

export function rightBoard({ board, direction }: PushPuzzle): Board {
  return move(board, direction).after;
}
