// Recurses outwards, and turns each gear as a deque on the way back.
export function score(gears, n, turns, points) {
  function turn(i, spin) {
    if (spin === 1) gears[i].unshift(gears[i].pop());
    else gears[i].push(gears[i].shift());
  }
  function left(i, spin) {
    if (i < 0 || gears[i][2] === gears[i + 1][6]) return;
    left(i - 1, -spin);
    turn(i, spin);
  }
  function right(i, spin) {
    if (i >= n || gears[i - 1][2] === gears[i][6]) return;
    right(i + 1, -spin);
    turn(i, spin);
  }
  for (const [chosen, spin] of turns) {
    left(chosen - 1, -spin);
    right(chosen + 1, -spin);
    turn(chosen, spin);
  }
  return gears.reduce((sum, teeth, i) => sum + teeth[0] * points(i), 0);
}
