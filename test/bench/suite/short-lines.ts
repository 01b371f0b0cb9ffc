// Moves that are right except on lines of one shape, in one direction. A shape says where the gaps are, and which
// tiles equal the one before or the pair before: `2 0 2 4` and `8 0 8 16` are both `x.=+`.
import { times } from '../../../src/core/arrays';
import { DIRECTIONS } from '../../../src/core/tiles/board';
import { byLines, pushWithChains, rightMove } from './moves';

const push = pushWithChains();

function shapeOf(line) {
  let shape = '';
  let [last, beforeLast] = [0, 0];
  for (const tile of line) {
    shape += tile === 0 ? '.' : tile === last ? '=' : last === beforeLast && tile === 2 * last ? '+' : 'x';
    if (tile > 0) [last, beforeLast] = [tile, last];
  }
  return shape;
}

function slide(line) {
  const tiles = line.filter(Boolean);
  line.forEach((_, i) => (line[i] = tiles[i] ?? 0));
}

const FAULTS = {
  stays: () => {},
  'only slides': slide,
  'merges again': pushWithChains(() => true),
  'merges from the far end': (line, n) => {
    push(line.reverse(), n);
    slide(line.reverse());
  },
};

/** One line of each shape of two to four cells. */
const EXAMPLES = new Map(
  [2, 3, 4]
    .flatMap((n) => times(4 ** n, (code) => times(n, (i) => [0, 8, 4, 2][(code >> (2 * i)) & 3])))
    .map((line) => [shapeOf(line), line]),
);

/** The faults that give the line a wrong result, one for each result. */
function faultsOn(line) {
  const resultOf = (change) => {
    const copy = [...line];
    change(copy, copy.length);
    return `${copy}`;
  };
  const results = new Set([resultOf(push)]);
  return Object.entries(FAULTS).filter(([, fault]) => results.size < results.add(resultOf(fault)).size);
}

export const shortLineFaults = (directions) =>
  [...EXAMPLES].flatMap(([shape, line]) =>
    faultsOn(line).flatMap(([what, fault]) => {
      const fits = (cells) => cells.every((tile, i) => !tile === !line[i]) && shapeOf(cells) === shape;
      const wrong = byLines((cells, n) => (fits(cells) ? fault : push)(cells, n));
      return directions.map((direction) => ({
        name: `${shape} ${what}, only ${direction}`,
        line,
        step: (cells, n, way) =>
          (DIRECTIONS[way] === direction && n === line.length ? wrong : rightMove)(cells, n, way),
      }));
    }),
  );
