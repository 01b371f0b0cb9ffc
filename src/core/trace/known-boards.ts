// The boards that a trace may show next: one move from the input or from any board printed so far, since
// a depth-first search jumps back. The rules are the same from every side, so each may be rotated or mirrored.

import type { Board, Direction } from '../tiles/board';
import { symmetries } from '../tiles/generate';
import { move } from '../tiles/move';
import { movesUnderWay } from './half-finished';

/** A board that the rules can produce. `fromLine` is missing if it is one move from the input. */
export interface Nearest {
  readonly board: Board;
  readonly direction?: Direction;
  readonly fromLine?: number;
  /** `board` has been rotated or mirrored to match the printed one. */
  readonly isTurned?: boolean;
}

/** So many cells of unprinted boards are made, and no more: the check runs at every keystroke. */
const MOST_CELLS = 400_000;

function countDifferences(a: Board, b: Board): number {
  return a.reduce((sum, row, r) => sum + row.filter((tile, c) => tile !== b[r][c]).length, 0);
}

/** What a right program may do with the input. */
export interface Play {
  readonly directions: readonly Direction[];
  readonly moves: number;
}

export interface Reach {
  readonly boards: ReadonlyMap<string, Board>;
  /** If not, the rules may give boards that are missing here. */
  readonly isComplete: boolean;
}

/** Every board within `moves` of the input, printed or not. */
export function reachOf(input: Board, { directions, moves }: Play): Reach {
  const boards = new Map([[input.join(), input]]);
  let level = [input];
  let cells = 0;
  for (let depth = 0; depth < moves; depth++) {
    const next: Board[] = [];
    for (const from of level) {
      cells += directions.length * input.length ** 2;
      if (cells > MOST_CELLS) return { boards, isComplete: false };
      for (const direction of directions) {
        const { after } = move(from, direction);
        const key = after.join();
        if (!boards.has(key)) next.push(after);
        boards.set(key, after);
      }
    }
    level = next;
  }
  return { boards, isComplete: true };
}

export class KnownBoards {
  private readonly next = new Map<string, Nearest>();
  private readonly shown = new Map<string, { readonly board: Board; readonly line?: number }>();

  constructor(
    input: Board,
    private readonly directions: readonly Direction[],
  ) {
    this.next.set(input.join(), { board: input });
    this.add(input);
  }

  add(board: Board, line?: number): void {
    if (this.shown.has(board.join())) return;
    this.shown.set(board.join(), { board, line });
    for (const direction of this.directions) {
      const { after } = move(board, direction);
      if (!this.next.has(after.join()))
        this.next.set(after.join(), { board: after, direction, fromLine: line });
    }
  }

  has(board: Board): boolean {
    return this.next.has(board.join());
  }

  /** The end of a move that one of `views`, the symmetries of a board, may be the middle of. */
  endOfMove(views: readonly Board[]): Nearest | undefined {
    const latestFirst = [...this.shown.values()].reverse();
    for (const view of views) {
      for (const { board, line } of latestFirst) {
        const ends = movesUnderWay(board, view, this.directions).map((direction) => ({
          board: move(board, direction).after,
          direction,
          fromLine: line,
        }));
        if (ends.length > 0) return nearestOf(ends, views[0], view !== views[0]);
      }
    }
    return undefined;
  }

  nearest(board: Board, mayTurn: boolean): Nearest {
    return nearestOf([...this.next.values()], board, mayTurn);
  }
}

/** Of equally near boards the latest wins, and unturned: a search mostly goes on from where it is. */
function nearestOf(candidates: readonly Nearest[], board: Board, mayTurn: boolean): Nearest {
  let best = candidates[0];
  let least = Infinity;
  for (const candidate of candidates) {
    for (const view of mayTurn ? symmetries(candidate.board) : [candidate.board]) {
      const isTurned = countDifferences(view, candidate.board) > 0;
      const distance = 2 * countDifferences(view, board) + Number(isTurned);
      if (distance > least) continue;
      least = distance;
      best = { ...candidate, board: view, isTurned };
    }
  }
  return best;
}
