// The ways in which a variable may hold a board: as rows or flat, with or without a border, as one
// of several by the depth of the search, or with more than a number in each cell.

import { times } from '../../../../core/arrays';
import type { Board } from '../../../../core/tiles/board';
import type { BoardHolder as Holder } from '../../../../shared/guide';
import type { Value, Values } from '../../../instrument/record';

/** A board may be kept with a wall on each side. */
export const WALLS = 2;
/** The depth may count from 1, and a move may write the layer after its own. */
const LAYER_OFFSETS = [0, 1, 2];

export type { Holder };

function item(value: Value | undefined, index: number): Value | undefined {
  return typeof value === 'object' ? value?.[index] : undefined;
}

function levelsOf(value: Value | undefined): number {
  return typeof value === 'object' && value ? 1 + Math.max(levelsOf(value[0]), levelsOf(value[1])) : 0;
}

/** Each list has the same holder with every border, of which one at most is true. */
export function holdersIn(name: string, value: Value): Holder[][] {
  const bordered = (shape: Holder['shape'], borders: number, offset?: number): Holder[] =>
    times(borders, (border) => ({ name, shape, border, offset }));
  const byLevels = [
    [],
    [bordered('flat', 3)],
    [bordered('rows', 2)],
    [bordered('cells', 2), ...LAYER_OFFSETS.map((offset) => bordered('layers', 2, offset))],
  ];
  return byLevels.at(levelsOf(value)) ?? [];
}

function flatIndex({ border }: Holder, size: number, row: number, column: number): number {
  return border === 1 ? (row + 1) * (size + WALLS) + column + 1 : row * size + column + Math.sign(border);
}

const holed = new WeakSet<Board>();

/** Whether some cells of a board that was read were missing, or no number. */
export function hasHoles(board: Board): boolean {
  return holed.has(board);
}

/** Reads the boards of one run. A cell that is missing, or no number, is read as empty. */
export class Views {
  private readonly known = new Map<Holder, Map<Value, Board>>();

  constructor(private readonly size: number) {}

  /** `depth` is that of the recursion, from 0. */
  read(holder: Holder, values: Values | undefined, depth: number): Board | undefined {
    const whole = values?.get(holder.name);
    const value = holder.shape === 'layers' ? item(whole, depth + (holder.offset ?? 0)) : whole;
    if (typeof value !== 'object' || !value) return undefined;
    const boards = this.known.get(holder) ?? new Map<Value, Board>();
    const board = boards.get(value) ?? this.boardIn(holder, value);
    this.known.set(holder, boards.set(value, board));
    return board;
  }

  /** Every board that a value may be. */
  of(value: Value, depth: number): { board: Board; key: string; hasHoles: boolean }[] {
    const values = new Map([['', value]]);
    const boards = holdersIn('', value)
      .flat()
      .map((holder) => this.read(holder, values, depth));
    return boards.flatMap((board) => (board ? { board, key: board.join(), hasHoles: hasHoles(board) } : []));
  }

  private boardIn(holder: Holder, value: Value): Board {
    const { size } = this;
    const { shape, border } = holder;
    const cellAt = (row: number, column: number): Value | undefined => {
      if (shape === 'flat') return item(value, flatIndex(holder, size, row, column));
      const cell = item(item(value, row + border), column + border);
      return shape === 'cells' ? item(cell, 0) : cell;
    };
    const cells = times(size, (row) => times(size, (column) => Number(cellAt(row, column) ?? NaN)));
    if (!cells.some((row) => row.includes(NaN))) return cells;
    const board = cells.map((row) => row.map((cell) => cell || 0));
    holed.add(board);
    return board;
  }
}

/**
 * The items that overwrite a holder with `board`. `sample` is its value in a run whose board had
 * `sampleSize`. Nothing for layers, of which the one in use is not known beforehand.
 */
export function itemsFor(
  holder: Holder,
  board: Board,
  sample: Value,
  sampleSize: number,
): (number | undefined)[] | undefined {
  const { shape, border } = holder;
  if (shape === 'flat') {
    const items: (number | undefined)[] = [];
    for (const [row, tiles] of board.entries())
      for (const [column, tile] of tiles.entries())
        items[flatIndex(holder, board.length, row, column)] = tile;
    return [...items];
  }
  if (shape !== 'rows') return undefined;
  return times(board.length + border, (row) => {
    const cells = item(sample, row);
    const length = typeof cells === 'object' && cells ? cells.length : 1;
    const width = length < sampleSize ? length : length - sampleSize + board.length;
    return times(width, (column) => (row < border ? undefined : board[row - border][column - border]));
  }).flat();
}
