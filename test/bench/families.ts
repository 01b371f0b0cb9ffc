import { replaced, times } from '../../src/core/arrays';
import { Random } from '../../src/core/random';
import { boardOf } from '../../src/core/tiles/board';
import { FULL, HALF_EMPTY, randomBoard } from '../../src/core/tiles/generate';
import { searchTiles } from '../../src/core/tiles/search';

const SIZE = 20;
const CLIMBING_STEPS = 150;

function withTile(random, board, tile) {
  return boardOf(SIZE, replaced(board.flat(), random.between(0, SIZE * SIZE - 1), tile));
}

/** Changes a few cells at a time, keeping whatever makes our own search visit more boards. */
function climbed(random) {
  const cost = (board) => searchTiles(board, 10).boardsVisited;
  const start = () =>
    [1024, 1024].reduce(
      (board, tile) => withTile(random, board, tile),
      randomBoard(random, SIZE, { ...FULL, highest: random.between(3, 7) }),
    );
  let best = { cost: -1 };
  for (let step = 0; step < CLIMBING_STEPS; step++) {
    const board =
      step < CLIMBING_STEPS / 3
        ? start()
        : times(4, () => 2 ** random.between(1, 7)).reduce(
            (changed, tile) => withTile(random, changed, tile),
            best.board,
          );
    const candidate = { board, cost: cost(board) };
    if (candidate.cost > best.cost) best = candidate;
  }
  return best.board;
}

export const FAMILIES = {
  dense: (random) => randomBoard(random, SIZE, FULL),
  'half-empty': (random) => randomBoard(random, SIZE, HALF_EMPTY),
  sparse: (random) => randomBoard(random, SIZE, { ...FULL, density: 0.1 }),
  'few-values': (random) => randomBoard(random, SIZE, { ...FULL, highest: 3 }),
  'one-large': (random) => withTile(random, randomBoard(random, SIZE, { ...FULL, highest: 6 }), 1024),
  worst: climbed,
};

export function familyBoards(family, count, seed) {
  return times(count, (index) => FAMILIES[family](new Random(1000 * seed + index)));
}
