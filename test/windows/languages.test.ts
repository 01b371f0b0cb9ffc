import assert from 'node:assert/strict';
import { itKeepsUsersFiles } from '../support/files';
import { useOwnTemp } from '../support/temp';
import { withPath, withProgram } from '../support/builder';
import { runOnBoard } from './support';

const RUN_MS = 60_000;
/** JDK 21 asks Windows for two things that Wine lacks. */
const WINE_WARNINGS = /^.*VM warning: Attempt to (?:query job object|get process group).*\r?\n/gm;

/** The first two resident runs are compared with fresh ones, and the third stands alone. */
function assertPrints(file, text, expected, check = () => {}) {
  return withProgram({ path: file, text }, async (program) => {
    const wasResident = program.isResident;
    for (let run = 0; run < (wasResident ? 3 : 1); run++) {
      const { stdout, stderr, ending } = await program.runQuickly('4\n1 2\n', RUN_MS);
      assert.deepEqual([stderr.replace(WINE_WARNINGS, ''), ending, stdout.trim()], ['', undefined, expected]);
    }
    assert.equal(program.isResident, wasResident, 'the resident runs differ from the fresh ones');
    check(program);
  });
}

describe('languages on Windows, with a space and Korean in TEMP', () => {
  useOwnTemp();
  itKeepsUsersFiles();

  const rightPrograms = {
    'Node that splits on os.EOL': [
      'a.js',
      'const lines = require("fs").readFileSync(0, "utf8").trim().split(require("os").EOL);\nconsole.log(lines[1]);',
      '1 2',
    ],
    'Node that reads /dev/stdin and recurses deeply': [
      'a.js',
      'const n = parseInt(require("fs").readFileSync("/dev/stdin"));\nconst f = (k) => (k ? f(k - 1) + 1 : n);\nconsole.log(f(50000), "정답");',
      '50004 정답',
    ],
    'Python that opens /dev/stdin': [
      'a.py',
      'print(open("/dev/stdin").readline().strip(), "정답")',
      '4 정답',
    ],
    'Python that reads as much as its input’s size': [
      'a.py',
      'import os\nprint(len(os.read(0, os.fstat(0).st_size).split()))',
      '3',
    ],
    'Python that recurses deeply': [
      'a.py',
      'import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef f(k): return f(k - 1) + 1 if k else 0\nprint(f(10000))',
      '10000',
    ],
    'C++ with bits/stdc++.h that recurses deeply': [
      '풀이.cpp',
      '#include <bits/stdc++.h>\nint f(int k) { volatile char pad[1000]; pad[0] = 1; return k ? f(k - 1) + pad[0] : 0; }\nint main() { std::cout << f(100000) << " 정답"; }',
      '100000 정답',
    ],
  };
  for (const [name, [file, text, expected]] of Object.entries(rightPrograms))
    it(`runs ${name}`, () => assertPrints(file, text, expected));

  it('runs past system("pause"), and names its line', () =>
    assertPrints(
      'a.cpp',
      '#include <cstdio>\n#include <cstdlib>\nint main() { puts("1");\nsystem("pause"); }',
      '1',
      ({ habits }) =>
        assert.deepEqual(
          habits.map(({ code, line }) => [code, line]),
          [['not-portable', 4]],
        ),
    ));

  it('keeps Java’s Korean output with JDK 21', () =>
    withPath(
      (now) => `${process.env.TOOLCHAIN_JDK21};${now}`,
      () =>
        assertPrints(
          'Main.java',
          'public class Main { public static void main(String[] a) { System.out.println("정답 " + Runtime.version().feature() + " " + new java.util.Scanner(System.in).nextInt()); } }',
          '정답 21 4',
        ),
    ));

  const crashes = {
    '내 풀이.py': ['x = 1\nx / 0', /File "내 풀이\.py", line 2/],
    '내 풀이.js': ['let x;\nx.y;', /\(내 풀이\.js:2:3\)/],
    '내 풀이.mjs': ['import "fs";\nnull.y;', /[ (]내 풀이\.mjs:2:/],
    'Main.java': [
      'public class Main { public static void main(String[] a) {\nthrow new Error("오류"); } }',
      /오류[^]*\(Main\.java:2\)/,
    ],
  };
  for (const [file, [text, trace]] of Object.entries(crashes)) {
    it(`shows the traceback of ${file} under its own name`, async () => {
      const { trial } = await runOnBoard(file, text);
      assert.match(trial.stderr, trace);
      assert.doesNotMatch(trial.stderr, /slide-and-spin-|길동|%20/);
    });
  }

  const broken = {
    '내 풀이.cpp': '#include <bits/stdc++.h>\nint main() { return x; }',
    '내 풀이.js': 'let x;\nx = = 2',
    '내 풀이.py': 'x = 1\nx = = 2',
  };
  for (const [file, text] of Object.entries(broken)) {
    it(`finds the line of a compile error in ${file}`, async () => {
      const { compiler } = await runOnBoard(file, text);
      assert.equal(compiler.errors[0]?.line, 2, compiler.text);
      assert.ok(compiler.text.includes(file), compiler.text);
      assert.doesNotMatch(compiler.text, /slide-and-spin-|길동/);
    });
  }
});
