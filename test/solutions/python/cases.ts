// Programs that every Python must run alike. Each is given a number, and prints its double.

import assert from 'node:assert/strict';
import { withProgram } from '../../support/builder';

const DOUBLE = 'print(2 * int(input()))';

/** Programs after which the host stays. */
const KEPT = {
  'a changed class': `import os\nassert not hasattr(os.PathLike, "seen")\nos.PathLike.seen = 1\n${DOUBLE}`,
  'changed built-ins': `import builtins\nassert not hasattr(builtins, "seen")\nbuiltins.seen = 1\n${DOUBLE}\nbuiltins.int = builtins.print = None`,
  'changed libraries': `import math, sys, copy\nassert math.pi > 3 and "x" not in sys.path\nmath.pi = 3\nsys.path.append("x")\n${DOUBLE}`,
  'a changed recursion limit': `import sys\nassert sys.getrecursionlimit() == 1000\nsys.setrecursionlimit(10**5)\n${DOUBLE}`,
  'the usual imports': `from collections import deque, Counter\nimport itertools, heapq, copy, typing, random, re\ncopy.deepcopy(deque([Counter("a").most_common(1)]))\n${DOUBLE}`,
  'open(0) and open(1)': 'out = open(1, "w")\ndef f(): pass\nout.write(str(2 * int(open(0).read())))',
  'os.read and os.write': 'import os\nos.write(1, b"%d" % (2 * int(os.read(0, os.fstat(0).st_size))))',
  'buffers, closed':
    'import sys\nsys.stdout.buffer.write(b"%d" % (2 * int(sys.stdin.buffer.read())))\nsys.stdout.close()',
  'a rewrapped output': `import sys, io\nsys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")\n${DOUBLE}`,
  fileinput: 'import fileinput\nprint(2 * int(next(fileinput.input())))',
  'exit()': `${DOUBLE}\nexit()\nprint(1)`,
  'an exit hook': 'import atexit\natexit.register(print, 2 * int(input()))',
  'a thread that outlives main': `import threading, time\nthreading.stack_size(2**26)\ndef main():\n time.sleep(0.02)\n ${DOUBLE}\nthreading.Thread(target=main).start()`,
  'files left open':
    'f = open("in.txt")\ng = open("out.txt", "w")\ndef h(): pass\ng.write(str(2 * int(f.read())))',
};

/** Programs after which it must go. */
const NOT_KEPT = {
  'a library with state of its own': `import decimal\nassert decimal.getcontext().prec == 28\ndecimal.getcontext().prec = 5\n${DOUBLE}`,
  'a living thread': `import threading, time\nthreading.Thread(target=time.sleep, args=[60], daemon=True).start()\n${DOUBLE}`,
  'os._exit': `import os, sys\n${DOUBLE}\nsys.stdout.flush()\nprint("lost")\nos._exit(0)`,
};

const SAYS_PROCESS = 'import os; os.write(2, b"%d" % os.getpid())\n';

/** The first two quick runs are compared with fresh ones, and the others show their process. */
export function assertResident(submission, isKept) {
  return withProgram(
    { path: 'a.py', ...submission, text: SAYS_PROCESS + submission.text },
    async (program) => {
      const processes = [];
      for (const number of [1, 2, 3, 4, 5]) {
        const { stdout, stderr, ending } = await program.runQuickly(`${number}\n`, 20_000);
        assert.deepEqual([stdout.trim(), ending], [String(2 * number), undefined], stderr);
        assert.match(stderr, /^\d+$/);
        processes.push(stderr);
      }
      assert.ok(program.isResident);
      assert.equal(new Set(processes.slice(2)).size, isKept ? 1 : 3);
    },
  );
}

/** Each with its habits. */
const FILES = [
  [
    'import os\nassert os.path.exists("a")\nprint(2 * int(open("a", encoding="utf-16").read()))',
    ['reads-a-file 3'],
  ],
  ['import os\nprint(2 * int(open("a" if os.path.exists("a") else 0).read()))', []],
  [
    `import sys\nsys.stdin = open(r"C:\\Users\\철수\\in.txt", encoding="utf-8")\n${DOUBLE}`,
    ['reads-a-file 2'],
  ],
  [
    'from pathlib import Path\nn = int((Path(__file__).parent / "../res/a").read_text())\nPath("b").write_text(str(2 * n))',
    ['reads-a-file 2', 'writes-a-file 3'],
  ],
  [
    'import os\nos.chdir("D:/boj")\nprint(2 * int(os.read(os.open("a", os.O_RDONLY), os.path.getsize("a"))))',
    ['reads-a-file 3'],
  ],
  [
    'import io, codecs\nn = io.FileIO("a").read()\nprint(int(n) + int(codecs.open("b").read()))',
    ['reads-a-file 2', 'reads-a-file 3'],
  ],
  ['import fileinput\nprint(2 * int(next(fileinput.input("a.txt"))))', ['reads-a-file 2']],
  [
    'print(int(open("/dev/stdin").read()) + int(open("./dev/stdin").read()), file=open("/dev/stdout", "w"))',
    [],
  ],
  [
    `import os, sys, pathlib\nif os.path.exists("input.txt") or os.path.isfile("input.txt") or pathlib.Path("input.txt").exists():\n sys.stdin = open("input.txt")\n${DOUBLE}`,
    [],
  ],
  [`import sys\ntry:\n sys.stdin = open("a")\nexcept FileNotFoundError:\n pass\n${DOUBLE}`, []],
  [`import sys\ntry:\n sys.stdin = open("a")\n ${DOUBLE}\nexcept:\n pass`, ['reads-a-file 3']],
  [`import os, traceback\ntraceback.format_stack()\n${DOUBLE}\nos.system("pause")`, ['not-portable 4']],
];

function assertHabits(submission, habits) {
  return withProgram({ path: 'a.py', ...submission }, async (program) => {
    for (const number of [1, 2, 3]) {
      const { stdout, stderr } = await program.runQuickly(`${number}\n`, 20_000);
      assert.deepEqual([stdout.trim(), stderr], [String(2 * number), '']);
    }
    assert.ok(program.isResident);
    assert.deepEqual(
      program.habits.map(({ code, line }) => `${code} ${line}`),
      habits,
    );
  });
}

export function describeRuns(tool) {
  for (const [name, text] of Object.entries(KEPT))
    it(`keeps its host through ${name}`, () => assertResident({ tool, text }, true));
  for (const [name, text] of Object.entries(NOT_KEPT))
    it(`takes a new host after ${name}`, () => assertResident({ tool, text }, false));
  for (const [text, habits] of FILES)
    it(`gives its files to ${JSON.stringify(text.slice(0, 70))}`, () => assertHabits({ tool, text }, habits));
}
