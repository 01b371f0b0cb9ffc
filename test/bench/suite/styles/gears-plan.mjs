// Plans every gear's direction, to the left and to the right, and then shifts the teeth.
export function score(gears, n, turns, points) {
  for (const [chosen, spin] of turns) {
    const plan = new Array(n).fill(0);
    plan[chosen] = spin;
    for (let i = chosen; i > 0; i--) {
      if (gears[i - 1][2] === gears[i][6]) break;
      plan[i - 1] = -plan[i];
    }
    for (let i = chosen; i < n - 1; i++) {
      if (gears[i][2] === gears[i + 1][6]) break;
      plan[i + 1] = -plan[i];
    }
    for (let i = 0; i < n; i++) {
      if (plan[i] === 1) {
        const last = gears[i][7];
        for (let k = 7; k > 0; k--) gears[i][k] = gears[i][k - 1];
        gears[i][0] = last;
      } else if (plan[i] === -1) {
        const first = gears[i][0];
        for (let k = 0; k < 7; k++) gears[i][k] = gears[i][k + 1];
        gears[i][7] = first;
      }
    }
  }
  let sum = 0;
  for (let i = 0; i < n; i++) if (gears[i][0] === 1) sum += points(i);
  return sum;
}
