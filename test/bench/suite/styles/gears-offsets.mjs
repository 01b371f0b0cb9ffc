// The teeth stay still, and each gear remembers which of them is on top.
export function score(gears, n, turns, points) {
  const top = new Array(n).fill(0);
  for (const [chosen, spin] of turns) {
    let low = chosen;
    let high = chosen;
    while (low > 0 && gears[low - 1][(top[low - 1] + 2) % 8] !== gears[low][(top[low] + 6) % 8]) low--;
    while (high < n - 1 && gears[high][(top[high] + 2) % 8] !== gears[high + 1][(top[high + 1] + 6) % 8])
      high++;
    for (let i = low; i <= high; i++) {
      const way = i % 2 === chosen % 2 ? spin : -spin;
      top[i] = (top[i] - way + 8) % 8;
    }
  }
  return gears.reduce((sum, teeth, i) => sum + teeth[top[i]] * points(i), 0);
}
