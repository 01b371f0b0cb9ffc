// Right one-move programs, and each with bugs planted, in the shape of ../locate/cases.mjs. The programs
// are model-written and the bugs model-labelled. A bug is its name, the stages that would be true
// statements, the mistake that it is if it has a name, and each text that it replaces with its replacement.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';

// prettier-ignore
const PROGRAMS = [
  ['rotation.py', 'kattis-2048', [
    ['last-pair-missed', ['rules'], undefined, 'if i + 1 < len(tiles)', 'if i + 2 < len(tiles)'],
    ['partner-kept', ['rules'], undefined, 'i += 2', 'i += 1'],
    ['turned-clockwise', ['rules', 'input'], 'directions-mixed-up', 'zip(*board)][::-1]', 'zip(*board[::-1])]'],
    ['turned-on', ['rules', 'score'], 'board-left-turned', 'range((4 - d) % 4)', 'range(d)'],
    ['printed-by-column', ['score'], 'board-left-turned', 'board[r][c]', 'board[c][r]'],
    ['read-bottom-up', ['input'], undefined, 'for _ in range(4)]', 'for _ in range(4)][::-1]'],
  ]],
  ['queue.cpp', 23796, [
    ['int-tile', ['rules'], 'tile-overflow', 'tile v =', 'int v ='],
    ['printed-as-int', ['score'], 'tile-overflow', 'printf("%lld ", a', 'printf("%d ", (int)a'],
    ['merges-on', ['rules'], 'chain-merge', 'if (!q.empty() &&', 'while (!q.empty() &&'],
    ['last-line-stays', ['rules'], undefined, 'line < 8', 'line < 7'],
    ['newline-for-move', ['input'], 'directions-mixed-up', '" %c"', '"%c"'],
    ['read-by-column', ['input'], undefined, '&a[i][j]', '&a[j][i]'],
  ]],
  ['Solution.java', 'swea-6109', [
    ['never-marked', ['rules'], 'chain-merge', 'merged[nr][nc] = true', 'merged[r][c] = true'],
    ['down-stops-short', ['rules'], undefined, 'j >= 0; j--) slide(j', 'j > 0; j--) slide(j'],
    ['wall-too-near', ['rules'], undefined, 'nc < 0', 'nc <= 0'],
    ['up-by-identity', ['input', 'rules'], 'directions-mixed-up', 'dir.equals("up")', 'dir == "up"'],
    ['printed-by-column', ['score'], 'board-left-turned', 'append(map[i][j])', 'append(map[j][i])'],
  ]],
  ['three-passes.js', 12209, [
    ['gap-left', ['rules'], 'gap-after-merge', 'return squeeze(tiles)', 'return tiles'],
    ['not-squeezed-first', ['rules'], 'no-merge-across-gap', 'tiles = squeeze(line)', 'tiles = line'],
    ['twos-dropped', ['rules'], undefined, 'tile > 0', 'tile > 2'],
    ['down-is-up', ['rules', 'input'], 'directions-mixed-up', "'right' || dir === 'down'", "'right'"],
    ['left-mirrored', ['rules', 'score'], 'board-left-turned', '.reverse()).reverse()', '.reverse())'],
  ]],
  ['pointer.c', 'codetree-one-trial', [
    ['merges-again', ['rules'], 'chain-merge', '    open = 0;', '    open = 1;'],
    ['gap-ends-line', ['rules'], undefined, 'continue', 'break'],
    ['prints-the-input', ['score'], undefined, 'next[i][j],', 'grid[i][j],'],
    ['read-by-column', ['input'], undefined, '&grid[i][j]', '&grid[j][i]'],
  ]],
];

export const PUSH_CASES = PROGRAMS.flatMap(([source, problem, bugs]) => {
  const { name, ext } = path.parse(source);
  const right = fs.readFileSync(`test/solutions/push/${source}`, 'utf8');
  const caseOf = (title, verdict, text) => ({
    name: `${ext.slice(1)}-${name.toLowerCase()}-${title}`,
    file: ext === '.java' ? source : `a${ext}`,
    problem,
    verdict,
    text,
  });
  return [
    caseOf('right', 'accepted', right),
    ...bugs.map(([title, stage, mistake, was, text]) => {
      const [before, ...rest] = right.split(was);
      assert.equal(rest.length, 1, `${source}: ${was}`);
      const lines = [before.split('\n').length];
      return {
        ...caseOf(title, 'wrong-answer', before + text + rest[0]),
        stage,
        mistake,
        lines,
        oneLine: true,
      };
    }),
  ];
});

export const pushCase = (name) => PUSH_CASES.find((each) => each.name === name);
