// Takes out the gaps, merges neighbours, and closes up again.
export function push(line, n) {
  const tiles = [];
  for (let i = 0; i < n; i++) if (line[i] !== 0) tiles.push(line[i]);
  for (let i = 0; i < tiles.length - 1; i++) {
    if (tiles[i] === tiles[i + 1]) {
      tiles[i] *= 2;
      tiles[i + 1] = 0;
    }
  }
  let end = 0;
  for (let i = 0; i < n; i++) line[i] = 0;
  for (let i = 0; i < tiles.length; i++) if (tiles[i] !== 0) line[end++] = tiles[i];
}
