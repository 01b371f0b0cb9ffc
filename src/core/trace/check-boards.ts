import { type Board, DIRECTIONS, type Direction } from '../tiles/board';
import { move } from '../tiles/move';
import type { PrintedState } from './read-trace';

/** A board that the rules can produce. `fromLine` is missing if it is one move from the input. */
export interface Reachable {
  readonly board: Board;
  readonly direction?: Direction;
  readonly fromLine?: number;
}

export interface WrongBoard {
  readonly printed: PrintedState;
  readonly nearest: Reachable;
}

function countDifferences(a: Board, b: Board): number {
  return a.reduce((sum, row, r) => sum + row.filter((tile, c) => tile !== b[r][c]).length, 0);
}

/** A depth-first search jumps back, so a board may follow from any board before it. */
export function firstWrongBoard(input: Board, states: readonly PrintedState[]): WrongBoard | undefined {
  const reachable = new Map<string, Reachable>([[input.join(), { board: input }]]);
  const expand = (from: Board, fromLine?: number): void => {
    for (const direction of DIRECTIONS) {
      const board = move(from, direction).after;
      if (!reachable.has(board.join())) reachable.set(board.join(), { board, direction, fromLine });
    }
  };
  expand(input);
  for (const printed of states) {
    if (reachable.has(printed.rows.join())) {
      expand(printed.rows, printed.line);
      continue;
    }
    // Of equally near boards the latest wins: a search mostly goes on from where it is.
    const scored = [...reachable.values()].map((nearest) => ({
      nearest,
      distance: countDifferences(nearest.board, printed.rows),
    }));
    return {
      printed,
      nearest: scored.reduce((best, next) => (next.distance <= best.distance ? next : best)).nearest,
    };
  }
  return undefined;
}
