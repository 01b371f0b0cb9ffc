// The ways in which a variable may hold a board: as rows or flat, with or without a border, as one
// of several by the depth of the search, or with more than a number in each cell.

import type { Board } from '../../../../core/tiles/board';
import type { Value } from '../../../explaining/trace';

export interface Seen {
  readonly board: Board;
  readonly key: string;
  /** Some cells were missing or no number, and are 0. */
  readonly hasHoles: boolean;
}

type CellAt = (value: Value, row: number, column: number) => Value | undefined;

function item(value: Value | undefined, index: number): Value | undefined {
  return typeof value === 'object' ? value?.[index] : undefined;
}

function levelsOf(value: Value | undefined): number {
  return typeof value === 'object' && value ? 1 + Math.max(levelsOf(value[0]), levelsOf(value[1])) : 0;
}

export class Views {
  private readonly known = new Map<Value, Map<string, Seen>[]>();

  constructor(private readonly size: number) {}

  /** By the name of each view. `depth` is that of the recursion. */
  of(value: Value, depth: number): Map<string, Seen> {
    const byDepth = this.known.get(value) ?? [];
    this.known.set(value, byDepth);
    return (byDepth[levelsOf(value) === 3 ? depth : 0] ??= new Map(
      Object.entries(this.viewsOf(value, depth)).map(([name, cellAt]) => [name, this.read(value, cellAt)]),
    ));
  }

  private viewsOf(whole: Value, depth: number): Record<string, CellAt> {
    const { size } = this;
    const rows =
      (border: number, layer?: number): CellAt =>
      (value, row, column) =>
        item(item(layer === undefined ? value : item(value, layer), row + border), column + border);
    switch (levelsOf(whole)) {
      case 1:
        return (whole as readonly Value[]).length < size * size
          ? {}
          : {
              flat: (value, row, column) => item(value, row * size + column),
              flatFromOne: (value, row, column) => item(value, row * size + column + 1),
              flatBordered: (value, row, column) => item(value, (row + 1) * (size + 2) + column + 1),
            };
      case 2:
        return { rows: rows(0), ...(item(whole, size) !== undefined && { bordered: rows(1) }) };
      case 3:
        return {
          layer: rows(0, depth),
          nextLayer: rows(0, depth + 1),
          borderedLayer: rows(1, depth),
          pairs: (value, row, column) => item(rows(0)(value, row, column), 0),
        };
      default:
        return {};
    }
  }

  private read(value: Value, cellAt: CellAt): Seen {
    let hasHoles = false;
    const board: number[][] = [];
    for (let row = 0; row < this.size; row++) {
      board.push([]);
      for (let column = 0; column < this.size; column++) {
        const cell = Number(cellAt(value, row, column) ?? NaN);
        hasHoles ||= !Number.isFinite(cell);
        board[row].push(Number.isFinite(cell) ? cell : 0);
      }
    }
    return { board, key: board.join(), hasHoles };
  }
}
