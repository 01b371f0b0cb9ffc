import assert from 'node:assert/strict';
import { itRecordsAlike, solution, valuesAt, watch } from '../support/recording';

function assertHolds(values, expected) {
  const found = Object.keys(expected).map((name) => [name, JSON.stringify(values[name])]);
  assert.deepEqual(Object.fromEntries(found), expected);
}

const withCrlf = ({ path, text }) => ({ path, text: text.replaceAll('\n', '\r\n') });
const python = (...lines) => ({ path: 'a.py', text: lines.join('\r\n') });
const callsOf = ({ name, children }) =>
  children.length ? `${name}(${children.map(callsOf).join(' ')})` : name;
/** Each call that is entered, and what the first item of `cells` comes to be, in order. */
const storyOf = ({ points }) =>
  points
    .map(({ kind, call, values }) => (kind === 'entry' ? call.name : values.get('cells')?.[0]))
    .filter((event, index, all) => event !== undefined && all.indexOf(event) === index);

describe('a record', () => {
  itRecordsAlike();

  describe('of C and C++', () => {
    it('has the numbers in each kind of C++ variable', async () => {
      const trace = await watch(solution('c/watched-types.cpp'), { detail: 'variables' });
      assertHolds(valuesAt(trace, 'exit', 'main'), {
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
      assertHolds(valuesAt(trace, 'exit', 'turn'), { 'this.teeth': '[0,1]' });
      assertHolds(valuesAt(trace, 'exit', 'twice'), { rows: '[[1],[2,3]]', return: '[[4],[8,12]]' });
      assertHolds(valuesAt(trace, 'entry', 'sum'), {
        fixed: '[[1,2],[3,4]]',
        pointed: '[[3,4]]',
        heap: '[[0,9],[1,9]]',
        'node.cell': '[[0,0],[0,0]]',
        bare: undefined,
      });
    });

    it('follows macros, jumps, exceptions and lambdas', async () => {
      const trace = await watch(withCrlf(solution('c/watched-flow.cpp')), { detail: 'variables' });
      // The operands of `+` run in any order.
      assert.deepEqual(trace.points[0].call.children.map(callsOf).sort(), [
        ...['at', 'at', 'fail', 'finish', 'pass(lazy)', 'plain', 'sized(lazy lazy)', 'walk(walk(walk))'],
      ]);
      assertHolds(valuesAt(trace, 'entry', 'walk'), { row: '[3,4]', a: '[4,1]' });
      assert.deepEqual(trace.points.find(({ line }) => line === 31).ran, [30]);
    });

    it('follows C’s typedefs and structures, and pointers as far as they are known to lead', async () => {
      const trace = await watch(solution('c/watched.c'), { detail: 'variables' });
      assertHolds(valuesAt(trace, 'exit', 'twice'), {
        'from.cell': '[[1,2],[3,4]]',
        'return.cell': '[[4,8],[12,16]]',
      });
      assertHolds(valuesAt(trace, 'entry', 'sum'), {
        'gears.teeth': '[[1,0,1],[0,0,1]]',
        'all[].teeth': '[[1,0,1],[0,0,1]]',
        a: '[0,0,0,0,0,0,0,0,0]',
        pointed: '[[0,0]]',
        heap: '[[0,0],[0,0]]',
        bare: undefined,
      });
      assertHolds(valuesAt(trace, 'step', 'main'), {
        rows: '[null,null]',
        unset: undefined,
        'nowhere.cell': undefined,
      });
    });

    it('keeps the lines and the habits of a Windows program', async () => {
      const lines = [
        '#include <stdio.h>',
        '#define READ(x) \\',
        '  scanf("%d", &x);',
        'int main() { int new[1]; // 입력',
      ];
      lines.push(
        '\tfreopen("in.txt", "r", stdin);',
        '\tREAD(new[0])',
        '\tprintf("%d %d", new[0], __LINE__); }',
      );
      const trace = await watch({ path: 'a.c', text: lines.join('\r\n') }, { input: '21' });
      assertHolds(valuesAt(trace, 'exit', 'main'), { new: '[21]' });
    });
  });

  describe('of Java', () => {
    it('is kept whatever its control flow and line endings', async () => {
      const trace = await watch(withCrlf(solution('watch/Flow.java')), { detail: 'variables' });
      assert.deepEqual(valuesAt(trace, 'exit', 'chosen'), { late: [1], early: [1], 칸: [1, 2] });
    });

    it('allows records, patterns and switch expressions, and the run goes on when it is full', async () =>
      assert.equal((await watch(solution('watch/Newer.java'), { bytes: 20 })).isComplete, false));

    it('has collections of numbers, cut to size, and starts no class', async () =>
      assert.deepEqual(valuesAt(await watch(solution('watch/Values.java')), 'exit', 'work'), {
        'this.own': [4],
        'Values.letters': [48, 49],
        'Values.shadowed': [1],
        'gears.teeth': [null, [0, 1]],
        'gears.top': [null, 2],
        'one.teeth': [0, 1],
        shadowed: [2],
        wide: [[1, 2, 3], null, [5]],
        flags: [1, 0],
        texts: ['10', null],
        poles: 'NS',
        lone: [1, 2, 0, 0, 0, 0, 0, 0, 0],
        return: [8],
      }));

    it('follows a thread, past an exception and up to System.exit', async () => {
      const trace = await watch(solution('watch/Calls.java'));
      assert.deepEqual([storyOf(trace), trace.isComplete], [['main', 0, 'solve', 'fail', 1, 2, 3], true]);
    });
  });

  describe('of JavaScript', () => {
    it('is kept with no semicolons', async () => {
      const trace = await watch(withCrlf(solution('watch/flow.cjs')), { detail: 'variables' });
      assert.deepEqual(valuesAt(trace, 'exit', 'sum').return, [2]);
    });

    it('lets the run go on when it is full', async () =>
      assert.equal((await watch(solution('watch/flow.cjs'), { bytes: 100 })).isComplete, false));

    it('has collections of numbers, cut to size', async () =>
      assert.deepEqual(valuesAt(await watch(solution('watch/values.cjs')), 'exit', 'work'), {
        'this.#typed': [4],
        'this.letters': ['0', 'N', null],
        'gears.teeth': [null, [0, 1]],
        'gears.top': [null, 2],
        'one.teeth': [0, 1],
        wide: [[1, 2, 3], null, [5]],
        flags: [1, 0],
        poles: 'NS',
        byNumber: [[1], [0]],
        lone: [1, 2, 0, 0, 0, 0, 0, 0, 0],
        return: [8],
      }));

    it('follows a listener, past an exception, through forEach and up to process.exit', async () =>
      assert.deepEqual(storyOf(await watch(solution('watch/calls.cjs'))), [0, 'anonymous', 'fail', 1, 2, 3]));

    it('follows an ES module that awaits its input', async () => {
      const { points } = await watch(solution('watch/module.mjs'), { input: '1\n2\n' });
      assert.deepEqual(
        points.filter(({ line }) => line === 6).map(({ values }) => values.get('rows')),
        [[], [[1]]],
      );
    });
  });

  describe('of Python', () => {
    it('has its calls, the lines that ran and what it returns', async () => {
      const submission = python(
        'from __future__ import annotations',
        'def 두배(row): # 둘',
        '\tfor i in range(2):',
        '\t\tif(row[i]): row[i] *= 2',
        '\t\telse:',
        '\t\t\treturn None',
        '\treturn row, True',
        'print(두배([*map(int, open("in.txt").read().split())]))',
      );
      const { points } = await watch(submission, { input: '2 4' });
      const [entry, exit] = points.filter(({ kind }) => kind !== 'step');
      assert.deepEqual([entry.line, Object.fromEntries(entry.values)], [2, { row: [2, 4] }]);
      assert.deepEqual(
        [[...new Set(points.flatMap(({ ran }) => ran))], Object.fromEntries(exit.values)],
        [[8, 3, 4, 7], { row: [4, 8], 'return.0': [4, 8] }],
      );
    });

    it('has collections of every kind, cut to size, and uses up no iterator', async () => {
      const submission = python(
        'from collections import deque',
        'class Gear:',
        '    def __init__(self, top): self.teeth, self.top = "0110\\n", top',
        'rows = [deque([1, 2, 3, 4]), (True, None), ["7", "x"], [9]]',
        'flat, text, word, seen = list(range(20)), "NS", "word", {(1, 2)}',
        'numbered, train, state = {1: [5], 2: [6]}, [None, Gear(0), Gear(7)], ([[2]], 3)',
        'lazy = map(int, "12"); cycle = []; cycle.append(cycle)',
        'print(*lazy)',
      );
      assert.deepEqual(valuesAt(await watch(submission), 'step', ''), {
        rows: [
          [1, 2, 3],
          [1, null],
          ['7', null],
        ],
        flat: [0, 1, 2, 3, 4, 5, 6, 7, 8],
        text: 'NS',
        numbered: [null, [5], [6]],
        'train.teeth': [null, '0110', '0110'],
        'train.top': [null, 0, 7],
        'state.0': [[2]],
      });
    });

    it('follows closures, exceptions, a thread and exit()', async () => {
      const submission = python(
        'import threading',
        'def main():',
        '    cells = [2]',
        '    def fail():',
        '        for _ in "a": raise KeyError',
        '    try: fail()',
        '    except KeyError: cells[0] = 4',
        '    print(cells); exit()',
        'threading.Thread(target=main).start()',
      );
      const trace = await watch(submission);
      assert.deepEqual(
        [storyOf(trace), valuesAt(trace, 'entry', 'fail')],
        [['main', 2, 'fail', 4], { cells: [2] }],
      );
    });

    it('lets the run go on when it is full, as deep as it could without probes', async () => {
      const submission = python('def down(n): return n and 1 + down(n - 1)', 'print(down(990))');
      assert.equal((await watch(submission, { bytes: 500 })).isComplete, false);
    });
  });
});
