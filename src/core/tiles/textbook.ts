// The depth-first search that people write, run to count the boards it visits. It moves tiles in
// flat arrays and tracks no paths, since it makes millions of moves; a test holds it to `move`.

import { times } from '../arrays';
import { type Board, DIRECTIONS, largestTile, lineCells, rankOf } from './board';
import type { Watcher } from './search';

export interface Count {
  readonly boards: number;
  /** False while the run goes on, or if it was stopped. */
  readonly isComplete: boolean;
  /** From depth 0. */
  readonly byDepth?: readonly number[];
}

export interface PruningCounts {
  readonly ours?: Count;
  readonly bothCuts?: Count;
  readonly firstCut?: Count;
}

export interface TextbookRun extends Count {
  readonly answer: number;
  readonly byDepth: readonly number[];
}

const BOARDS_BETWEEN_POLLS = 2048;

/** 1 + 4 + 16 + …, which past 26 moves is more than a double holds exactly. */
export function boardsWithoutCuts(limit: number): bigint {
  return (4n ** BigInt(limit + 1) - 1n) / 3n;
}

/** The second cut's table: at each depth, a board's largest tile must be above this to go on. */
export function thresholds(best: number, limit: number): number[] {
  return times(limit + 1, (depth) => Math.floor(best / 2 ** (limit - depth)));
}

/** Writes the move into `after` and returns its largest rank, or -1 if nothing changed. */
function push(before: Uint8Array, after: Uint8Array, cells: Uint16Array, size: number): number {
  let largest = 0;
  let hasChanged = false;
  after.fill(0);
  for (let wall = 0; wall < cells.length; wall += size) {
    let free = wall;
    let open = 0;
    for (let place = wall; place < wall + size; place++) {
      const rank = before[cells[place]];
      if (rank === 0) continue;
      const merges = rank === open;
      const target = merges ? free - 1 : free++;
      after[cells[target]] = merges ? rank + 1 : rank;
      open = merges ? 0 : rank;
      largest = Math.max(largest, after[cells[target]]);
      hasChanged ||= target !== place;
    }
  }
  return hasChanged ? largest : -1;
}

/** The first cut skips a move that changes nothing. The second, the bound, drops hopeless branches. */
export function textbookSearch(
  board: Board,
  limit: number,
  hasBound: boolean,
  watch?: Watcher<number>,
  hasFirstCut = true,
): TextbookRun {
  const size = board.length;
  const orders = DIRECTIONS.map((direction) =>
    Uint16Array.from(times(size, (line) => lineCells(size, direction, line)).flat()),
  );
  const stack = times(limit + 1, () => Uint8Array.from(board.flat(), rankOf));
  const byDepth = times(limit + 1, () => 0);
  let best = 0;
  let boards = 0;
  let isStopped = false;

  const visit = (depth: number, largest: number): void => {
    if (++boards % BOARDS_BETWEEN_POLLS === 0 && watch?.(boards)) isStopped = true;
    byDepth[depth]++;
    best = Math.max(best, largest);
    if (depth === limit || (hasBound && largest + limit - depth <= best)) return;
    for (const cells of orders) {
      const next = isStopped ? -1 : push(stack[depth], stack[depth + 1], cells, size);
      if (next >= 0) visit(depth + 1, next);
      else if (!hasFirstCut && !isStopped) visit(depth + 1, largest);
    }
  };
  visit(0, rankOf(largestTile(board)));
  return { answer: best === 0 ? 0 : 2 ** (best - 1), boards, byDepth, isComplete: !isStopped };
}
