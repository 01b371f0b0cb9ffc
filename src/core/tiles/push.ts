import { type Board, type Direction, largestTile } from './board';
import { playMoves } from './move';

export interface PushResult {
  /** The largest tile of `board`. */
  readonly answer: number;
  readonly board: Board;
  /** Just the one, so that it replays as a search's result does. */
  readonly moves: readonly Direction[];
}

export function solvePush({ board, direction }: { board: Board; direction: Direction }): PushResult {
  const [{ after }] = playMoves(board, [direction]);
  return { answer: largestTile(after), board: after, moves: [direction] };
}
