// Ways to make a one-move case smaller, boldest first. The move stays. Where the format fixes the size,
// what is left is the fewest and smallest tiles, as near the first corner as they still fail.

import { without } from '../../../core/arrays';
import type { PushPuzzle } from '../../../core/puzzle';
import { type Board, transposed } from '../../../core/tiles/board';
import { padded } from '../../../core/tiles/generate';
import type { Reduction } from '../../checking/kit';
import { BOARD_REDUCTIONS, mapTiles } from '../tiles/reductions';
import { boardOfLines, linesOf } from './lines';

function singleLines(puzzle: PushPuzzle): Board[] {
  const lines = linesOf(puzzle);
  return lines.flatMap((line, kept) => {
    const alone = lines.map((_, index) => (index === kept ? line : []));
    return line.some(Boolean) ? [boardOfLines(lines.length, puzzle.direction, alone)] : [];
  });
}

/** From 2^30, halving would take 29 runs. */
function smallestTiles({ board }: PushPuzzle): Board[] {
  const tiles = [...new Set(board.flat())].filter(Boolean).sort((a, b) => a - b);
  return [mapTiles(board, (tile) => 2 << tiles.indexOf(tile))];
}

function withoutAnEmptyRow(board: Board): Board[] {
  return board.flatMap((row, index) =>
    row.some(Boolean) ? [] : [padded(board.length, without(board, index))],
  );
}

function towardsCorner({ board }: PushPuzzle): Board[] {
  return [...withoutAnEmptyRow(board), ...withoutAnEmptyRow(transposed(board)).map(transposed)];
}

export const PUSH_REDUCTIONS: readonly Reduction<PushPuzzle>[] = [
  singleLines,
  smallestTiles,
  ...BOARD_REDUCTIONS.map((reduce) => (puzzle: PushPuzzle) => reduce(puzzle.board)),
  towardsCorner,
].map((reduce) => ({ candidates: (puzzle) => reduce(puzzle).map((board) => ({ ...puzzle, board })) }));
