const words = require('fs').readFileSync(0, 'utf8').split(/\s+/);
let at = 0;

function squeeze(line) {
  const tiles = line.filter((tile) => tile > 0);
  while (tiles.length < line.length) tiles.push(0);
  return tiles;
}

function push(line) {
  const tiles = squeeze(line);
  for (let i = 0; i < tiles.length - 1; i++) {
    if (tiles[i] === tiles[i + 1]) {
      tiles[i] *= 2;
      tiles[i + 1] = 0;
    }
  }
  return squeeze(tiles);
}

function transpose(board) {
  return board.map((_, c) => board.map((row) => row[c]));
}

const cases = Number(words[at++]);
for (let t = 1; t <= cases; t++) {
  const n = Number(words[at++]);
  const dir = words[at++];
  let board = [];
  for (let r = 0; r < n; r++) board.push(words.slice(at, (at += n)).map(Number));
  const vertical = dir === 'up' || dir === 'down';
  const backwards = dir === 'right' || dir === 'down';
  if (vertical) board = transpose(board);
  for (let r = 0; r < n; r++) {
    board[r] = backwards ? push(board[r].reverse()).reverse() : push(board[r]);
  }
  if (vertical) board = transpose(board);
  console.log(`Case #${t}:`);
  for (const row of board) console.log(row.join(' '));
}
