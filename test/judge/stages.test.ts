// The checks and faults of a 2048 program, from recorded runs of it. Most cases start from a given
// counterexample, which spares a judging.
import assert from 'node:assert/strict';
import { move, playMoves } from '../../src/core/tiles/move';
import { Builder } from '../../src/judge/building/builder';
import { Recorder } from '../../src/judge/building/recorder';
import { TrialRunner } from '../../src/judge/checking/trial-runner';
import { watcherOf } from '../../src/judge/explaining/watching';
import { judge } from '../../src/judge/jobs/judge';
import { kitFor } from '../../src/judge/puzzles/kits';
import { locateCases } from '../solutions/locate/cases.mjs';
import { judgeUntilRepair } from '../support/staging';

const planted = (name) => locateCases(false).find((each) => each.name === name);
const ROOMY = [
  [2, 2, 4],
  [0, 4, 2],
  [8, 0, 2],
];

/** Four copies of a move, a backup, and a recursion. Each case below plants its faults in this. */
const PLAIN = `n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
best = 0
def left(b):
    for r in range(n):
        row = [v for v in b[r] if v]
        out = []
        while row:
            v = row.pop(0)
            if row and row[0] == v: v += row.pop(0)
            out.append(v)
        b[r] = out + [0] * (n - len(out))
def right(b):
    for r in range(n):
        row = [v for v in b[r] if v]
        out = []
        while row:
            v = row.pop()
            if row and row[-1] == v: v += row.pop()
            out.insert(0, v)
        b[r] = [0] * (n - len(out)) + out
def push(b, d):
    if d > 1: b[:] = map(list, zip(*b))
    if d % 2: right(b)
    else: left(b)
    if d > 1: b[:] = map(list, zip(*b))
def go(b, depth):
    global best
    for row in b:
        best = max(best, max(row))
    if depth == 5: return
    for d in range(4):
        moved = [row[:] for row in b]
        push(moved, d)
        go(moved, depth + 1)
go(board, 0)
print(best)
`;

function plain(...changes) {
  let text = PLAIN;
  for (const [from, to] of changes) {
    assert.ok(text.includes(from), from);
    text = text.replace(from, to);
  }
  return { file: 'a.py', problem: 12100, text };
}

const RIGHT_NEVER_MERGES = ['row[-1] == v', 'row[-1] == -v'];
const SHARED_ROWS = ['[row[:] for row in b]', 'b[:]; moved = b'];
const FOUR_MOVES = ['depth == 5', 'depth == 4'];
const FIRST_COLUMN_ONLY = ['max(best, max(row))', 'max(best, row[0])'];

/** Gives `use` the finding on `board`, and a way to record another text with the same sites. */
function inspected({ file, text, problem }, board, use?) {
  return Builder.open({ path: file, text }, 512, new AbortController().signal, async (builder) => {
    const kit = kitFor(problem);
    const runner = new TrialRunner(await builder.build(builder.toolchains[0]), kit, 20_000);
    const { checks, faults } = await kit.findStage({
      puzzle: { kind: 'tiles', board },
      ask: (puzzles) => runner.mapAll(puzzles, (puzzle) => runner.observe([puzzle])),
      ...watcherOf(builder, runner),
    });
    const those = (wanted) => checks.filter(({ state }) => state === wanted).map(({ id }) => id);
    const runOf = async (other) => {
      const recorder = await Recorder.build(builder, runner.program, { detail: 'points', text: other });
      return (input, order) => recorder.run(input, order);
    };
    const finding = { right: those('right'), wrong: those('wrong'), faults };
    return use ? use(finding, runOf) : finding;
  });
}

function assertHolds({ place }, { text }, code) {
  const lines = text.split('\n').slice(place.from - 1, place.to);
  assert.ok(lines.length < 10 && lines.some((line) => line.includes(code)), lines.join('\n'));
}

describe('the moves of a right 2048 program', () => {
  for (const name of ['c-border-macros', 'cpp-vector-bfs', 'java-sequences', 'js-readline', 'py-product']) {
    it(`are ticked in ${name}, and nothing is crossed`, async () => {
      const { right, faults } = await inspected(planted(`${name}-right`), ROOMY);
      assert.deepEqual(right.slice(0, 5), ['input', 'up', 'down', 'left', 'right']);
      assert.deepEqual(
        faults.filter(({ part }) => part),
        [],
      );
    });
  }
});

describe('the parts of a wrong 2048 program', () => {
  it('cross the directions that share a fault, with one row, its lines, and the way there', async () => {
    const program = plain(RIGHT_NEVER_MERGES);
    const { right, wrong, faults } = await inspected(program, ROOMY);
    assert.deepEqual(wrong, ['down', 'right']);
    assert.deepEqual(right, ['input', 'up', 'left', 'search', 'score']);
    assert.equal(faults.length, 1);
    const { kind, before, own, right: expected, inPlay } = faults[0].example;
    assert.deepEqual([kind, before, own, expected], ['wrong-row', [2, 2], [2, 2], [0, 4]]);
    assertHolds(faults[0], program, 'row[-1]');
    assert.deepEqual(playMoves(ROOMY, inPlay.path).at(-1)?.after ?? ROOMY, inPlay.before);
    assert.notDeepEqual(inPlay.own, move(inPlay.before, inPlay.direction).after);
  });

  it('are each found while the others are wrong', async () => {
    const program = plain(RIGHT_NEVER_MERGES, FOUR_MOVES, FIRST_COLUMN_ONLY);
    const { wrong, faults } = await inspected(program, ROOMY);
    assert.deepEqual(wrong, ['down', 'right', 'search', 'score']);
    assert.deepEqual(faults[1].example, { kind: 'wrong-depth', own: 4, right: 5 });
    assertHolds(faults[1], program, 'depth == 4');
    assertHolds(faults[2], program, 'row[0])');
  });

  it('blame the copy, and not the moves, for a board that is not put back', async () => {
    const program = plain(SHARED_ROWS);
    const { right, wrong, faults } = await inspected(program, ROOMY);
    assert.deepEqual([wrong, faults[0].example.kind], [['search'], 'damaged-start']);
    assert.deepEqual(right.slice(1, 5), ['up', 'down', 'left', 'right']);
    assertHolds(faults[0], program, 'moved = b');
  });

  it('name a bound that is one move too tight as a cut', async () => {
    const bound = 'if max(map(max, b)) << (4 - depth) <= best: return';
    const program = plain(['if depth == 5: return', `if depth == 5: return\n    ${bound}`]);
    const { wrong, faults } = await inspected(program, ROOMY);
    assert.deepEqual(
      [wrong, faults[0].example.kind, faults[0].place.role],
      [['search'], 'eager-cut', 'cuts'],
    );
    assertHolds(faults[0], program, bound);
  });

  it('tick the search of a program that plays every plan, and not of one that never repeats a direction', async () => {
    const right = planted('py-product-right');
    const text = right.text.replace('range(len(블록) - 1)', 'range(1, len(블록) - 1)');
    const narrow = text.replace(
      '        game = Game(',
      '        if any(a == b for a, b in zip(순서, 순서[1:])): continue\n$&',
    );
    const isTicked = async (text) => (await inspected({ ...right, text }, ROOMY)).right.includes('search');
    assert.deepEqual([await isTicked(text), await isTicked(narrow)], [true, false]);
  });

  it('name a direction that is never tried', async () => {
    const program = plain(['range(4)', 'range(3)']);
    const { wrong, faults } = await inspected(program, ROOMY);
    assert.deepEqual(
      [wrong, faults[0].example],
      [['search'], { kind: 'untried-directions', directions: ['D'] }],
    );
    assertHolds(faults[0], program, 'range(3)');
  });

  it('count as mended by a right edit, whatever else is wrong, and not by one that wipes the board', () =>
    inspected(plain(RIGHT_NEVER_MERGES, FOUR_MOVES), ROOMY, async ({ faults: [rules, search] }, runOf) => {
      const rightMoves = await runOf(plain(FOUR_MOVES).text);
      assert.deepEqual(await rules.mendedBy(rightMoves), rules.checks);
      assert.deepEqual(await search.mendedBy(rightMoves), []);
      assert.deepEqual(await search.mendedBy(await runOf(plain(RIGHT_NEVER_MERGES).text)), ['search']);
      const wiping = await runOf(plain(FOUR_MOVES, ['insert(0, v)', 'insert(0, 0)']).text);
      assert.deepEqual(await rules.mendedBy(wiping), []);
    }));

  it('are all unsettled if it prints something else when it is watched', async () => {
    const shy = ['print(best)', 'import os\nprint(0 if "order.txt" in os.listdir(".") else best + 1)'];
    const small = [
      [2, 2],
      [0, 4],
    ];
    const bold = await inspected(plain(['print(best)', 'print(best + 1)']), small);
    assert.deepEqual(bold.wrong, ['score']);
    assert.deepEqual(await inspected(plain(shy), small), { right: [], wrong: [], faults: [] });
  });
});

describe('a judging of a wrong 2048 program', () => {
  const expected = {
    'cpp-vector-bfs-gap-blocks-merge': ['rules', 'wrong-row'],
    'c-border-macros-static-backup': ['search', 'damaged-start'],
    'py-product-last-result-kept': ['score', 'misscored-board'],
    'py-product-rows-overlap': ['input', 'misread-board'],
  };
  for (const [name, [part, kind]] of Object.entries(expected)) {
    it(`finds the ${part} wrong in ${name}, and gives a place`, async () => {
      const [fault, ...others] = (await judgeUntilRepair(planted(name))).where.faults;
      assert.deepEqual([fault.part, fault.example.kind, others], [part, kind, []]);
      assert.ok(fault.place.from >= 1);
    });
  }

  it('finds a wrong move in a program that crashes on its counterexample, and ticks no other', async () => {
    const crashing = plain(RIGHT_NEVER_MERGES, ['go(board, 0)', 'assert n == 8; go(board, 0)']);
    const { verdict, where } = await judgeUntilRepair(crashing);
    const stateOf = (wanted) => where.checks.find(({ id }) => id === wanted).state;
    assert.deepEqual([verdict, stateOf('right'), stateOf('left')], ['runtime-error', 'wrong', 'unsettled']);
  });

  it('keeps its verdict when the machine fails during the search for the line', async () => {
    const { file, problem, text } = planted('c-plan-array-last-plan-kept');
    const { PATH } = process.env;
    const onEvent = ({ phase }) => phase === 'watching' && (process.env.PATH = '');
    const judging = judge({ path: file, problem, text }, { signal: new AbortController().signal, onEvent });
    const { verdict, where } = await judging.finally(() => (process.env.PATH = PATH));
    assert.deepEqual([verdict, where.faults, where.suspects], ['wrong-answer', [], []]);
  });
});
