import type { Train } from './gears/train';
import type { Board, Direction } from './tiles/board';

export interface TilesPuzzle {
  readonly kind: 'tiles';
  readonly board: Board;
}

/** A board, and the one move that is to be made on it. */
export interface PushPuzzle {
  readonly kind: 'push';
  readonly board: Board;
  readonly direction: Direction;
}

export interface GearsPuzzle extends Train {
  readonly kind: 'gears';
}

/** One case, apart from the text it was written in and the problem that it is for. */
export type Puzzle = TilesPuzzle | PushPuzzle | GearsPuzzle;
export type PuzzleKind = Puzzle['kind'];
