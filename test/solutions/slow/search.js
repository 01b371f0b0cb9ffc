const [[n], ...start] = require('fs').readFileSync(0, 'utf8').trim().split('\n').map((line) => line.trim().split(' ').map(Number));
const seen = new Set();
let best = 0;

function move(board, way) {
  const next = board.map((row) => row.map(() => 0));
  for (let line = 0; line < n; line++) {
    let free = 0;
    let open = 0;
    for (let place = 0; place < n; place++) {
      const from = way % 2 ? n - 1 - place : place;
      const tile = way < 2 ? board[line][from] : board[from][line];
      if (tile === 0) continue;
      const merges = tile === open;
      const landing = merges ? free - 1 : free++;
      const to = way % 2 ? n - 1 - landing : landing;
      next[way < 2 ? line : to][way < 2 ? to : line] = merges ? 2 * tile : tile;
      open = merges ? 0 : tile;
    }
  }
  return next;
}

function search(board, depth) {
  const top = Math.max(...board.flat());
  best = Math.max(best, top);
  if (depth === 10) return;
  if (top << (10 - depth) <= best) return;
  for (let way = 0; way < 4; way++) {
    const next = move(board, way);
    if (String(next) === String(board)) continue;
    search(next, depth + 1);
  }
}

search(start, 0);
console.log(best);
