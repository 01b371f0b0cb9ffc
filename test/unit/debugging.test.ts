import assert from 'node:assert/strict';
import fc from 'fast-check';
import { UnpackedStretch } from '../../src/extension/debugging/stretch';
import { describeValue, evaluate, partsOf, preview } from '../../src/extension/debugging/values';
import { doubtsAt } from '../../src/judge/debugging/unset';
import { SIDE, shownOf } from '../../src/judge/debugging/variables';
import { planFor } from '../../src/judge/instrument/plan';
import { javaProbes } from '../../src/judge/languages/java/probes';
import { cProbes } from '../../src/judge/languages/c/probes';
import { Source } from '../../src/judge/source/source';
import { breakpointAt, follow } from '../../src/shared/stepping';
import { SYNTAXES } from '../support/syntaxes';

describe('the debugger', () => {
  const places = [
    { kind: 'statement', line: 0 },
    { kind: 'entry', line: 2 },
    { kind: 'statement', line: 4, isSilent: true },
    { kind: 'test', line: 4 },
    { kind: 'statement', line: 5 },
    { kind: 'exit', line: 5 },
    { kind: 'exit', line: 6 },
    { kind: 'statement', line: 9 },
  ];

  it('stops at the same step wherever a run is divided into windows', () => {
    const steps = fc.array(fc.tuple(fc.integer({ min: 1, max: 7 }), fc.nat(4)), { minLength: 1 });
    const goals = fc.record({
      direction: fc.constantFrom(1, -1),
      breakpoints: fc.subarray([3, 4]),
      deeper: fc.constantFrom(undefined, -1, 0, 9),
    });
    const property = fc.property(steps, goals, fc.nat(), fc.nat(5), (run, goal, place, reach) => {
      const part = (from, to, shift) => ({
        first: from + 1,
        sites: run.slice(from, to).map(([site]) => site),
        depths: run.slice(from, to).map(([, depth]) => depth + shift),
      });
      const [at, whole] = [place % run.length, part(0, run.length, 0)];
      const near = follow(part(Math.max(0, at - reach), at + reach + 1, 7), places, at + 1, goal);
      const { step } = near.rest ? follow(whole, places, near.step, near.rest) : near;
      assert.equal(step, follow(whole, places, at + 1, goal).step);
    });
    fc.assert(property, { seed: 1 });
  });

  it('moves a breakpoint down to a line that runs, and stops once on it', () =>
    assert.deepEqual(
      [3, 5, 6, 10].map((line) => breakpointAt(places, line)),
      [{ line: 4, sites: [3] }, { line: 5, sites: [4] }, { line: 6, sites: [6] }, undefined],
    ));

  it('keeps the calls under way, from a window that opens inside one', () => {
    const [sites, depths] = [
      [4, 1, 5, 1, 6, 7],
      [2, 3, 3, 3, 3, 1],
    ];
    const none = { rows: [], bySteps: sites.map(() => []) };
    const stretch = new UnpackedStretch(
      { first: 10, sites, depths, opening: [7, 4], values: none, variables: none },
      places,
    );
    const stackAt = (step) =>
      stretch
        .at(step)
        .stack.map((frame) => `${frame.place.line}@${frame.step ?? ''}`)
        .join(' ');
    assert.deepEqual([10, 12, 13, 15].map(stackAt), ['9@ 5@10', '9@ 5@10 5@12', '9@ 5@10 2@13', '9@15']);
  });

  it('never shows a cut collection as whole, or a rounded number as exact', () => {
    const rows = (count) => Array(count).fill([]);
    const lastOf = (value) => partsOf({ name: 'a', shown: shownOf(value) }).at(-1).name;
    assert.deepEqual(
      [rows(32), rows(SIDE), rows(12), Array(12).fill(0), Array(SIDE ** 2).fill(0)].map(lastOf),
      ['[31]', '…', '…', '[11]', '…'],
    );
    assert.equal(preview({ kind: 'deque', size: 3, items: [1, 2] }), 'deque [1, 2, …]');
    assert.equal(preview(shownOf([10, 20, 30]), 5), '[10, 20, …]');
    assert.equal(preview(shownOf([2 ** 63, null, 78], 'char')), "[≈9.22337e+18, ?, 78 'N']");
  });

  it('works out names, fields and items, and nothing else', () => {
    const variables = [
      {
        name: 'board',
        shown: shownOf([
          [2, 4],
          [8, 16],
        ]),
      },
      { name: 'cur.row', shown: 1 },
      { name: 'seen', shown: { kind: 'set', size: 1, items: [5] } },
      { name: 'k', shown: 0, doubt: 'maybe-unset' },
    ];
    const read = (text) => evaluate(text, variables) && describeValue(evaluate(text, variables));
    assert.deepEqual(['board[cur->row][cur.row - 1]', 'board[0]', 'k'].map(read), [
      '8',
      '[2, 4]',
      '(may not be set) 0',
    ]);
    for (const text of [
      '',
      'cur',
      '.row',
      'board[2]',
      'board[-1]',
      'board[k]',
      'board[0',
      'seen[0]',
      'cur.row * 2',
      'board + 1',
    ])
      assert.equal(read(text), undefined, text);
  });

  for (const [body, doubt, language = 'cpp'] of [
    ['int x; HERE; x = 1;', 'unset'],
    ['int x; x = 1; HERE;', undefined],
    ['int x; cin >> y >> x; HERE;', undefined],
    ['int x; scanf("%d", &x); HERE;', undefined],
    ['int x; y = y >> x; HERE;', 'maybe-unset'],
    ['int x; while (y) { HERE; x = 1; }', 'maybe-unset'],
    ['while (y) { int x; HERE; x = 1; }', 'unset'],
    ['int x; switch (y) { case 0: x = 1; break; case 1: HERE; }', 'maybe-unset'],
    ['int x; again: y++; HERE; x = 1; goto again;', 'maybe-unset'],
    ['int x; READ; HERE;', 'maybe-unset'],
    ['int x[2]; x[0] = 1; HERE;', 'maybe-unset'],
    ['int x{1}; HERE;', undefined],
    ['static int x; HERE;', undefined],
    ['vector<int> x; HERE;', undefined],
    ['int x; HERE;', 'unset', 'java'],
    ['int x; if (y > 0) { x = 1; } else if (y < 0) x = 2; else x = 3; HERE;', undefined, 'java'],
    ['int x; if (y > 0) x = 1; HERE;', 'maybe-unset', 'java'],
  ])
    it(`takes x for ${doubt ?? 'set'} in ${body}`, () => {
      const macro = body.includes('READ') ? '#define READ cin >> x\n' : '';
      const text = `${macro}class A { void f(int y) { ${body.replace('HERE', 'here()')} } };`;
      const source = new Source(text, SYNTAXES[language]);
      const spelling = language === 'java' ? javaProbes(source) : cProbes(source, 'lines', 'gcc', true);
      const site = planFor(source, spelling, 'lines', []).sites.find(({ node }) => node.text === 'here();');
      assert.equal(doubtsAt(source, site).get('x'), doubt);
    });
});
