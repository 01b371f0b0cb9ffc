// A solution of problem 12100 (2048 Easy) with one mistake in it, on purpose.
// Right-click and choose Judge My Solution. 마우스 오른쪽 버튼을 눌러 '내 풀이 채점'을 선택해 보세요.
const [[size], ...start] = require('fs')
  .readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.trim().split(' ').map(Number));

function pushLeft(row) {
  const tiles = [];
  for (const tile of row.filter((cell) => cell > 0)) {
    if (tiles[tiles.length - 1] === tile) tiles[tiles.length - 1] *= 2;
    else tiles.push(tile);
  }
  return tiles.concat(Array(size - tiles.length).fill(0));
}

function best(board, movesLeft) {
  let result = Math.max(...board.flat());
  for (let side = 0; side < 4 && movesLeft > 0; side++) {
    result = Math.max(result, best(board.map(pushLeft), movesLeft - 1));
    board = board.map((_, column) => board.map((row) => row[column]).reverse());
  }
  return result;
}

console.log(best(start, 5));
