// A pointer marks the cell that the next tile meets.
export function push(line, n) {
  let top = 0;
  for (let i = 1; i < n; i++) {
    if (line[i] === 0) continue;
    const tile = line[i];
    line[i] = 0;
    if (line[top] === 0) {
      line[top] = tile;
    } else if (line[top] === tile) {
      line[top] = tile * 2;
      top++;
    } else {
      top++;
      line[top] = tile;
    }
  }
}
