// The boards that a trace may show next: one move from the input or from any board printed so far, since
// a depth-first search jumps back. The rules are the same from every side, so each may be rotated or mirrored.

import type { Board, Direction } from '../tiles/board';
import { move } from '../tiles/move';
import { movesUnderWay } from './half-finished';
import { distance, turnedTowards, waysFrom } from '../tiles/nearby';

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
  let cells = 0;
  const ways = waysFrom(
    input,
    directions,
    ({ path }) => path.length < moves && (cells += directions.length * input.length ** 2) <= MOST_CELLS,
  );
  const boards = new Map([...ways].map(([key, { board }]) => [key, board]));
  return { boards, isComplete: cells <= MOST_CELLS };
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
    const view = mayTurn ? turnedTowards(candidate.board, board) : candidate.board;
    const isTurned = view !== candidate.board;
    // Being turned counts for less than a cell.
    const away = distance(view, board) + (isTurned ? 0.5 : 0);
    if (away > least) continue;
    least = away;
    best = { ...candidate, board: view, isTurned };
  }
  return best;
}
