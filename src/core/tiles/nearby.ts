// The boards that right moves lead to, and how near a program's own board comes to one.

import type { Board, Direction } from './board';
import { symmetries } from './generate';
import { move } from './move';

export interface Way {
  readonly path: Direction[];
  readonly board: Board;
}

/** A shortest way to each board, by `board.join()`, nearest first. `goesOn` says which are moved further. */
export function waysFrom(
  start: Board,
  directions: readonly Direction[],
  goesOn: (way: Way, key: string) => boolean,
): Map<string, Way> {
  const ways = new Map<string, Way>([[start.join(), { path: [], board: start }]]);
  for (const [key, way] of ways) {
    if (!goesOn(way, key)) continue;
    for (const direction of directions) {
      const { after } = move(way.board, direction);
      const next = after.join();
      if (!ways.has(next)) ways.set(next, { path: [...way.path, direction], board: after });
    }
  }
  return ways;
}

/** How many cells differ. */
export function distance(a: Board, b: Board): number {
  return a.reduce((sum, row, r) => sum + row.filter((tile, c) => tile !== b[r][c]).length, 0);
}

/** The rotation or reflection of `board` that is nearest to `target`. On a tie, `board` as it is. */
export function turnedTowards(board: Board, target: Board): Board {
  return symmetries(board).reduce(
    (best, view) => (distance(view, target) < distance(best, target) ? view : best),
    board,
  );
}
