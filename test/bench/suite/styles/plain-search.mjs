// Tries every sequence, and scores every cell at full depth.
export function search(start, n, limit, move) {
  let best = 0;
  function visit(board, depth) {
    if (depth === limit) {
      for (let r = 0; r < n; r++) for (let c = 0; c < n; c++) best = Math.max(best, board.rows[r][c]);
      return;
    }
    for (let way = 0; way < 4; way++) visit(move(board, way), depth + 1);
  }
  visit(start, 0);
  return best;
}
