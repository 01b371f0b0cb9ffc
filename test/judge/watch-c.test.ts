import assert from 'node:assert/strict';
import fs from 'node:fs';
import { watchedC, watchedCpp } from '../../src/judge/languages/c/watch';
import { WATCH_FILES, readTrace } from '../../src/judge/explaining/trace';
import { Program } from '../../src/judge/building/program';
import { Builder } from '../../src/judge/building/builder';

const solution = (name) => ({ path: name, text: fs.readFileSync(`test/solutions/c/${name}`, 'utf8') });

/** One run for each budget. */
function watch(submission, budgets = [1e6]) {
  return Builder.open(submission, 512, new AbortController().signal, async (builder) => {
    const copy = (submission.path.endsWith('.c') ? watchedC : watchedCpp)(submission.text);
    const built = await builder.build(builder.toolchains[0], copy);
    assert.ok(built instanceof Program, built.text);
    const runs = [];
    for (const bytes of budgets) {
      const files = { write: { [WATCH_FILES.settings]: `3 ${bytes}\n` }, read: WATCH_FILES.trace };
      const { stdout, ending, file } = await built.run('21', 10_000, files);
      assert.equal(ending, undefined);
      runs.push({ stdout, habits: built.habits, ...readTrace(file) });
    }
    return runs;
  });
}

const pointOf = ({ points }, kind, name) =>
  points.find((point) => point.kind === kind && point.call.name === name);

function assertHolds({ values }, expected) {
  const found = Object.keys(expected).map((name) => [name, JSON.stringify(values.get(name))]);
  assert.deepEqual(Object.fromEntries(found), expected);
}

const outline = ({ name, children }) =>
  children.length ? `${name}(${children.map(outline).join(' ')})` : name;

describe('watching C and C++', () => {
  it('finds the numbers in each kind of C++ variable', async () => {
    const [run] = await watch(solution('watched-types.cpp'));
    assert.equal(run.stdout, '16');
    assertHolds(pointOf(run, 'exit', 'main'), {
      'game::grid': '[[1,2,3],[4,5,6]]',
      words: '["0110","NS",null]',
      'gears.teeth': '[[1,0],[0,1]]',
      flags: '[1,0]',
      layers: JSON.stringify(Array(12).fill([[0, 0, 0]])),
      sized: '[[7,7],[7,7]]',
      heap: '[[0,9],[1,9]]',
      standard: '[[5,6]]',
      chain: '[8,8]',
      zeros: '[0,0]',
      'node.last.first': '[[4],[8,12]]',
      'merged.first': '[[2,4]]',
      seen: undefined,
      waiting: undefined,
      unset: undefined,
      n: undefined,
    });
    assertHolds(pointOf(run, 'exit', 'turn'), { 'this.teeth': '[0,1]' });
    assertHolds(pointOf(run, 'exit', 'twice'), { rows: '[[1],[2,3]]', return: '[[4],[8,12]]' });
    assertHolds(pointOf(run, 'entry', 'sum'), {
      fixed: '[[1,2],[3,4]]',
      pointed: '[[3,4]]',
      heap: '[[0,9],[1,9]]',
      'node.cell': '[[0,0],[0,0]]',
      bare: undefined,
    });
  });

  it('follows macros, jumps, exceptions and lambdas, and stops at the budget', async () => {
    const [whole, cut] = await watch(solution('watched-flow.cpp'), [1e6, 100]);
    assert.deepEqual(
      [whole.stdout, whole.isComplete, cut.stdout, cut.isComplete],
      ['128 4 1', true, '128 4 1', false],
    );
    const { call, values } = whole.points.at(-1);
    assert.deepEqual([call.line, [...values]], [0, [['a', [4, 1]]]]);
    // The operands of `+` run in any order.
    assert.deepEqual(call.children[0].children.map(outline).sort(), [
      'at',
      'at',
      'fail',
      'finish',
      'pass(lazy)',
      'plain',
      'sized(lazy lazy)',
      'walk(walk(walk))',
    ]);
    assertHolds(pointOf(whole, 'entry', 'walk'), { row: '[3,4]' });
    const afterCase = whole.points.find(({ line }) => line === 30);
    assert.deepEqual(afterCase.ran, [28, 30]);
  });

  it('follows C’s typedefs and structures, and pointers as far as they are known to lead', async () => {
    const [run] = await watch(solution('watched.c'));
    assert.equal(run.stdout, '17');
    assertHolds(pointOf(run, 'exit', 'twice'), {
      'from.cell': '[[1,2],[3,4]]',
      'return.cell': '[[4,8],[12,16]]',
    });
    assertHolds(pointOf(run, 'entry', 'sum'), {
      'gears.teeth': '[[1,0,1],[0,0,1]]',
      'all[].teeth': '[[1,0,1],[0,0,1]]',
      a: '[0,0,0,0,0,0,0,0,0]',
      pointed: '[[0,0]]',
      heap: '[[0,0],[0,0]]',
      bare: undefined,
    });
    const last = run.points.filter(({ kind, call }) => kind === 'step' && call.name === 'main').at(-1);
    assertHolds(last, { rows: '[null,null]', unset: undefined, 'nowhere.cell': undefined });
  });

  it('keeps the lines and the habits of a Windows program, and adds none', async () => {
    const text = [
      '#include <stdio.h>',
      '#define READ(x) \\',
      '  scanf("%d", &x);',
      'int main() { int new[1]; // 입력',
      '\tfreopen("in.txt", "r", stdin);',
      '\tREAD(new[0])',
      '\tprintf("%d %d", new[0], __LINE__); }',
    ].join('\r\n');
    const [run] = await watch({ path: 'a.c', text });
    assert.equal(run.stdout, '21 7');
    assert.deepEqual(
      run.habits.map(({ code, line }) => [code, line]),
      [['reads-a-file', 5]],
    );
    assertHolds(pointOf(run, 'exit', 'main'), { new: '[21]' });
  });
});
