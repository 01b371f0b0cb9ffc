// The one-move tests, strongest first. The whole board is the answer, so every line of it is a test.

import { times } from '../../../core/arrays';
import type { PushProblem } from '../../../core/problems/one-move';
import type { PushPuzzle } from '../../../core/puzzle';
import { Random } from '../../../core/random';
import { DIRECTIONS } from '../../../core/tiles/board';
import { randomBoard } from '../../../core/tiles/generate';
import { type Line, puzzleOfLines } from './lines';

const SHORT = 4;
const SHORT_CELLS = [0, 2, 4, 8];

/** Four to a board: second merges, gaps, runs of equal tiles, and lines that must stay as they are. */
const TELLING: readonly Line[] = [
  [2, 2, 4, 8],
  [4, 0, 4, 4],
  [16, 8, 0, 8],
  [0, 0, 0, 32],
  [2, 2, 2, 2],
  [8, 4, 8, 0],
  [0, 16, 16, 32],
  [64, 2, 4, 4],
  [2, 4, 8, 16],
  [8, 0, 0, 8],
  [4, 4, 2, 2],
  [0, 32, 0, 2],
];

/** Every line of up to four cells, up to a common factor. */
function shortLines(length: number): Line[] {
  const base = SHORT_CELLS.length;
  return times(base ** length, (code) =>
    times(length, (place) => SHORT_CELLS[Math.floor(code / base ** place) % base]),
  ).filter((line) => line.includes(2));
}

/** The size nearest to `wanted` that the problem's format can hold. */
export function sizeIn({ batch, size }: PushProblem, wanted: number): number {
  return batch ? Math.min(wanted, size) : size;
}

function repeated(line: Line, size: number): Line {
  return times(size, (place) => line[place % line.length]);
}

/** Boards that push each of the lines in each direction. */
function pushing(size: number, lines: readonly Line[]): PushPuzzle[] {
  return times(Math.ceil(lines.length / size), (board) =>
    DIRECTIONS.map((direction, turn) =>
      puzzleOfLines(
        size,
        direction,
        times(size, (line) => lines[board * size + ((line + turn) % size)] ?? []),
      ),
    ),
  ).flat();
}

/** Each short line is repeated to fill a long one, so each stands at every distance from the wall. */
function everyShortLine(random: Random, size: number, largestTile: number): PushPuzzle[] {
  const mostDoublings = Math.log2(largestTile / Math.max(...SHORT_CELLS));
  const lines = shortLines(Math.min(size, SHORT))
    .map((line) => ({ line, scale: 2 ** random.between(0, mostDoublings), order: random.fraction() }))
    .sort((a, b) => a.order - b.order)
    .map(({ line, scale }) => repeated(line, size).map((tile) => tile * scale));
  return pushing(size, lines);
}

/** Every tile merges, the largest first. */
function everyTile(size: number, largestTile: number): PushPuzzle[] {
  const perLine = size >> 1;
  const tiles = times(Math.log2(largestTile), (halvings) => largestTile / 2 ** halvings);
  const lines = times(Math.ceil(tiles.length / perLine), (line) =>
    tiles.slice(line * perLine, (line + 1) * perLine).flatMap((tile) => [tile, tile]),
  );
  return pushing(size, lines);
}

/** The longest slides, and the longest run of merges. */
function farLines(size: number): Line[] {
  const lineOf = (tileAt: (place: number) => number): Line => times(size, tileAt);
  const isLast = (place: number): boolean => place === size - 1;
  return [
    lineOf((place) => (isLast(place) ? 2 : 0)),
    lineOf((place) => (place === 0 || isLast(place) ? 4 : 0)),
    lineOf((place) => (place >= size - 2 ? 8 : 0)),
    lineOf(() => 16),
  ];
}

/** Empty, full of the largest tile, and unable to move. */
function extremes(size: number, largestTile: number): PushPuzzle[] {
  const cells: ((place: number) => number)[] = [() => 0, () => largestTile, (place) => 2 << (place % 2)];
  return cells.flatMap((cell) =>
    pushing(
      size,
      times(size, (line) => times(size, (place) => cell(line + place))),
    ),
  );
}

export function randomCase(random: Random, { largestTile }: PushProblem, size: number): PushPuzzle {
  const top = Math.log2(largestTile);
  const spread = random.between(1, 3);
  const lowest = random.pick([1, 1, random.between(1, top - spread), top - spread]);
  const density = random.pick([0.3, 0.6, 0.8, 1]);
  const board = randomBoard(random, size, { density, lowest, highest: lowest + spread });
  return { kind: 'push', board, direction: random.pick(DIRECTIONS) };
}

export function untimedCases(problem: PushProblem, round: number): PushPuzzle[] {
  const { size: largest, largestTile } = problem;
  const random = new Random(largest + 100 * round);
  const ofEverySize = (count: number): PushPuzzle[] =>
    times(count, (index) => randomCase(random, problem, sizeIn(problem, 1 + (index % largest))));
  if (round > 0) return ofEverySize(160);

  const small = sizeIn(problem, SHORT);
  return [
    ...pushing(small, TELLING),
    ...everyTile(small, largestTile),
    ...[1, 2, 3, largest]
      .map((wanted) => sizeIn(problem, wanted))
      .flatMap((size) => pushing(size, farLines(size).slice(-size))),
    ...extremes(largest, largestTile),
    ...everyShortLine(random, largest, largestTile),
    ...(problem.batch ? everyShortLine(random, 2, largestTile) : []),
    ...ofEverySize(40),
  ];
}

export function timedCases(problem: PushProblem): PushPuzzle[] {
  const random = new Random(problem.size);
  return times(2, () => randomCase(random, problem, problem.size));
}
