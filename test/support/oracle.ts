// Slow and plain references that the fast code is held to.
import { DIRECTIONS, largestTile } from '../../src/core/tiles/board';
import { move } from '../../src/core/tiles/move';

/** The best tile after at most 0, 1, … `limit` moves, from every board that can be reached. */
export function exhaustiveBest(board, limit) {
  const seen = new Set([board.join()]);
  const best = [largestTile(board)];
  let level = [board];
  for (let depth = 1; depth <= limit; depth++) {
    const next = level.flatMap((from) => DIRECTIONS.map((direction) => move(from, direction).after));
    level = next.filter((after) => !seen.has(after.join()) && seen.add(after.join()));
    best.push(level.reduce((most, after) => Math.max(most, largestTile(after)), best.at(-1)));
  }
  return best;
}

/** One turn on gears written as strings of teeth. */
export function turnStrings(gears, { gear, spin }) {
  const spins = gears.map(() => 0);
  const visit = (index, way) => {
    spins[index] = way;
    if (spins[index - 1] === 0 && gears[index - 1][2] !== gears[index][6]) visit(index - 1, -way);
    if (spins[index + 1] === 0 && gears[index][2] !== gears[index + 1][6]) visit(index + 1, -way);
  };
  visit(gear, spin);
  return gears.map((teeth, index) => (teeth + teeth).substr((8 - spins[index]) % 8, 8));
}
