// Each tile walks cell by cell, and a flag marks a cell that has merged.
export function push(line, n) {
  const merged = [];
  for (let i = 1; i < n; i++) {
    if (line[i] === 0) continue;
    let k = i;
    while (k > 0 && line[k - 1] === 0) {
      line[k - 1] = line[k];
      line[k] = 0;
      k--;
    }
    if (k > 0 && line[k - 1] === line[k] && !merged[k - 1]) {
      line[k - 1] *= 2;
      line[k] = 0;
      merged[k - 1] = true;
    }
  }
}
