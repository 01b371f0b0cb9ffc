// How heavy a board is for the textbook search, in cells moved: boards visited, times the cells of each.

import type { Board } from '../../../core/tiles/board';
import { symmetries } from '../../../core/tiles/generate';
import { boardsWithoutCuts, textbookSearch } from '../../../core/tiles/textbook';

/** No timed board is heavier than this, with ten moves. */
export const TIMED_WEIGHT = 140_000 * 20 ** 2;

/** With both cuts, in the worst orientation: programs try the directions in different orders. */
export function isHeavierThan(weight: number, board: Board, limit: number): boolean {
  const mostBoards = weight / board.length ** 2;
  if (boardsWithoutCuts(limit) <= mostBoards) return false;
  return symmetries(board).some(
    (turned) => textbookSearch(turned, limit, true, (boards) => boards > mostBoards).boards > mostBoards,
  );
}

export function defeatsTextbook(board: Board, limit: number): boolean {
  return isHeavierThan(2 * TIMED_WEIGHT, board, limit);
}
