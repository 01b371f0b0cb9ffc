import { type Board, DIRECTIONS, type Direction, largestTile } from './board';
import { move, playMoves } from './move';
import { searchTiles } from './search';

/** A place in a line of play, with the answer that the starting board has within `limit` moves. */
export interface PlayedLine {
  readonly board: Board;
  readonly limit: number;
  readonly answer: number;
  readonly played: readonly Direction[];
}

export interface Hint {
  readonly direction: Direction;
  /** The best tile still reachable after this move. */
  readonly best: number;
  /** A shortest way to it, this move first. */
  readonly moves: readonly Direction[];
}

export interface Hints {
  /** One for each direction; none if no move is left. */
  readonly next: readonly Hint[];
  /** The number, from 1, of the played move after which the answer was out of reach. */
  readonly lostAt?: number;
}

/** The result means nothing once `shouldStop` has returned true. */
export function findHints({ board, limit, answer, played }: PlayedLine, shouldStop?: () => boolean): Hints {
  const boards = [board, ...playMoves(board, played).map(({ after }) => after)];
  const here = boards[played.length];
  const left = limit - played.length;
  const next = (left > 0 ? DIRECTIONS : []).map((direction) => {
    const rest = searchTiles(move(here, direction).after, left - 1, shouldStop);
    return { direction, best: rest.answer, moves: [direction, ...rest.moves] };
  });
  if (Math.max(largestTile(here), ...next.map((hint) => hint.best)) >= answer) return { next };

  // Going back from here asks the cheapest searches first.
  let lostAt = played.length;
  while (lostAt > 1 && searchTiles(boards[lostAt - 1], limit - lostAt + 1, shouldStop).answer < answer)
    lostAt--;
  return { next, lostAt };
}
