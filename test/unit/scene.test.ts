import assert from 'node:assert/strict';
import { choicesAt, lastChangeOf, sceneOf } from '../../src/extension/debugging/scene';
import { aimAt } from '../../src/shared/aim';
import { BROKEN_GEAR } from '../../src/shared/guide';
import { describeUnderWay } from '../../src/shared/wording/stepping';

const rows = (name) => ({ name, shape: 'rows', border: 0 });
const board = (a, b) => [
  [a, b],
  [0, 0],
];
const [INPUT, HALF, MADE] = [board(2, 2), board(4, 2), board(4, 0)];

/** Each of `lines` is a depth of calls, a line and its variables. */
function runOf(puzzle, guide, lines) {
  const steps = [];
  let stack = [];
  for (const [depth, line, values] of lines) {
    const number = steps.length + 1;
    const place = {
      kind: depth && depth === stack.length ? 'entry' : 'statement',
      line,
      routine: depth ? 'push' : undefined,
    };
    stack = [...stack.slice(0, depth), { place, step: number }];
    steps.push({ number, place, stack, values: new Map(Object.entries(values)) });
  }
  const window = { first: 1, last: steps.length, at: (number) => steps[number - 1] };
  const request = { solution: 'file:///a%20b.py', cases: [puzzle] };
  return (number) => ({
    request,
    guide,
    window,
    steps: steps.length,
    step: window.at(number),
    frames: window.at(number).stack.toReversed(),
  });
}

describe('the scene at a step of the debugger', () => {
  const move = {
    from: 2,
    to: 7,
    before: INPUT,
    after: MADE,
    right: board(0, 4),
    direction: 'R',
    verdict: 'wrong',
  };
  const LINES = [
    [0, 10, {}],
    [0, 11, { board: INPUT, seen: [1, 1, 1, 1] }],
    [1, 1, { cells: INPUT }],
    [1, 2, { cells: INPUT }],
    [1, 3, { cells: HALF }],
    [1, 4, { cells: MADE }],
    [0, 12, { board: MADE }],
    [1, 1, {}],
  ];
  const puzzle = { kind: 'tiles', board: INPUT };
  const at = runOf(puzzle, { holders: [rows('board'), rows('cells')], moves: [move] }, LINES);

  it('draws a half-made move with what was just written, and does not call it wrong', () => {
    const { own, underWay, finished, name } = sceneOf(at(5));
    assert.deepEqual(
      [name, own.name, own.state, own.was, finished],
      ['a b.py', 'cells', HALF, INPUT, undefined],
    );
    assert.equal(describeUnderWay(underWay, 5), 'Move 1 (Right) is under way.');
    assert.equal(sceneOf(at(7)).finished.verdict, 'wrong');
    assert.deepEqual(
      [1, 2].map((step) => sceneOf(at(step)).jumps.nextWrong),
      [2, undefined],
    );
  });

  it('marks nothing on entering a call, and says when the board is a caller’s', () => {
    assert.equal(sceneOf(at(3)).own.was, undefined);
    assert.deepEqual(sceneOf(at(8)).own, { name: 'board', state: MADE, was: undefined, seenAt: 12 });
  });

  it('follows a cell into and out of calls to the line that changed it', () => {
    assert.deepEqual(
      [0, 1, 2].map((cell) => lastChangeOf(at(7), cell)),
      [4, 5, 1],
    );
    assert.equal(lastChangeOf(at(5), 1), 1);
  });

  it('draws nothing where the board is not known, until one that looks like it is chosen', () => {
    const cursor = runOf(puzzle, { holders: [], moves: [] }, LINES)(2);
    assert.deepEqual(
      [sceneOf(cursor).own, sceneOf(cursor).choices.map(({ name }) => name)],
      [undefined, ['board']],
    );
    assert.deepEqual(sceneOf(cursor, choicesAt(cursor)[0]).own.state, INPUT);
  });

  it('shows a gear that has lost a tooth as broken', () => {
    const lines = [
      ['10000000', '00000011'],
      ['1000000', '00000011'],
    ].map((gears) => [0, 1, { gears }]);
    const train = runOf({ kind: 'gears', gears: [128, 3], turns: [] }, { holders: [], moves: [] }, lines);
    const { state, was } = sceneOf(train(2), choicesAt(train(1))[0]).own;
    assert.deepEqual([state, was], [[[BROKEN_GEAR, 3]], [[128, 3]]]);
  });

  it('steps through a wrong column on a board made of it, and a crash on its own input', () => {
    const example = { kind: 'wrong-row', direction: 'D', before: [2, 0] };
    const report = {
      problem: 12100,
      verdict: 'runtime-error',
      failure: { input: '1\n8\n' },
      where: { faults: [{ example }], suspects: [{ line: 7, reason: { code: 'crashes' } }] },
    };
    assert.deepEqual(aimAt(report, 0), { cases: [puzzle], aim: example });
    assert.deepEqual(aimAt(report), {
      cases: [{ kind: 'tiles', board: [[8]] }],
      aim: { kind: 'crash', line: 7 },
    });
  });
});
