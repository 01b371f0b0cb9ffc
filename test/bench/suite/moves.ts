// Wrong moves of 2048. A move here takes a board's cells, its size and a way from 0 to 3, and gives new cells.
import assert from 'node:assert/strict';
import { times } from '../../../src/core/arrays';
import { Random } from '../../../src/core/random';
import { DIRECTIONS, boardOf, lineCells, transposed } from '../../../src/core/tiles/board';
import { padded, randomBoard, symmetries } from '../../../src/core/tiles/generate';
import { move } from '../../../src/core/tiles/move';
import { mutate } from './mutate';

const WAYS = [0, 1, 2, 3];
const LINES = times(21, (n) =>
  DIRECTIONS.map((direction) => times(n, (line) => lineCells(n, direction, line))),
);

export const byLines = (push) => (cells, n, way) => {
  const after = cells.slice();
  const line = cells.slice(0, n);
  for (const places of LINES[n][way]) {
    if (line.length !== n) line.length = n;
    for (let i = 0; i < n; i++) line[i] = cells[places[i]];
    push(line, n);
    for (let i = 0; i < n; i++) after[places[i]] = line[i] | 0;
  }
  return after;
};

/** This style's ways are quarter turns: left, down, right, up. */
const byRotation = (run) => (cells, n, way) => {
  const rows = run(20 * n * n + 50, boardOf(n, cells), n, [0, 2, 3, 1][way]);
  const after = [];
  for (let r = 0; r < n; r++) for (let c = 0; c < n; c++) after.push(rows[r][c] | 0);
  return after;
};

const moveOf = (style, run) =>
  style === 'rotation' ? byRotation(run) : byLines((line, n) => run(4 * n * n + 20, line, n));

/** `mayChain(gapBefore, gapInside, gapAfter)` says whether a pair with such gaps merges again. */
export const pushWithChains = (mayChain) => (line, n) => {
  let end = 0;
  let isOpen = false;
  let last = -1;
  let gap = 0;
  let pair;
  for (let i = 0; i < n; i++) {
    const tile = line[i];
    if (tile === 0) continue;
    line[i] = 0;
    if (end > 0 && line[end - 1] === tile && (isOpen || mayChain?.(pair[0], pair[1], i > last + 1))) {
      line[end - 1] *= 2;
      isOpen = false;
      if (mayChain) pair = [gap > 0, i > last + 1];
    } else {
      gap = i - end;
      line[end++] = tile;
      isOpen = true;
    }
    last = i;
  }
};

export const rightMove = byLines(pushWithChains());

/** Every line of up to six cells of 0, 2, 4 and 8, as a row and as a column, and random boards of every size. */
function probeBoards() {
  const short = [1, 2, 3, 4, 5, 6].flatMap((n) => {
    const lines = times(4 ** n, (code) => times(n, (i) => [0, 2, 4, 8][(code >> (2 * i)) & 3]));
    return times(Math.ceil(lines.length / n), (i) => padded(n, lines.slice(i * n, i * n + n)));
  });
  const random = new Random(1);
  const any = times(40, (i) =>
    randomBoard(random, 1 + (i % 20), { density: i < 20 ? 0.5 : 1, lowest: 8, highest: 10 }),
  );
  return [...short.flatMap((board) => [board, transposed(board)]), ...any].map((board) => [
    board.flat(),
    board.length,
  ]);
}
const PROBES = probeBoards();
const MOST_CRASHES = 8;

export function hashOf(cells, start = 0) {
  let low = start | 0;
  let high = 0;
  for (let i = 0; i < cells.length; i++) {
    low = Math.imul(low ^ (low >>> 15) ^ cells[i], 0x9e3779b1) + 1;
    high = Math.imul(high ^ (high >>> 13) ^ cells[i], 0x85ebca6b) + 1;
  }
  return (low >>> 0) + (high >>> 12) * 2 ** 32;
}

/** A hash of what a move does to every probe. */
function behaviour(step, way) {
  let hash = 0;
  let crashes = 0;
  for (const [cells, n] of PROBES) {
    try {
      hash = hashOf(step(cells, n, way), hash);
    } catch {
      hash = hashOf([-1], hash);
      if (++crashes === MOST_CRASHES) break;
    }
  }
  return hash;
}

/** Which right move a behaviour is. A board left turned or mirrored has the same answer, so that is right too. */
function rightBehaviours() {
  const turns = times(21, (n) =>
    symmetries(
      boardOf(
        n,
        times(n * n, (cell) => cell),
      ),
    ).map((board) => board.flat()),
  );
  const turned = (turn) => (cells, n, way) => {
    const after = rightMove(cells, n, way);
    return turns[n][turn].map((cell) => after[cell]);
  };
  const byRules = (cells, n, way) => move(boardOf(n, cells), DIRECTIONS[way]).after.flat();
  for (const way of WAYS) assert.equal(behaviour(rightMove, way), behaviour(byRules, way));
  return new Map(WAYS.flatMap((way) => times(8, (turn) => [behaviour(turned(turn), way), way])));
}
const RIGHT = rightBehaviours();

/** A move that is wrong everywhere, and the four that are wrong in one direction only. */
export function inEachDirection(name, step) {
  return [
    { name, ways: WAYS, step },
    ...WAYS.map((only) => ({
      name: `${name}, only ${DIRECTIONS[only]}`,
      ways: [only],
      step: (cells, n, way) => (way === only ? step : rightMove)(cells, n, way),
    })),
  ];
}

/** The wrong moves of some styles. Mutants that behave alike count once, and those that are right on every probe not at all. */
export function wrongMoves(styles) {
  const right = WAYS.map((way) => behaviour(rightMove, way));
  const distinct = new Map();
  let edits = 0;
  let harmless = 0;
  for (const style of styles) {
    const program = mutate(style);
    for (const way of WAYS) assert.equal(behaviour(moveOf(style, program.right), way), right[way], style);
    for (const { name, run } of program.mutants) {
      const step = moveOf(style, run);
      const own = WAYS.map((way) => behaviour(step, way));
      const wrong = inEachDirection(name, step)
        .map((form) => [form, WAYS.map((way) => (form.ways.includes(way) ? own : right)[way])])
        .filter(([, hashes]) => !WAYS.every((way) => hashes.some((hash) => RIGHT.get(hash) === way)));
      for (const [form, hashes] of wrong) if (!distinct.has(`${hashes}`)) distinct.set(`${hashes}`, form);
      edits++;
      if (wrong.length === 0) harmless++;
    }
  }
  return { moves: [...distinct.values()], edits, harmless };
}
