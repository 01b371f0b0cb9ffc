// A program's own boards, held against the rules. Many programs rotate the board and push one way
// only, so two boards that are turns or reflections of each other are alike.

import { times } from '../../../../core/arrays';
import {
  type Board,
  DIRECTIONS,
  type Direction,
  isToEnd,
  isVertical,
  transposed,
} from '../../../../core/tiles/board';
import { symmetries } from '../../../../core/tiles/generate';
import { move, pushLine } from '../../../../core/tiles/move';
import { hasHoles } from './views';

/** A row or a column, from the wall that it is pushed against. */
export type Line = readonly number[];

/** Equal values of a record are one object, so a run's thousands of moves have few boards. */
function remembered<Result>(work: (board: Board) => Result): (board: Board) => Result {
  const known = new WeakMap<Board, Result>();
  return (board) => {
    if (!known.has(board)) known.set(board, work(board));
    return known.get(board) as Result;
  };
}

/** The first is the board as it is. */
export const turnsOf = remembered(symmetries);

/** The same for boards that are alike. */
export const keyOf = remembered((board) => turnsOf(board).map(String).sort()[0]);

/** In the order of `DIRECTIONS`. */
export const rightMovesOf = remembered((board) =>
  DIRECTIONS.map((direction) => move(board, direction).after),
);

export function rightMoveOf(board: Board, direction: Direction): Board {
  return rightMovesOf(board)[DIRECTIONS.indexOf(direction)];
}

export function isAlike(a: Board, b: Board): boolean {
  return keyOf(a) === keyOf(b);
}

export function isOneMove(before: Board, after: Board): boolean {
  return rightMovesOf(before).some((right) => isAlike(right, after));
}

/** 1 is no tile, which tells a board from an array of flags. */
export function isTile(value: number): boolean {
  return value >= 2 && Number.isInteger(Math.log2(value));
}

export function isSound(board: Board): boolean {
  return !hasHoles(board) && board.every((row) => row.every((value) => value === 0 || isTile(value)));
}

/** Between the order of reading and the order from the wall, either way. */
export function fromWall(line: Line, direction: Direction): Line {
  return isToEnd(direction) ? [...line].reverse() : line;
}

export function linesOf(board: Board, direction: Direction): Line[] {
  return (isVertical(direction) ? transposed(board) : board).map((line) => fromWall(line, direction));
}

export function pushed(line: Line): Line {
  const landings = pushLine(line);
  return times(line.length, (place) => landings.at(place)?.value ?? 0);
}

export function sameLine(a: Line, b: Line): boolean {
  return a.every((value, place) => value === b[place]);
}

export function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

export function tilesOf(line: Line): Line {
  return line.filter(Boolean);
}

export function isPacked(line: Line): boolean {
  return sameLine(tilesOf(line), line);
}

export function groupedBy<Item, Key>(items: Iterable<Item>, keyFor: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyFor(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The first of those with the highest score. */
export function bestOf<Item>(items: Iterable<Item>, scoreOf: (item: Item) => number): Item | undefined {
  let [best, most]: [Item | undefined, number] = [undefined, -Infinity];
  for (const item of items) {
    const score = scoreOf(item);
    if (score > most) [best, most] = [item, score];
  }
  return best;
}
