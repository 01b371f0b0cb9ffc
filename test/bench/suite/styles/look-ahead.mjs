// Each tile looks ahead for its partner, and then tiles bubble towards the wall.
export function push(line, n) {
  for (let i = 0; i < n; i++) {
    if (line[i] === 0) continue;
    for (let j = i + 1; j < n; j++) {
      if (line[j] === 0) continue;
      if (line[j] === line[i]) {
        line[i] += line[j];
        line[j] = 0;
      }
      break;
    }
  }
  for (let pass = 1; pass < n; pass++) {
    for (let i = 0; i < n - 1; i++) {
      if (line[i] === 0) {
        line[i] = line[i + 1];
        line[i + 1] = 0;
      }
    }
  }
}
