// The wrong engines. Each has a name, and `answer(puzzle, expected)`, which may throw as a program may crash.
import { times } from '../../../src/core/arrays';
import { TEETH, toothOf } from '../../../src/core/gears/train';
import { boardOf } from '../../../src/core/tiles/board';
import { symmetries } from '../../../src/core/tiles/generate';
import { TooCostly } from '../../../src/judge/checking/model';
import { byLines, hashOf, inEachDirection, pushWithChains, rightMove } from './moves';
import { mutate } from './mutate';

export const MOVE_STYLES = ['compact', 'pointer', 'flags', 'rotation'];
export const GEAR_STYLES = ['gears-plan', 'gears-recursive', 'gears-offsets'];
/** No test was chosen with these in view. */
export const KEPT_ASIDE = { tiles: 'look-ahead', gears: 'gears-queue' };

const MOST_CELLS = 1_000_000;
const SEARCH_STEPS = 200_000_000;

/** An engine that is too costly to run on a case is not caught by it. */
export function isCaught(engine, puzzle, expected) {
  try {
    return engine.answer(puzzle, expected) !== expected;
  } catch (error) {
    return !(error instanceof TooCostly);
  }
}

/** Breadth first. It stops at a tile above `enough`, and gives up after `mostCells` cells. */
export function bestTile(step, board, limit, enough = Infinity, mostCells = MOST_CELLS) {
  let level = [board.flat()];
  let best = Math.max(...level[0]);
  const seen = new Set([hashOf(level[0])]);
  for (let depth = 1; depth <= limit; depth++) {
    const next = [];
    for (const cells of level) {
      for (let way = 0; way < 4; way++) {
        const after = step(cells, board.length, way);
        for (let i = 0; i < after.length; i++) if (after[i] > best) best = after[i];
        if (best > enough) return best;
        if (depth < limit && seen.size < seen.add(hashOf(after)).size) next.push(after);
      }
      if (seen.size * cells.length > mostCells) throw new TooCostly();
    }
    level = next;
  }
  return best;
}

/** A move with a `line` is wrong only on boards of that line's length. */
export const withMoves = (moves, { moves: limit }) =>
  moves.map(({ name, line, step }) => ({
    name,
    line,
    answer: ({ board }, expected) =>
      line && line.length !== board.length ? expected : bestTile(step, board, limit, expected),
  }));

/** A tile merges again, but only if its line has a gap in a certain place. */
export const CHAINS = Object.entries({
  'before the pair': (before) => before,
  'inside the pair': (_, inside) => inside,
  'after the pair': (_, __, after) => after,
  nowhere: (before, inside, after) => !before && !inside && !after,
}).flatMap(([gap, mayChain]) =>
  inEachDirection(`merges again, gap ${gap}`, byLines(pushWithChains(mayChain))),
);

/** Right moves between boards that are each made once, so that `===` compares them. */
const graphs = new WeakMap();
function graphOf(board) {
  const nodes = new Map();
  const nodeOf = (cells) => {
    const key = hashOf(cells);
    if (!nodes.has(key))
      nodes.set(key, { cells, rows: boardOf(board.length, cells), largest: Math.max(...cells), next: [] });
    return nodes.get(key);
  };
  const move = (node, way) =>
    way >= 0 && way < 4 ? (node.next[way] ??= nodeOf(rightMove(node.cells, board.length, way))) : node;
  if (!graphs.has(board)) graphs.set(board, { start: nodeOf(board.flat()), move, nodeOf });
  return graphs.get(board);
}

/** The plain search is too slow for ten moves, so nobody submits it there. */
export function wrongSearches({ moves: limit }) {
  const engines = (style, call) =>
    mutate(style).mutants.map(({ name, run }) => ({
      name,
      answer: ({ board }) => call(run, graphOf(board), board.length),
    }));
  const steps = Math.min(SEARCH_STEPS, 4 ** limit * 20_000);
  return [
    ...engines('textbook-search', (run, { start, move }) => run(steps, start, limit, move)),
    ...(limit > 5
      ? []
      : engines('plain-search', (run, { start, move }, n) => run(steps, start, n, limit, move))),
  ];
}

/** Python's `max(max(board))`: the largest tile of the row that sorts last. */
function maxOfMax(rows) {
  const order = (a, b) => a.map((tile, i) => tile - b[i]).find(Boolean) ?? 0;
  return Math.max(...[...rows].sort(order).at(-1));
}

/** That score, on a board held in each orientation, or left turned so that its last move went left or up. */
export function wrongScores({ moves: limit }) {
  const conventions = [
    ...times(8, (turn) => [`orientation ${turn}`, (rows) => symmetries(rows)[turn]]),
    ...[
      [0, 2, 3, 5],
      [3, 5, 0, 2],
    ].map((turns, i) => [`left turned ${i}`, (rows, way) => symmetries(rows)[turns[way]], true]),
  ];
  return conventions.map(([name, held, staysTurned]) => ({
    name: `max(max(board)), ${name}`,
    answer: ({ board }) => {
      const { start, move, nodeOf } = graphOf(board);
      const step = (node, way) =>
        staysTurned ? nodeOf(held(move(node, way).rows, way).flat()) : move(node, way);
      let level = [start];
      for (let depth = 0; depth < limit; depth++)
        level = [...new Set(level.flatMap((node) => times(4, (way) => step(node, way))))];
      return level.reduce((best, { rows }) => Math.max(best, maxOfMax(staysTurned ? rows : held(rows))), 0);
    },
  }));
}

/** The mistakes that the judge names, in every form that it models. */
export const namedMistakes = (kit) =>
  kit.models().map(({ mistake, predict }, i) => ({ name: `${mistake} ${i}`, answer: predict }));

function gearEngine({ name, run }, { points }) {
  return {
    name,
    answer: ({ gears, turns }) =>
      run(
        40 * (gears.length + 2) * (turns.length + 2),
        gears.map((gear) => times(TEETH, (tooth) => toothOf(gear, tooth))),
        gears.length,
        turns.map(({ gear, spin }) => [gear, spin]),
        points,
      ),
  };
}

export const wrongGears = (styles, problem) =>
  styles.flatMap((style) => mutate(style).mutants).map((mutant) => gearEngine(mutant, problem));

/** For each engine, the number of the first test that catches it, or Infinity. */
export function firstCatches(engines, tests, expectedOf) {
  const first = engines.map(() => Infinity);
  tests.forEach((puzzle, index) => {
    const expected = expectedOf(puzzle);
    engines.forEach((engine, i) => {
      if (first[i] === Infinity && isCaught(engine, puzzle, expected)) first[i] = index + 1;
    });
  });
  return first;
}
