// Finds the boards of src/judge/tiles/designed.ts. Each is the best that a hill climb found at catching the
// engines that the boards before it miss. A stage that starts afresh catches its engines a second time.
import { replaced, times } from '../../../src/core/arrays';
import { Random } from '../../../src/core/random';
import { boardOf } from '../../../src/core/tiles/board';
import { randomBoard, symmetries } from '../../../src/core/tiles/generate';
import { searchTiles } from '../../../src/core/tiles/search';
import { OPENING, sketch, smallBoard } from '../../../src/judge/puzzles/tiles/tests';
import { bestTile, isCaught, withMoves } from './engines';
import { rightMove } from './moves';
import { shortLineFaults } from './short-lines';

const RUNS_A_BOARD = 2000;
const SAMPLE = 20;
const PATIENCE = 4;
/** Boards that soon jam are cheap for every program, and leave other moves no room to make up for a wrong one. */
const MOST_CELLS = 16_000;

/** A short line of large tiles, among small ones that seldom merge. */
function plantedLine(random) {
  const size = random.pick([3, 4, 4, 4, 5, 5]);
  const filler = times(size, (r) => times(size, (c) => 2 ** (1 + ((r + c) % 2) + 2 * random.between(0, 1))));
  const line = times(size, () => random.pick([0, 0, 64, 64, 64, 128, 128, 256]));
  return random.pick(symmetries(replaced(filler, random.between(0, size - 1), line)));
}

/** A pair, the tile that it makes and a gap in one line, on a board where a move won or lost changes the answer. */
function tightLine(random, limit) {
  for (;;) {
    const tile = 2 ** random.between(1, 3);
    const line = [tile, tile, 2 * tile];
    line.splice(random.between(0, 3), 0, 0);
    const rest = randomBoard(random, 4, {
      density: random.pick([0.7, 1]),
      lowest: 1,
      highest: random.between(4, 8),
    });
    const board = replaced(rest, random.between(0, 3), line);
    if (searchTiles(board, limit + 1).moves.length > limit) return random.pick(symmetries(board));
  }
}

/** The line as a row of a random board, which is one that needs many moves if a few draws find one. */
function withRow(random, line, limit) {
  const draws = times(random.pick([1, 8]), () => {
    const rest = randomBoard(random, line.length, {
      density: random.pick([0.7, 1]),
      lowest: 1,
      highest: random.between(3, 6),
    });
    const scale = random.pick([1, 2, 4]);
    return replaced(
      rest,
      random.between(0, line.length - 1),
      line.map((tile) => tile * scale),
    );
  });
  return draws.find((board) => searchTiles(board, limit).moves.length === limit) ?? draws[0];
}

function nudged(random, board) {
  if (random.fraction() < 0.15) return random.pick(symmetries(board));
  const cells = board.flat();
  const tile = random.pick([0, random.pick(cells), random.pick(cells), 2 ** random.between(1, 9)]);
  return boardOf(board.length, replaced(cells, random.between(0, cells.length - 1), tile));
}

export function design(problem, stages) {
  const random = new Random(problem.moves);
  const caughtBy = (board, some) => {
    const [puzzle, { answer }] = [{ kind: 'tiles', board }, searchTiles(board, problem.moves)];
    return some.filter((engine) => isCaught(engine, puzzle, answer));
  };
  const chosen = OPENING.map(sketch);
  const isFit = (board) => {
    if (!problem.allows({ board }) || chosen.some((old) => `${old}` === `${board}`)) return false;
    try {
      return bestTile(rightMove, board, problem.moves, Infinity, MOST_CELLS) > 0;
    } catch {
      return false;
    }
  };
  const sourcesFor = (targets) =>
    targets[0].line
      ? times(6, () => () => withRow(random, random.pick(targets).line, problem.moves))
      : [
          () => plantedLine(random),
          ...times(2, () => () => tightLine(random, problem.moves)),
          () => smallBoard(random, random.between(2, 5)),
          () => random.pick(symmetries(random.pick(chosen))),
          () => nudged(random, random.pick(symmetries(random.pick(chosen)))),
        ];
  const climb = (targets) => {
    const tries = Math.min(1500, RUNS_A_BOARD / targets.length);
    let best = { count: 0 };
    for (let tried = 0; tried < tries;) {
      const steps = times(best.board && tried > tries / 3 ? 12 : 0, () => () => nudged(random, best.board));
      const board = random.pick([...sourcesFor(targets), ...steps])();
      if (!isFit(board)) continue;
      tried++;
      const count = caughtBy(board, targets).length;
      if (count > 0 && count >= best.count) best = { board, count };
      if (count === targets.length) break;
    }
    return best.board;
  };

  for (const { engines, isAfresh } of stages) {
    let left = engines;
    const take = (board) => {
      const caught = new Set(caughtBy(board, left));
      left = left.filter((engine) => !caught.has(engine));
    };
    (isAfresh ? OPENING.map(sketch) : chosen).forEach(take);
    for (let misses = 0; left.length > 0 && misses < PATIENCE;) {
      const board = climb(left.length > SAMPLE ? times(SAMPLE, () => random.pick(left)) : left);
      misses = board ? 0 : misses + 1;
      if (!board) continue;
      chosen.push(board);
      take(board);
    }
  }
  return chosen.slice(OPENING.length);
}

/** The turns of a board that make what was a move to the left go each way. */
const TURNS = { L: 0, U: 1, R: 6, D: 7 };

/** Boards made for the left, turned every way, without those that catch no more than `earlier` and the rest. */
export function turnedAsNeeded(problem, boards, earlier) {
  return Object.entries(TURNS).flatMap(([direction, turn]) => {
    let left = withMoves(shortLineFaults([direction]), problem);
    const catchesMore = (board) => {
      const [before, { answer }] = [left.length, searchTiles(board, problem.moves)];
      left = left.filter((engine) => !isCaught(engine, { board }, answer));
      return left.length < before;
    };
    earlier.forEach(catchesMore);
    // The last found go first: they are needed, and may also do the work of earlier ones.
    return boards
      .map((board) => symmetries(board)[turn])
      .reverse()
      .filter(catchesMore)
      .reverse();
  });
}
