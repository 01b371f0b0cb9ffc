import type { Train } from './gears/train';
import type { Board } from './tiles/board';

export interface TilesPuzzle {
  readonly kind: 'tiles';
  readonly board: Board;
}

export interface GearsPuzzle extends Train {
  readonly kind: 'gears';
}

/** One case, apart from the text it was written in and the problem that it is for. */
export type Puzzle = TilesPuzzle | GearsPuzzle;
export type PuzzleKind = Puzzle['kind'];
