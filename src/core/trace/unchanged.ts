// A move that does nothing leaves a board that is right in itself, so only its place gives it away.

import { type Board, DIRECTIONS, type Direction, sameBoard } from '../tiles/board';
import { move } from '../tiles/move';
import type { PrintedState } from './read-trace';

export interface Unchanged {
  readonly line: number;
  /** The moves that rightly leave it as it is. */
  readonly idleMoves: readonly Direction[];
}

/**
 * The first board that repeats the one before it though every move changes it, or else the first that
 * some move changes. The input on top of other boards is taken to be printed before any move.
 */
export function findUnchanged(input: Board, states: readonly PrintedState[]): Unchanged | undefined {
  const repeats = states
    .filter(({ rows, cuts }, index) =>
      index === 0
        ? states.length === 1 && sameBoard(rows, input)
        : cuts === states[index - 1].cuts && sameBoard(rows, states[index - 1].rows),
    )
    .map(({ rows, line }) => ({
      line,
      idleMoves: DIRECTIONS.filter((direction) => sameBoard(move(rows, direction).after, rows)),
    }))
    .filter(({ idleMoves }) => idleMoves.length < DIRECTIONS.length);
  return repeats.find(({ idleMoves }) => idleMoves.length === 0) ?? repeats.at(0);
}
