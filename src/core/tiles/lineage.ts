import { type Board, type Cell, largestTile } from './board';
import type { Move } from './move';

export function winningCell(board: Board): Cell {
  return board.flat().indexOf(largestTile(board));
}

/**
 * Follows the tile in `cell` at `step` through a line of play. Up to that step the result holds
 * the tiles that it is made of, and after it the tile that it has become part of.
 */
export function lineage(moves: readonly Move[], step: number, cell: Cell): Cell[][] {
  const cells: Cell[][] = [[cell]];
  for (const { landings } of moves.slice(0, step).reverse()) {
    cells.unshift(cells[0].flatMap((tile) => landings.get(tile)?.from ?? []));
  }
  for (const { landings } of moves.slice(step)) {
    const [tile] = cells[cells.length - 1];
    cells.push([...landings].filter(([, { from }]) => from.includes(tile)).map(([to]) => to));
  }
  return cells;
}
