// The search on seeded families of boards, from a cold start, beside any other program.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { HARD } from '../../src/core/problems/best-tile';
import { searchTiles } from '../../src/core/tiles/search';
import { FAMILIES, familyBoards } from './families';
import { geometricMean, medianOf, megabytes, rounded, timed } from './measure.mjs';

const text = (fallback) => ({ type: 'string', default: fallback });
const { values: options } = parseArgs({
  options: {
    peer: text(),
    family: text(),
    moves: text('10'),
    boards: text('5'),
    runs: text('5'),
    seed: text('1'),
  },
});
const [limit, count, runs, seed] = [options.moves, options.boards, options.runs, options.seed].map(Number);
assert.ok(
  !options.family || options.family in FAMILIES,
  `the families are ${Object.keys(FAMILIES).join(', ')}`,
);

function measure(board) {
  const input = HARD.write([{ kind: 'tiles', board }]);
  const { answer, boardsVisited, memoryBytes } = searchTiles(board, limit);
  const cold = medianOf(
    runs,
    () =>
      JSON.parse(
        execFileSync(process.execPath, ['dist/cli.js', 'solve', '--json', '--moves', options.moves], {
          input,
        }),
      ).searchMs,
  );
  const warm = medianOf(runs, () => timed(() => searchTiles(board, limit)).ms);
  const [program, ...args] =
    options.peer?.match(/"[^"]*"|\S+/g).map((word) => word.replace(/^"|"$/g, '')) ?? [];
  const peer =
    program &&
    medianOf(runs, () => {
      const { value, ms } = timed(() => execFileSync(program, args, { input, encoding: 'utf8' }));
      assert.equal(
        value.trim(),
        String(answer),
        `the peer answers ${value.trim()}, not ${answer}, on:\n${input}`,
      );
      return ms;
    });
  return { cold, warm, boardsVisited, memoryBytes, peer };
}

function summary(rows) {
  const mean = (pick) => geometricMean(rows.map(pick));
  return {
    'cold ms': rounded(mean(({ cold }) => cold)),
    'slowest ms': rounded(Math.max(...rows.map(({ cold }) => cold))),
    'warm ms': rounded(mean(({ warm }) => warm)),
    boards: Math.round(mean(({ boardsVisited }) => boardsVisited + 1)),
    MB: megabytes(Math.max(...rows.map(({ memoryBytes }) => memoryBytes))),
    ...(options.peer && {
      'peer ms': rounded(mean(({ peer }) => peer)),
      'cold / peer': rounded(
        mean(({ cold, peer }) => cold / peer),
        2,
      ),
    }),
  };
}

const results = (options.family ? [options.family] : Object.keys(FAMILIES)).map((family) => [
  family,
  familyBoards(family, count, seed).map(measure),
]);
console.log(
  `20×20, ${limit} moves, ${count} boards a family; geometric means of each board's median of ${runs} runs`,
);
console.table(
  Object.fromEntries(
    [...results, ['all', results.flatMap(([, rows]) => rows)]].map(([family, rows]) => [
      family,
      summary(rows),
    ]),
  ),
);
