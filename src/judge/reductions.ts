// Ways to make an input smaller, boldest first.

import { replaced, times, without } from '../core/arrays';
import { TEETH, afterTurn } from '../core/gears/train';
import type { GearsPuzzle, Puzzle } from '../core/puzzle';
import { type Board, boardOf, transposed } from '../core/tiles/board';

export type Reduction = (puzzle: Puzzle) => Puzzle[];

const MOST_LINES_TRIED_SINGLY = 5;
const MOST_SPANS = 16;

/** Halves, quarters and so on of `count` items, as [start, length], none of a single item. */
function spans(count: number): [number, number][] {
  const result: [number, number][] = [];
  for (
    let length = Math.ceil(count / 2);
    length > 1 && count / length <= MOST_SPANS;
    length = Math.ceil(length / 2)
  ) {
    for (let start = 0; start < count; start += length) result.push([start, length]);
  }
  return result;
}

function singles(count: number): [number, number][] {
  return times(count, (index) => [index, 1]);
}

function withoutLines(board: Board, row: number, column: number, count = 1): Board {
  return without(board, row, count).map((cells) => without(cells, column, count));
}

function mapTiles(board: Board, change: (tile: number, cell: number) => number): Board {
  return boardOf(
    board.length,
    board.flat().map((tile, cell) => tile && change(tile, cell)),
  );
}

function tileCells(board: Board): number[] {
  return board.flat().flatMap((tile, cell) => (tile ? [cell] : []));
}

function withoutTiles(board: Board, parts: typeof spans): Board[] {
  const cells = tileCells(board);
  return parts(cells.length).map(([start, length]) => {
    const removed = new Set(cells.slice(start, start + length));
    return mapTiles(board, (tile, cell) => (removed.has(cell) ? 0 : tile));
  });
}

function emptyLines(board: Board): number[] {
  return board.flatMap((row, index) => (row.some(Boolean) ? [] : [index]));
}

const BOARD_REDUCTIONS: ((board: Board) => Board[])[] = [
  (board) => {
    const cuts = [...new Set([board.length >> 1, board.length >> 2, 1])].filter(
      (count) => count > 0 && count < board.length,
    );
    return cuts.flatMap((count) =>
      [board.length - count, 0].flatMap((row, _, ends) =>
        ends.map((column) => withoutLines(board, row, column, count)),
      ),
    );
  },
  (board) => withoutTiles(board, spans),
  (board) => withoutTiles(board, singles),
  (board) =>
    emptyLines(board).flatMap((row) =>
      emptyLines(transposed(board)).map((column) => withoutLines(board, row, column)),
    ),
  (board) => {
    const size = board.length > 1 && board.length <= MOST_LINES_TRIED_SINGLY ? board.length : 0;
    return times(size * size, (cell) => withoutLines(board, Math.floor(cell / size), cell % size));
  },
  // Halving every tile from one value up keeps equal tiles equal.
  (board) =>
    [...new Set(board.flat())]
      .filter((value) => value > 2)
      .sort((a, b) => a - b)
      .map((value) => mapTiles(board, (tile) => (tile >= value ? tile / 2 : tile))),
  (board) =>
    tileCells(board).map((halved) => mapTiles(board, (tile, cell) => (cell === halved ? tile / 2 : tile))),
];

function withoutGears(puzzle: GearsPuzzle, start: number, length: number): GearsPuzzle {
  const kept = puzzle.turns.filter(({ gear }) => gear < start || gear >= start + length);
  const turns = kept.map(({ gear, spin }) => ({ gear: gear < start ? gear : gear - length, spin }));
  return { ...puzzle, gears: without(puzzle.gears, start, length), turns };
}

function gearRemovals(puzzle: GearsPuzzle, parts: [number, number][]): GearsPuzzle[] {
  return parts.map(([start, length]) => withoutGears(puzzle, start, length));
}

/** Starting from the state after the first turns drops them without losing their effect. */
function fastForwarded(puzzle: GearsPuzzle, count: number): GearsPuzzle {
  return {
    ...puzzle,
    gears: puzzle.turns.slice(0, count).reduce(afterTurn, puzzle.gears),
    turns: puzzle.turns.slice(count),
  };
}

function allNorth(puzzle: GearsPuzzle, [start, length]: [number, number]): GearsPuzzle {
  return {
    ...puzzle,
    gears: puzzle.gears.map((gear, index) => (index >= start && index < start + length ? 0 : gear)),
  };
}

const isShort = ({ gears }: GearsPuzzle): boolean => gears.length <= MOST_SPANS;

const TRAIN_REDUCTIONS: ((puzzle: GearsPuzzle) => GearsPuzzle[])[] = [
  (puzzle) => [puzzle.turns.length >> 1, 1].map((count) => fastForwarded(puzzle, count)),
  ...[spans, singles].map(
    (parts) => (puzzle: GearsPuzzle) =>
      parts(puzzle.turns.length).map(([start, length]) => ({
        ...puzzle,
        turns: without(puzzle.turns, start, length),
      })),
  ),
  (puzzle) => gearRemovals(puzzle, spans(puzzle.gears.length)),
  (puzzle) =>
    gearRemovals(
      puzzle,
      isShort(puzzle)
        ? singles(puzzle.gears.length)
        : [
            [puzzle.gears.length - 1, 1],
            [0, 1],
          ],
    ),
  (puzzle) => (isShort(puzzle) ? singles : spans)(puzzle.gears.length).map((part) => allNorth(puzzle, part)),
  (puzzle) =>
    (isShort(puzzle) ? puzzle.gears : []).flatMap((gear, index) =>
      times(TEETH, (bit) => ({ ...puzzle, gears: replaced(puzzle.gears, index, gear & ~(1 << bit)) })),
    ),
];

/** A candidate may be illegal, or the same as the input; the caller drops those. */
export const REDUCTIONS: readonly Reduction[] = [
  ...BOARD_REDUCTIONS.map(
    (reduce): Reduction =>
      (puzzle) =>
        puzzle.kind === 'tiles' ? reduce(puzzle.board).map((board) => ({ kind: 'tiles', board })) : [],
  ),
  ...TRAIN_REDUCTIONS.map(
    (reduce): Reduction =>
      (puzzle) =>
        puzzle.kind === 'gears' ? reduce(puzzle) : [],
  ),
];
