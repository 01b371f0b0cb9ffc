import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { EASY } from '../../src/core/problems/best-tile';
import { problemOfSolution } from '../../src/core/problems/names';
import { judge } from '../../src/judge/jobs/judge';
import { runOnce } from '../../src/judge/jobs/try-inputs';
import { runProcess } from '../../src/judge/running/process';
import { eventually, settlesOn } from '../support/eventually.mjs';
import { BOARD } from '../support/samples.mjs';
import { endlessSolution, isAlive, recordedIds } from '../support/solutions.mjs';

const { signal } = new AbortController();
const control = { signal, onEvent() {} };
const runOnBoard = (file, text, more = {}) =>
  runOnce({ path: file, text, problem: 12100, cases: EASY.parse(BOARD), ...more }, control);

describe('running a solution', () => {
  // Each prints 16 times the N that it reads, which is the sample's answer.
  const programs = {
    'C that needs the maths library': [
      'a.c',
      '#include <stdio.h>\n#include <math.h>\nint main(){double n;scanf("%lf",&n);printf("%.0f",pow(n,3));}',
    ],
    'C++ with freopen behind ONLINE_JUDGE': [
      '풀이 1.c++',
      '#include <iostream>\nint main(){\n#ifndef ONLINE_JUDGE\nreturn 1;\n#endif\nint n;std::cin>>n;std::cout<<16*n;}',
    ],
    'C++ with deep recursion': [
      'a.cc',
      '#include <cstdio>\nint f(int k){volatile char pad[1000];pad[0]=0;return k?f(k-1)+pad[0]:16;}\nint main(){int n;scanf("%d",&n);printf("%d",f(100000)*n);}',
    ],
    'Java in a package, under another name': [
      '풀이.java',
      'package a.b;\n// class Fake {\nclass Helper {}\npublic class 풀이 { public static void main(String[] a) { System.out.println(16 * new java.util.Scanner(System.in).nextInt()); } }',
    ],
    'Python that declares CP949 and reads input.txt': [
      'a.py',
      '# -*- coding: cp949 -*-\n# 풀이\nprint(16 * int(open("input.txt").readline()))',
    ],
    'Node that reads /dev/stdin': [
      'a.js',
      'console.log(16 * parseInt(require("fs").readFileSync("/dev/stdin")))',
    ],
    'Node that reads dev/stdin, as a module': [
      'a.js',
      'import fs from "fs";\nconsole.log(16 * parseInt(fs.readFileSync("./dev/stdin")))',
    ],
  };
  for (const [name, [file, text]] of Object.entries(programs)) {
    it(`builds and runs ${name}`, async () => {
      const { trial, compiler } = await runOnBoard(file, text);
      assert.deepEqual(
        [compiler?.text, trial?.stderr, trial?.actual.trim(), trial?.verdict],
        [undefined, '', '64', 'accepted'],
      );
    });
  }

  const broken = {
    'a.c': 'int main() {\n  return x;\n}',
    'a.java': 'class A {\n  int x = ;\n}',
    'a.py': 'x = 1\nx = = 2',
    'a.js': 'let x;\nx = = 2',
  };
  for (const [file, text] of Object.entries(broken)) {
    it(`finds the line of a compile error in ${file}`, async () => {
      const { compiler } = await runOnBoard(file, text);
      assert.equal(compiler.errors[0].line, 2);
      assert.ok(compiler.text.includes(file) && !compiler.text.includes('slide-and-spin-'), compiler.text);
    });
  }

  it('shows a crash with its standard error, under the user’s file name', async () => {
    const { trial } = await runOnBoard('my.py', 'print("before")\n1 / 0');
    assert.deepEqual([trial.verdict, trial.ending, trial.actual.trim()], ['runtime-error', '1', 'before']);
    assert.match(trial.stderr, /"my\.py", line 2[^]*ZeroDivisionError/);
  });

  it('caps output and memory', async () => {
    assert.equal(
      (await runOnBoard('a.js', 'for (;;) require("fs").writeSync(1, "1".repeat(4096))')).trial.verdict,
      'output-limit',
    );
    assert.equal(
      (await runOnBoard('a.js', 'const all = []; for (;;) all.push(new Array(1e6).fill(0.5))')).trial.verdict,
      'memory-limit',
    );
  });

  // Elsewhere only a runtime's own heap limit is a cap, and C has none.
  if (process.platform === 'linux') {
    it('stops a C program that grows past the memory limit, and not one that stays within it', async () => {
      const source = fs.readFileSync('test/solutions/growing.c', 'utf8');
      const grownTo = async (megabytes) =>
        (await runOnBoard('a.c', `#define MEGABYTES ${megabytes}\n${source}`)).trial;
      assert.equal((await grownTo(EASY.limits.megabytes - 64)).verdict, 'accepted');
      const { verdict, actual } = await grownTo(EASY.limits.megabytes + 64);
      assert.deepEqual([verdict, actual], ['memory-limit', '']);
    });
  }

  it('takes a language from the settings, and passes its words without a shell', async () => {
    const languages = {
      mine: {
        extensions: ['.mine'],
        run: [process.execPath, '-p', 'process.argv.slice(1).join()', '{source}', '$HOME; *'],
      },
    };
    assert.equal((await runOnBoard('a.mine', '', { languages })).trial.actual.trim(), 'main.mine,$HOME; *');
  });

  it('runs Java from its source when the settings have no build', async () => {
    const text =
      'public class Main { public static void main(String[] a) throws Exception { System.out.println(16 * new java.util.Scanner(new java.io.FileInputStream("input.txt")).nextInt()); } }';
    const { trial } = await runOnBoard('Main.java', text, {
      languages: { java: { compile: [], run: ['java', '{source}'] } },
    });
    assert.deepEqual([trial.stderr, trial.verdict], ['', 'accepted']);
  });

  it('says why it cannot judge', async () => {
    const obstacle = (file, languages) =>
      runOnBoard(file, '', { languages }).catch((error) => error.obstacle);
    assert.deepEqual(await obstacle('a.txt'), { code: 'unknown-language' });
    assert.deepEqual(await obstacle('a.c', { c: { compile: ['no-such-cc'] } }), {
      code: 'missing-tool',
      language: 'c',
      tools: ['no-such-cc'],
    });
    assert.deepEqual(await obstacle('a.py', { python: { run: ['no-such-python'] } }), {
      code: 'missing-tool',
      language: 'python',
      tools: ['no-such-python'],
    });
    assert.deepEqual(await obstacle('a.c', { c: { run: 'a.out' } }), {
      code: 'bad-language-setting',
      language: 'c',
    });
  });

  it('does not call it a counterexample when the input is ignored', async () => {
    const text = `// test\nconst input = ${JSON.stringify(BOARD)};\nconsole.log(input.length);`;
    await assert.rejects(judge({ path: 'a.js', text, problem: 12100 }, control), {
      obstacle: { code: 'ignores-input', line: 2 },
    });
  });

  it('finds the case in use below others, though its answer is right for some inputs', async () => {
    const unused = `// old = ${JSON.stringify(BOARD)}\n`.repeat(5);
    const text = `${unused}const in2 = "2\\n64 0\\n0 0";\nconsole.log(in2.split(/\\s/)[1]);\n${unused}`;
    await assert.rejects(judge({ path: 'a.js', text, problem: 12100 }, control), {
      obstacle: { code: 'ignores-input', line: 6 },
    });
  });

  it('does not claim that of a crash, or of a constant answer, beside a sample', async () => {
    const verdictOf = async (path, text) =>
      (await judge({ path, text, problem: 12100, locates: false }, control)).verdict;
    assert.equal(await verdictOf('a.py', `"""\n${BOARD}"""\nprnt(1)`), 'runtime-error');
    assert.equal(await verdictOf('a.py', `sample = """\n${BOARD}"""\nprint(0)`), 'wrong-answer');
    assert.equal(
      await verdictOf('a.js', 'require("fs").readFileSync("in" + "put");\nconsol.log(1)'),
      'runtime-error',
    );
  });

  describe('leaves no process and no folder', () => {
    let folder, ids;
    beforeEach(() => {
      folder = fs.mkdtempSync(path.join(os.tmpdir(), 'ids-'));
      ids = path.join(folder, 'ids');
    });
    afterEach(() => fs.rmSync(folder, { recursive: true }));

    it('after a time-out', async () => {
      const { exceeded } = await runProcess([process.execPath, '-e', endlessSolution(ids)], {
        cwd: folder,
        timeoutMs: 1000,
        signal,
      });
      assert.equal(exceeded, 'time');
      await settlesOn(() => recordedIds(ids).map(isAlive), [false, false]);
    });

    it('after a cancel', async () => {
      const job = new AbortController();
      const text = endlessSolution(ids);
      const judging = judge({ path: 'a.js', text, problem: 14891 }, { ...control, signal: job.signal });
      await eventually(() => assert.ok(recordedIds(ids).some(isAlive)));
      job.abort();
      await assert.rejects(judging, /cancelled/);
      await settlesOn(() => recordedIds(ids).filter(isAlive), []);
      assert.equal(fs.existsSync(path.dirname(fs.readFileSync(`${ids}.cwd`, 'utf8'))), false);
    });
  });
});

describe('reading a solution', () => {
  it('takes the problem from the name, the folder or the comments, and only if it is sure', () => {
    const solutions = [
      ['boj12100.py', '# 12094', 12100],
      ['14891/Main.java', '', 14891],
      ['a.cpp', '// problem/15662', 15662],
      ['2048 （Hard） 풀이.cpp', '', 12094],
      ['톱니바퀴 (2).py'.normalize('NFD'), '', 15662],
      ['a.cpp', '// 12094 is 12100 with cuts', undefined],
      ['a.cpp', 'int x = 12100;', undefined],
      ['톱니바퀴.py', '', undefined],
    ];
    assert.deepEqual(
      solutions.map(([file, text]) => problemOfSolution(file, text)),
      solutions.map(([, , problem]) => problem),
    );
  });
});
