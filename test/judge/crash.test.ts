import assert from 'node:assert/strict';
import { CAUSES, FAULTS, assertBlames, suspectsFor } from '../support/crash';

const told = async (submission, refuses = undefined) => {
  const [suspects] = await suspectsFor(submission, ['1\n'], refuses);
  return suspects.map(({ line, reason }) => `${line} ${reason.message ?? reason.code}`);
};

describe('the line of a crash', () => {
  // A sanitizer is slow to name its frames, so it gets one way for each kind of its reports.
  for (const [name, refuses, ways] of [
    ['by sanitizers', (flag) => flag === '-fsanitize-undefined-trap-on-error', ['n', 'r', 'a', 'e']],
    ['without sanitizers', (flag) => flag.startsWith('-fsanitize=address'), Object.keys(CAUSES)],
  ]) {
    it(`is found in C++ ${name}`, async () => {
      const submission = { path: '내 풀이 (1).cpp', text: FAULTS.replaceAll('\n', '\r\n') };
      const all = await suspectsFor(submission, ways, refuses);
      ways.forEach((way, index) => assertBlames(way, all[index]));
    });

    it(`is the call, for a crash inside C’s library, ${name}`, async () => {
      const text = '#include <stdio.h>\nint n;\nint main() {\n  n = 0;\n  scanf("%d", n);\n}';
      assert.match((await told({ path: 'a.c', text }, refuses)).join('\n'), /^5 .*pointer.*$/);
    });
  }

  it('gives way to warnings if no run fails at a line', async () => {
    const text =
      'int f(int n) {\n  if (n > 5) return 1;\n}\nint main(int n, char **) { f(n); __builtin_abort(); }';
    const refuses = (flag) => flag.startsWith('-fsanitize');
    const [[{ line, reason }, ...others]] = await suspectsFor({ path: 'a.cpp', text }, [''], refuses);
    assert.deepEqual([line, reason.code, others], [3, 'warned', []]);
    assert.match(reason.message, /non-void function[^[]*$/);
  });

  it('is not sought in a program that chooses its exit code', async () => {
    const text = 'int a[2][2], i = 2;\nint main() { return a[0][i] + 1; }';
    assert.deepEqual(await told({ path: 'a.c', text }), []);
  });

  const traced = {
    '내 풀이.py': [
      'import heapq\ndef f(x):\n    return heapq.nlargest(1, x)\ntry:\n    1/0\nexcept Exception:\n    f(3)',
      ["3 TypeError: 'int' object is not iterable", '7 calls-crash'],
    ],
    'endless.py': [
      'def same(x):\n    return [y for y in x]\ndef f(x):\n    return f(same(x))\nf([1])',
      ['4 recurses-endlessly', '5 calls-crash'],
    ],
    '내 풀이 (1).js': [
      'function f() {\n  throw new Error("no\\ngear");\n}\n[1].forEach(() =>\n  f());',
      ['2 Error: no', '5 calls-crash', '4 calls-crash'],
    ],
    'endless.js': ['function f(x) {\n  return f(x) + 1;\n}\nf(1);', ['2 recurses-endlessly']],
    'Stack.java': [
      `public class Stack { static void f() {
        new java.util.Stack<Integer>().pop(); }
        public static void main(String[] a) { try {
        f(); } catch (Exception e) {
        throw new RuntimeException(e); } } }`,
      ['2 java.util.EmptyStackException', '4 calls-crash'],
    ],
  };
  for (const [path, [text, expected]] of Object.entries(traced))
    it(`is read from the stack trace of ${path}`, async () =>
      assert.deepEqual(await told({ path, text }), expected));
});
