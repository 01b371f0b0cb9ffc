// Skips a move that changes nothing, and drops a branch that cannot beat the best.
export function search(start, limit, move) {
  let best = 0;
  function visit(board, left) {
    if (board.largest > best) best = board.largest;
    if (left === 0 || board.largest << left <= best) return;
    for (let way = 0; way < 4; way++) {
      const next = move(board, way);
      if (next === board) continue;
      visit(next, left - 1);
    }
  }
  visit(start, limit);
  return best;
}
