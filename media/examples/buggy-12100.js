// A solution of problem 12100 (2048 Easy) with a mistake in one line, on purpose.
// Right-click and choose Judge My Solution. 마우스 오른쪽 버튼을 눌러 '내 풀이 채점'을 선택해 보세요.
function readBoard() {
  const [, ...rows] = require('fs').readFileSync(0, 'utf8').trim().split('\n');
  return rows.map((row) => row.trim().split(' ').map(Number));
}

function merge(line) {
  const tiles = line.filter((tile) => tile > 0);
  const merged = [];
  while (tiles.length > 0) {
    const tile = tiles.shift();
    merged.push(tile === tiles[0] ? tile + tiles.shift() : tile);
  }
  return merged;
}

function move(board, direction) {
  const n = board.length;
  const next = board.map((row) => row.map(() => 0));
  for (let i = 0; i < n; i++) {
    const line = [];
    if (direction === 'left') {
      for (let c = 0; c < n; c++) line.push(board[i][c]);
      merge(line).forEach((tile, k) => (next[i][k] = tile));
    } else if (direction === 'right') {
      for (let c = n - 1; c >= 0; c--) line.push(board[i][c]);
      merge(line).forEach((tile, k) => (next[i][n - 1 - k] = tile));
    } else if (direction === 'up') {
      for (let r = 0; r < n; r++) line.push(board[r][i]);
      merge(line).forEach((tile, k) => (next[k][i] = tile));
    } else {
      for (let r = n - 1; r > 0; r--) line.push(board[r][i]);
      merge(line).forEach((tile, k) => (next[n - 1 - k][i] = tile));
    }
  }
  return next;
}

function best(board, movesLeft) {
  let result = Math.max(...board.flat());
  if (movesLeft === 0) return result;
  for (const direction of ['left', 'right', 'up', 'down']) {
    const next = move(board, direction);
    result = Math.max(result, best(next, movesLeft - 1));
  }
  return result;
}

console.log(best(readBoard(), 5));
