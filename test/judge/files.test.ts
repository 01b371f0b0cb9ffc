import assert from 'node:assert/strict';
import fs from 'node:fs';
import { judge } from '../../src/judge/jobs/judge';
import { Builder } from '../../src/judge/building/builder';
import { itKeepsUsersFiles, withUsersFolder } from '../support/files';
import { withProgram } from '../support/builder';

const control = { signal: new AbortController().signal, onEvent() {} };
const gears = fs.readFileSync('test/solutions/gears.py', 'utf8');

describe('the user’s files', () => {
  itKeepsUsersFiles();

  const logs = {
    'a log that holds a number': ['print(7, file=open("log.txt", "w"))', 'output.txt'],
    'a log that is over the output limit': ['open("a.txt", "w").write("step " * 2**21)', 'b.txt'],
    'a log with a Korean name': ['print("a", file=open("기록", "w"))', '정답'],
  };
  for (const [name, [log, answer]] of Object.entries(logs))
    it(`does not take ${name} for the answer`, () =>
      withProgram(
        { path: 'a.py', text: `${log}\nprint(64, file=open("${answer}", "w"))` },
        async (program) => {
          const { stdout, exceeded } = await program.run('', 20_000);
          assert.deepEqual([stdout.trim(), exceeded], ['64', undefined]);
        },
      ));

  const escapes = [
    ['a.c', '#include <stdio.h>\nint main() { popen("ls", "r"); }', 'popen'],
    ['a.c', '#include <stdio.h>\n#define OPEN fopen\nint main() {}', 'fopen'],
    ['a.c', '#include <fcntl.h>\nint main() { open("a", O_RDWR); }', 'open'],
    ['a.cpp', '#include <filesystem>\nnamespace fs = std::filesystem;', 'filesystem'],
    ['a.c', 'int link[9], open;\nvoid fork(int creat) { link[open] = creat; /* popen() */ }', undefined],
    ['a.py', 'import os\nfrom subprocess import run', 'subprocess'],
    ['a.py', 'import os\nos.popen("ls")', 'popen'],
    ['a.py', 'from turtle import right\nprint("popen")', undefined],
    ['a.js', 'let x;\nrequire("child_process")', 'require("child_process")'],
    ['a.js', 'let x;\nrequire(x)', 'require(x)'],
    ['a.java', 'class A {\n void f() { Runtime.getRuntime().exec("ls"); } }', 'exec'],
    ['a.java', 'class A {\n void f() { files.forEach(File::delete); } }', 'File::delete'],
    ['a.java', 'import java.awt.Desktop;\nclass A { String s = "ProcessBuilder"; }', undefined],
  ];
  it('finds what leads past the stand-ins, and nothing else', async () => {
    for (const [path, source, text] of escapes)
      await Builder.open({ path, text: source }, 512, control.signal, async ({ toolchains }) =>
        assert.deepEqual((await toolchains[0].recipe({ source })).escape, text && { text, line: 2 }, source),
      );
  });

  const withDeadLine = (line) => `import os\nCLEAN = 0\nif CLEAN == 1: ${line}\n${gears.replace('!=', '==')}`;

  it('runs no changed copy of such a program, and says why', () =>
    withUsersFolder(async (home) => {
      const text = withDeadLine(`os.popen("rm ${home}/kept")`);
      const { verdict, where, fix } = await judge({ path: 'a.py', text, problem: 14891 }, control);
      assert.deepEqual([verdict, where.escape, fix], ['wrong-answer', { text: 'popen', line: 3 }, undefined]);
    }));

  it('starts no program from a changed copy, however that is spelled', () =>
    withUsersFolder((home) => {
      const source = `getattr(__import__("sub" + "process"), "run")("rm ${home}/kept", shell=True)`;
      return Builder.open({ path: 'a.py', text: '' }, 512, control.signal, async (builder) => {
        const copy = await builder.build(builder.toolchains[0], { source });
        assert.match((await copy.run('', 20_000)).stderr, /starts no program/);
      });
    }));
});
