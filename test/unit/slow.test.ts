import assert from 'node:assert/strict';
import * as v from 'valibot';
import { toText } from '../../src/cli/judge-text';
import { textbookSearch } from '../../src/core/tiles/textbook';
import { locatedJson } from '../../src/shared/located-json';
import { REPORT, type Report } from '../../src/shared/report';
import { marksOf } from '../../src/shared/sections/marks';

const board = [
  [2, 4],
  [0, 0],
];
const countOf = (hasBound: boolean, hasFirstCut = true) => {
  const { boards, byDepth, isComplete } = textbookSearch(board, 2, hasBound, undefined, hasFirstCut);
  return { boards, byDepth, isComplete };
};
const REPORTED: Report = {
  problem: 12094,
  verdict: 'time-limit',
  tool: 'gcc',
  otherTools: [],
  passed: 90,
  total: 94,
  limitMs: 1020,
  failure: {
    verdict: 'time-limit',
    input: '2\n2 4\n0 0\n',
    expected: 4,
    actual: '4\n',
    stderr: '',
    ms: 1090,
  },
  advice: [],
  slow: {
    causes: [
      {
        id: 'no-unchanged-cut',
        lines: [12],
        waste: { kind: 'idle-move', board, direction: 'U' },
        saving: { without: 21, with: 3, isOnInput: true },
      },
    ],
    search: {
      board,
      limit: 2,
      own: countOf(false, false),
      firstCut: countOf(false),
      bothCuts: countOf(true),
      isBreadthFirst: false,
    },
  },
};

describe('the report of a slow search', () => {
  it('has its cause, its line and its boards by depth in a terminal', () => {
    const text = toText(REPORTED, 'a.c');
    assert.match(text, /is 1\.02 s\. On this input it gave the right answer after 1\.09 s/);
    assert.match(text, /goes on after a move that changes nothing/);
    assert.match(text, /from 21 boards to 3\./);
    assert.match(text, /^a\.c:12: The cut belongs at line 12/m);
    assert.match(text, /^ +2 +16 +16 +1 +1\nIn all +21 +21 +3 +3$/m);
  });

  it('is stored whole, and gives its line to the JSON and the editor', () => {
    assert.deepEqual(v.parse(REPORT, REPORTED), REPORTED);
    const { slow, where } = JSON.parse(JSON.stringify(locatedJson(REPORTED))) as Record<
      string,
      Record<string, unknown>
    >;
    assert.deepEqual([slow.causes, where.lines], [['no-unchanged-cut'], [12]]);
    assert.deepEqual(
      marksOf(REPORTED).map(({ line }) => line),
      [12],
    );
  });
});
