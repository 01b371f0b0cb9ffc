import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { largestTile } from '../../src/core/tiles/board';
import { move } from '../../src/core/tiles/move';
import { textbookSearch } from '../../src/core/tiles/textbook';
import { Builder } from '../../src/judge/building/builder';
import type { Program } from '../../src/judge/building/program';
import { Recorder } from '../../src/judge/building/recorder';
import type { Overrunning } from '../../src/judge/checking/kit';
import { kitFor } from '../../src/judge/puzzles/kits';
import { SMALL_BOARD } from '../../src/judge/puzzles/tiles/speed/find-causes';

const TEXTBOOK = readFileSync('test/solutions/slow/search.js', 'utf8');
const FIRST_CUT = 'if (String(next) === String(board)) continue;';
const BOUND = 'if (top << (10 - depth) <= best) return;';
const BREADTH_FIRST = `const queue = [[start, 0]];
for (let head = 0; head < queue.length; head++) {
  const [board, depth] = queue[head];
  best = Math.max(best, ...board.flat());
  if (depth === 10) continue;
  for (let way = 0; way < 4; way++) queue.push([move(board, way), depth + 1]);
}`;

const lineOf = (text: string, code: string) => text.slice(0, text.lastIndexOf(code)).split('\n').length;

function slowOf(text: string, problem = 12094, limit: Overrunning['limit'] = 'time', board = SMALL_BOARD) {
  return Builder.open({ path: 'search.js', text }, 512, new AbortController().signal, async (builder) => {
    const program = (await builder.build(builder.toolchains[0])) as Program;
    const recorder = () => Recorder.build(builder, program, { detail: 'points' });
    const slow = await kitFor(problem).findCauses?.({ puzzle: { kind: 'tiles', board }, limit, recorder });
    assert.ok(slow?.search);
    return { causes: slow.causes, ids: slow.causes.map(({ id }) => id), search: slow.search };
  });
}

describe('a slow search', () => {
  it('that lacks the first cut is shown a move that changes nothing', async () => {
    const { ids, causes, search } = await slowOf(TEXTBOOK.replace(FIRST_CUT, ''));
    const [{ waste, lines, saving }] = causes;
    assert.deepEqual([ids, lines], [['no-unchanged-cut'], [lineOf(TEXTBOOK, 'search(next')]]);
    assert.ok(waste?.kind === 'idle-move');
    assert.deepEqual(move(waste.board, waste.direction).after, waste.board);
    assert.deepEqual(search.own?.byDepth, textbookSearch(SMALL_BOARD, 10, true, undefined, false).byDepth);
    assert.deepEqual(saving, { without: search.own?.boards, with: search.bothCuts.boards, isOnInput: true });
  });

  it('that lacks the bound is shown a hopeless board', async () => {
    const { ids, causes, search } = await slowOf(TEXTBOOK.replace(BOUND, ''));
    const [{ waste, lines }] = causes;
    assert.deepEqual([ids, lines], [['no-bound-cut'], [lineOf(TEXTBOOK, 'for (let way')]]);
    assert.ok(waste?.kind === 'hopeless-board');
    assert.ok(largestTile(waste.board) * 2 ** waste.movesLeft < waste.best);
    assert.deepEqual(search.own, search.firstCut);
  });

  it('is not told that it lacks cuts that it has in forms of its own', async () => {
    const remembers = 'if (seen.has(depth + ":" + next)) continue; seen.add(depth + ":" + next);';
    const text = TEXTBOOK.replace(FIRST_CUT, remembers).replace('<= best', '< best');
    assert.deepEqual((await slowOf(text)).ids, []);
  });

  it('that has both cuts is shown the dear lines of its moves', async () => {
    const text = TEXTBOOK.replace(
      'board.map((row) => row.map(() => 0))',
      'structuredClone(board).map((row) => row.fill(0))',
    );
    const board = [...Array(8).keys()].map((row) =>
      [...Array(8).keys()].map((cell) => 2 << ((row * cell) % 5)),
    );
    const { causes } = await slowOf(text, 12094, 'time', board);
    assert.deepEqual(causes, [{ id: 'costly-moves', lines: [lineOf(text, 'structuredClone')] }]);
  });

  it('that fills a queue with ten moves, where five are allowed, goes too deep', async () => {
    const { ids, search } = await slowOf(
      TEXTBOOK.replace('search(start, 0);', BREADTH_FIRST),
      12100,
      'memory',
    );
    assert.deepEqual([ids, search.isBreadthFirst], [['too-deep'], true]);
    assert.deepEqual(search.own?.byDepth?.slice(0, 6), [1, 4, 16, 64, 256, 1024]);
  });
});
