import assert from 'node:assert/strict';
import { withRecorder } from '../support/recording';

/** `«…»` in `marked` is the host, and `[[…]]` within it is what `text` replaces. */
function editOf(source, marked, text, kind) {
  const start = source.indexOf(marked.replace(/[«»]|\[\[|\]\]/g, ''));
  assert.ok(start >= 0, marked);
  const at = (mark) => start + marked.slice(0, marked.indexOf(mark)).replace(/[«»]|\[\[|\]\]/g, '').length;
  const line = source.slice(0, start).split('\n').length;
  return { line, from: at('[['), to: at(']]'), text, cost: 1, host: { kind, from: at('«'), to: at('»') } };
}

/** Each program prints 1 + … + n. The result has, for each edit, what it prints for 4, or why it does not. */
function outcomes(path, text, changes) {
  const edits = changes.map((change) => editOf(text, ...change));
  return withRecorder({ path, text }, { detail: 'steps', edits }, async (recorder) => {
    const results = [];
    for (const edit of edits) {
      const run =
        recorder.edits.includes(edit) && (await recorder.run('4\n', { steps: 10_000, edits: [edit] }));
      assert.equal(run.exceeded, undefined);
      results.push(run ? (run.ending ? 'stopped' : Number(run.stdout)) : 'dropped');
    }
    return results;
  });
}

const LIKE_C = [
  ['«i [[<=]] n»', '<', 'expression'],
  ['i <= «[[n]]»', 'n + 1', 'expression'],
  ['«sum [[+=]] i;»', '-=', 'statement'],
  ['«[[i++;]]»', ';', 'statement'],
  ['«total([[n - 1]])»', 'n', 'expression'],
  ['sum += «[[i]]»;', 'missing', 'expression'],
  ['sum += «[[i]]»;', '"text"', 'expression'],
  ['«[[return sum;]]»', 'if (n > 9) return sum; else return 2 * sum;', 'statement'],
];
const LIKE_C_OUTCOMES = [6, 15, -10, 'stopped', 'stopped', 'dropped', 'dropped', 20];

describe('one build for many edits', function () {
  this.timeout(50_000);

  it('switches C++, and drops what does not compile', async () => {
    const source = `#include <cstdio>
int total(int n) { return n == 0 ? 0 : n + total(n - 1); }
int looped(int n) {
  int sum = 0, i = 1;
  while (i <= n) { sum += i; // 더한다
    i++; }
  return sum;
}
int main() { int n; scanf("%d", &n); printf("%d\\n", looped(n) + total(n) - 10); }
`.replaceAll('\n', '\r\n');
    assert.deepEqual(await outcomes('a.cpp', source, LIKE_C), LIKE_C_OUTCOMES);
  });

  it('switches Java, even where an edit takes away a return or a first value', async () => {
    const source = `package boj;
public class Main {
  static int total(int n) { return n == 0 ? 0 : n + total(n - 1); }
  static int looped(int n) {
    int sum, i = 1;
    sum = 0;
    while (i <= n) { sum += i; i++; }
    return sum;
  }
  public static void main(String[] args) {
    int n = new java.util.Scanner(System.in).nextInt();
    System.out.println(looped(n) + total(n) - 10);
  }
}
`;
    const more = [
      ['«[[return sum;]]»', ';', 'statement'],
      ['«[[sum = 0;]]»', ';', 'statement'],
    ];
    assert.deepEqual(await outcomes('Main.java', source, [...LIKE_C, ...more]), [
      ...LIKE_C_OUTCOMES,
      'stopped',
      10,
    ]);
  });

  it('runs edited JavaScript', async () => {
    const source = `'use strict';
function total(n) { return n == 0 ? 0 : n + total(n - 1); }
const n = Number(require('fs').readFileSync(0, 'utf8'));
let sum = 0, i = 1;
do sum += i; while (false);
while (i < n) { i++; sum += i; }
console.log(sum + total(n) - 10) // no line end`;
    const changes = [
      ['«i [[<]] n»', '<='],
      ['«[[i++;]]»', ''],
      ['«[[false]]»', 'true'],
      ['«total([[n - 1]])»', 'n'],
      ['«i [[<]] n»', '<<<'],
      ['«sum = [[0]]»', '1'],
    ];
    assert.deepEqual(await outcomes('a.js', source, changes), [
      15,
      'stopped',
      'stopped',
      'stopped',
      'stopped',
      11,
    ]);
  });

  it('runs edited Python', async () => {
    const source = `from __future__ import annotations
import sys
sys.stdin = open('입력.txt')
n, i, parts = int(input()), 0, []
while i < n:
\t# 하나씩
\tif i >= 0: i += 1
\tparts.append(i)
for part in parts: pass
print(sum(parts))
`.replaceAll('\n', '\r\n');
    const changes = [
      ['«i [[<]] n»', '<='],
      ['«i += [[1]]»', '0'],
      ['«[[if]] i >= 0»', 'while'],
      ['«[[pass]]»', 'parts.append(0)'],
      ['«i [[<]] n»', '<<<'],
      ['«append([[i]])»', '2 * i'],
    ];
    assert.deepEqual(await outcomes('a.py', source, changes), [
      15,
      'stopped',
      'stopped',
      'stopped',
      'stopped',
      20,
    ]);
  });
});
