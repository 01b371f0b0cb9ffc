// Notes which pairs differ, and spreads through a queue.
export function score(gears, n, turns, points) {
  for (const [chosen, spin] of turns) {
    const differs = [];
    for (let i = 0; i < n - 1; i++) differs[i] = gears[i][2] !== gears[i + 1][6];
    const seen = [];
    const queue = [[chosen, spin]];
    while (queue.length > 0) {
      const [i, way] = queue.shift();
      seen[i] = true;
      const cut = way === 1 ? 7 : 1;
      gears[i] = gears[i].slice(cut).concat(gears[i].slice(0, cut));
      if (differs[i - 1] && !seen[i - 1]) queue.push([i - 1, -way]);
      if (differs[i] && !seen[i + 1]) queue.push([i + 1, -way]);
    }
  }
  return gears.reduce((sum, teeth, i) => sum + teeth[0] * points(i), 0);
}
