// What a right program's board may look like in the middle of a move. Pushed left, `2 0 2 4` may be
// `2 2 4 0` (slid), `4 0 0 4` (merged) or `0 0 0 0` (taken into a queue, or not yet written).

import { type Board, type Direction, isToEnd, isVertical } from '../tiles/board';
import { pushLine } from '../tiles/move';

/** Both lines start at the wall. Tiles keep their order, go only towards it, and merge only by the rules. */
function isOnItsWay(before: readonly number[], line: readonly number[]): boolean {
  const places = [...line.keys()].filter((place) => line[place] !== 0);
  if (places.length === 0) return true;
  let next = 0;
  const takes = (value: number, furthest: number): boolean => {
    const fits = line[places[next]] === value && places[next] <= furthest;
    if (fits) next++;
    return fits;
  };
  const hasAll = pushLine(before).every(
    ({ value, from }) =>
      takes(value, from[from.length - 1]) || from.every((place) => takes(before[place], place)),
  );
  return hasAll && next === places.length;
}

function lineOf(board: Board, direction: Direction, index: number): number[] {
  const line = isVertical(direction) ? board.map((row) => row[index]) : [...board[index]];
  return isToEnd(direction) ? line.reverse() : line;
}

/** Whether each row, or each column, has its old sum or none: a quick test that most boards fail. */
function keepsSums(before: Board, board: Board, inColumns: boolean): boolean {
  for (let line = 0; line < board.length; line++) {
    let old = 0;
    let sum = 0;
    for (let place = 0; place < board.length; place++) {
      old += inColumns ? before[place][line] : before[line][place];
      sum += inColumns ? board[place][line] : board[line][place];
    }
    if (sum !== 0 && sum !== old) return false;
  }
  return true;
}

/** Those of the moves from `before` that `board` may be the middle of. */
export function movesUnderWay(before: Board, board: Board, directions: readonly Direction[]): Direction[] {
  return directions.filter(
    (direction) =>
      keepsSums(before, board, isVertical(direction)) &&
      board.every((_, index) =>
        isOnItsWay(lineOf(before, direction, index), lineOf(board, direction, index)),
      ),
  );
}
