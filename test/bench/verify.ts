// Holds the kernel to the exhaustive search on many more boards than the tests have time for.
import assert from 'node:assert/strict';
import { Random } from '../../src/core/random';
import { largestTile } from '../../src/core/tiles/board';
import { randomBoard } from '../../src/core/tiles/generate';
import { playMoves } from '../../src/core/tiles/move';
import { searchTiles } from '../../src/core/tiles/search';
import { exhaustiveBest } from '../support/oracle';

/** Smallest size, largest size, moves, and how many of every thousand boards. */
const KINDS = [
  [1, 3, 12, 300],
  [4, 4, 10, 300],
  [5, 6, 6, 200],
  [5, 6, 10, 9],
  [7, 12, 4, 120],
  [13, 24, 3, 70],
  [13, 24, 6, 1],
];

const count = Number(process.argv[2] ?? 100_000);
const schedule = KINDS.flatMap((kind) => new Array(kind[3]).fill(kind));
for (let seed = 0; seed < count; seed++) {
  const random = new Random(seed);
  const [smallest, largest, limit] = schedule[seed % schedule.length];
  const lowest = random.between(1, 4);
  const board = randomBoard(random, random.between(smallest, largest), {
    density: random.pick([0.1, 0.3, 0.6, 0.9, 1]),
    lowest,
    highest: lowest + random.between(0, 6),
  });
  const { answer, moves, bestByMoves } = searchTiles(board, limit);
  const reached = largestTile(playMoves(board, moves).at(-1)?.after ?? board);
  assert.deepEqual(
    [bestByMoves, reached, moves.length],
    [exhaustiveBest(board, limit), answer, bestByMoves.indexOf(answer)],
    `seed ${seed}`,
  );
}
console.log(`${count} boards, no difference`);
