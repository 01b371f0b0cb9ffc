// Turns the board, pushes it left with one tile held back, and turns it home.
function rotate(board, n) {
  const turned = board.map((row) => row.slice());
  for (let r = 0; r < n; r++) for (let c = 0; c < n; c++) turned[c][n - 1 - r] = board[r][c];
  return turned;
}

export function move(board, n, way) {
  for (let turn = 0; turn < way; turn++) board = rotate(board, n);
  for (let r = 0; r < n; r++) {
    let held = 0;
    let end = 0;
    for (let c = 0; c < n; c++) {
      const tile = board[r][c];
      if (tile === 0) continue;
      board[r][c] = 0;
      if (held === tile) {
        board[r][end - 1] = tile * 2;
        held = 0;
      } else {
        board[r][end++] = tile;
        held = tile;
      }
    }
  }
  for (let turn = way; turn < 4; turn++) board = rotate(board, n);
  return board;
}
