import assert from 'node:assert/strict';
import { Script } from 'node:vm';
import fc from 'fast-check';
import { Editable } from '../../src/judge/repair/editable';
import { Draft } from '../../src/judge/repair/draft';
import { mendsFor as mendsOf } from '../../src/judge/repair/edits';
import { Source } from '../../src/judge/source/source';
import { patched } from '../../src/judge/source/text';
import { describeReason } from '../../src/shared/wording/reasons';
import { SYNTAXES } from '../support/syntaxes';

const mendsFor = (language, text) => mendsOf(new Editable(text, SYNTAXES[language], true));
const applied = (source, mend) => Draft.of(source).with([mend]).text;

const SAMPLES = {
  c: `#define SIZE 20
#define FOR(i, a, b) for (int i = a; i < b; i++)
int n, best, board[SIZE][SIZE], step[2] = {1, -1};
void push(int row) {
  int line[SIZE] = {0}, count = 0, held = 0;
  FOR(j, 0, n) {
    if (!board[row][j]) continue; // 빈 칸
    if (held == board[row][j]) { line[count++] = held * 2; held = 0; }
    else if (held) line[count++] = held, held = board[row][j];
    else held = board[row][j];
  }
  for (int j = 0; j < n; j++) best = line[j] > best ? line[j] : best;
}`,
  cpp: `deque<int> gear[4];
void turn(int at, int way, vector<bool> &seen) {
  seen[at] = true;
  if (at < 3 && !seen[at + 1] && gear[at][2] != gear[at + 1][6]) turn(at + 1, -way, seen);
  switch (way) {
    case 1: gear[at].push_front(gear[at].back()); gear[at].pop_back(); break;
    default: do { way++; } while (way < 0);
  }
}`,
  java: `class Main {
\tstatic final int LIMIT = 5;
\tstatic int n, best;
\tstatic void search(int[][] map, int depth) {
\t\tif (depth == LIMIT) return;
\t\tboolean[] merged = new boolean[n];
\t\trows: for (int i = 0; i < n; i++)
\t\t\tfor (int tile : map[i]) {
\t\t\t\tif (merged[i]) continue rows;
\t\t\t\tbest = Math.max(best, tile);
\t\t\t}
\t\tsearch(map.clone(), depth + 1);
\t}
}`.replaceAll('\n', '\r\n'),
  python: `def push(줄, n):
    tiles = [x for x in 줄 if x]
    i = 0
    while i < len(tiles) - 1:
        if not tiles[i] or tiles[i] != tiles[i + 1]: i += 1
        elif i < n:
            tiles[i] *= 2; tiles.pop(i + 1)

    for k in range(n - 1, -1, -1):
        줄[k] = tiles[k] if k < len(tiles) else 0
    return 줄[::-1]
`,
  javascript: `let best = 0
const search = (board, depth) => {
  best = Math.max(best, ...board.flat())
  if (depth === 5) return
  for (let way = 0; way < 4; way++) {
    const next = board.map((row) => row.filter((tile) => tile > 0))
    if (next[0][0] === next[0][1]) next[0][0] *= 2
    search(next, depth + 1)
  }
}`,
};

const inC = (body) => `int n, best, a[9][9], b[9][9];\nvoid f(int x, int y) {\n${body}\n}`;
const inJava = (body) => `class A {\nint n;\nvoid f(int[][] a, int x, int y) {\n${body}\n}\n}`;
const asIs = (text) => text;
const FRAMES = { c: inC, cpp: inC, java: inJava, python: asIs, javascript: asIs };

/** `«wrong|right»` marks the slip. */
const SLIPS = {
  'operators and keywords': [
    ['c', 'if (x «<|<=» n) y++;'],
    ['cpp', 'if (x < n «or|and» y > 0) y++;'],
    ['c', 'if (x «=|==» 1) y++;'],
    ['c', 'a[x][«y++|++y»] = 1;'],
    ['c', 'f(«x++|x + 1», y);'],
    ['c', '«if|while» (x < n) x++;'],
    ['c', 'if (x) y++;\n«|else »if (y) x++;'],
    ['c', 'if (x) y++;\n«else |»if (y) x++;'],
    ['c', 'while (x--) if (y) «break|continue»;'],
    ['c', 'if (x)«;|»\ny++;'],
    ['java', 'boolean moved = «true|false»;'],
    ['python', 'for i in range(4):\n  s = 2 «^|**» i'],
    ['python', 'k, d = map(int, input().split())\nturn(k, «d|-d»)'],
    ['python', "if g[0] == «'0'|'1'»: s = 1"],
    ['python', "if g[6] == «1|'1'»: s = 1"],
  ],
  numbers: [
    ['c', 'if (x == «4|5») return;'],
    ['c', 'y = a[x][«2|6»];'],
    ['c', 'y = a[«x|x - 1»][0];'],
    ['c', 'y = (x «- 1|- 1 + 8») % 8;'],
    ['c', 'y = a[0][«x + 6|(x + 6) % 8»];'],
    ['c', 'if («x & 1|(x & 1)» == 0) y++;'],
    ['c', 'y = 1 << «(7 - x)|(x)»;'],
    ['c', 'for (int i = 0; i < n; i++) b[i][x] = a[x][«i|n - 1 - i»];'],
    ['c', 'for (x = 0; x < n; x++) for (int i = 0; i «<= y|< n»; i++) a[x][i] = 0;'],
    ['c', '\n#define LIMIT «6|5»\n'],
  ],
  names: [
    ['c', 'a[x][y] = «a|b»[y][x];'],
    ['c', 'b[x][y] = a«[x][y]|[y][x]»;'],
    ['c', 'b[x][y] = 0; a«[n][n]|[x][y]» = 1;'],
    ['c', 'f(«x, y|y, x»);'],
    ['c', 'if (a[x]«[6] != a[y][2]|[2] != a[y][6]») n++;'],
    ['c', '\n#define REP(i, n) for (int i = 0; i < n; i++)\nREP(i, n) REP(j, n) a[i][«i|j»] = 0;'],
    ['cpp', 'struct P { int r, c; } p;\nx = p.«r|c»;'],
    ['java', 'queue.«addLast|addFirst»(x);'],
    ['python', 'def up(b): pass\ndef down(b): pass\n«up|down»(1)'],
    ['python', 'x = q.«pop|popleft»()'],
    ['python', 'q.append(q.popleft«|()»)'],
    ['python', 'ways = [1]\nfor i in range(4):\n  turn(«i|ways[i]»)'],
    ['python', 'ways = [1]\nfor i in range(4):\n  if ways«|[i]» == 1: pass'],
    ['python', 'for i in range(4):\n  s += «i|2 ** i»'],
    ['python', 'for «g in gears:\n  s += g[0]|i, g in enumerate(gears):\n  s += g[0] * 2 ** i»'],
  ],
  loops: [
    ['c', 'for (int i = «0; i < n; i++|n - 1; i >= 0; i--») x++;'],
    ['java', 'for (int i = «0; i <|1; i <=» n; i++) x++;'],
    ['python', 'for i in range(«n|n - 1, -1, -1»): pass'],
    ['python', 'for i in range(n, «0|-1», -1): pass'],
    ['python', 'g = «g[:1] + g[1:]|g[1:] + g[:1]»'],
    ['python', 'row = [1]\nout = «row|row[::-1]»'],
  ],
  conditions: [
    ['c', 'if (x < n« && y|») x++;'],
    ['c', 'if («|!»y) x++;'],
    ['c', 'if (a[x][0] == a[y][0]«| && a[x][0] != 0») x++;'],
    ['java', 'boolean[][] done = null;\nif (a[x][y] == n«| && !done[x][y]») x++;'],
    ['python', 'if «not |»a or b: pass'],
    ['c', 'while (x--) {\n«|if (a[x][y] != 0) »b[0][0] = a[x][y];\n}'],
  ],
  statements: [
    ['c', 'x++;«\ny++;|»'],
    ['python', 'if a:\n  «b = 1|pass»\nelse:\n  b = 2'],
    ['python', '«if a:\n  b = 1\n|»c = 1'],
    ['c', 'memcpy(b, a, 9);\nwhile (y--) {\nf(x, y);«|\nmemcpy(a, b, 9);»\n}'],
    ['c', 'if (a[x][0] == a[y][0]) {\na[x][0] *= 2;«|\na[y][0] = 0;»\n}'],
    ['c', 'if (a[x][0] && !b[x][y]) {\na[x][0] *= 2;«|\nb[x][y] = 1;»\n}'],
    ['c', 'while (x--) if (y) «n++;|{ n++; break; }»'],
    ['c', 'if (x == 5) {\nbest = y;«|\nreturn;»\n}'],
    ['c', 'int k = 0;\nwhile (x--) {\n«|k = 0;\n»while (y--) k++;\n}'],
    ['c', 'int k = 0;\nwhile (x--) { a[0][y++] = k; k = x; }\n«|if (k > 0) a[0][y++] = k;\n»n = 0;'],
    [
      'java',
      'boolean[] s = new boolean[4];\nwhile (x > 0) {\n«|java.util.Arrays.fill(s, false);\n»f(a, 0, 0);\ns[y] = true;\n}',
    ],
    ['python', 'def f(p):\n  p.append(1)\n  f(p)«|\n  p.pop()»'],
    ['python', 'def f(i):\n  j = i + 1\n  t[j] = g[i][6]«|\n  f(j)»'],
    ['python', 'd = 1\nfor i in a:\n  d = -d\n«|d = 1\n»for i in b:\n  d = -d'],
    ['python', 'for i in a:\n  if i:\n    s += p\n«    |  »p *= 2'],
    ['python', 'for i in a:\n  s += p\n«|  »p *= 2'],
    ['java', 'while (x > 0) {\nif (y > 0) {\nn += x;\n«x *= 2;\n}|}\nx *= 2;»\n}'],
    ['c', 'if (x) {\n  «f(x, 1);\n  f(y, 2);|f(y, 2);\n  f(x, 1);»\n}'],
    ['c', 'if (x)«\n  n++;| {\n  n++;\n  return;\n}»'],
    ['c', '«if (x) {\n  n++;\n}|n++;»'],
    ['c', 'while (x--) {\n  if (y) {\n    «n = 0;|continue;»\n  } else n++;\n}'],
    ['c', '«if (x == 5) {\n  best = y;|best = y;\nif (x == 5) {»\n  return;\n}\nf(x + 1, y);'],
    ['python', 'for i in a:\n  if i:\n    s += 1«|\n  else:\n    break»'],
    ['python', 'def main(): pass\n«for _ in range(4):\n  |»main()'],
    [
      'c',
      'for (int i = 0; i < n; i++)\n  b[x][i] = a[x][i];\nwhile (y--) {\n  f(x, y);«|\n  for (int i = 0; i < n; i++)\n    a[x][i] = b[x][i];»\n}',
    ],
  ],
  scopes: [
    ['c', 'for («|int »n = 0; n < 4; n++) f(x, y);'],
    ['c', '«int |»best = x;'],
    ['c', '«static |»int saved[9];'],
    ['c', '«|int b[9][9];\n»b[x][y] = 1;\nf(x, y);'],
    ['python', 'b = 0\ndef f():\n  «|global b\n  »b = 1'],
    ['python', 'def turn(b): return b\nb = []\n«|b = »turn(b)'],
  ],
  idioms: [
    ['python', 'b = [[0]]\nc = «b[:]|[row[:] for row in b]»'],
    ['python', 'b = «[[0] * n] * n|[[0] * n for _ in range(n)]»'],
    ['python', 'print(max(«max(b)|map(max, b)»))'],
    ['python', 'if a «is|==» b: pass'],
    ['python', 'best = 0\nbest = «f(b)|max(best, f(b))»'],
    ['javascript', 'tiles.sort(«|(a, b) => a - b»);'],
    ['javascript', 'const b = Array(n).fill(«[]|).map(() => []»);'],
    ['javascript', "const row = line.split(' ')«|.map(Number)»;"],
    ['java', 'f(«a.clone()|java.util.Arrays.stream(a).map(int[]::clone).toArray(int[][]::new)», x, y);'],
    ['java', 'if («p.get(0) == p.get(1)|java.util.Objects.equals(p.get(0), p.get(1))») x++;'],
    ['java', '«short[] c = new short|int[] c = new int»[n];'],
    ['cpp', 'for (auto «|&»row : a) x++;'],
    ['c', '«short|int» c[9];'],
    ['c', 'int c[«20|22»];'],
  ],
};

function sides(language, marked) {
  return ['$1', '$2'].map((side) => FRAMES[language](marked.replace(/«(.*?)\|(.*?)»/s, side)));
}

function hostOf(language, marked) {
  const [wrong, right] = sides(language, marked);
  const [{ host }] = mendsFor(language, wrong).find((mend) => applied(wrong, mend) === right).edits;
  return host && `${host.kind}: ${wrong.slice(host.from, host.to)}`;
}

describe('mends', () => {
  for (const [kind, slips] of Object.entries(SLIPS))
    it(`undo slips in ${kind}`, () => {
      const missed = [];
      for (const [language, marked] of slips) {
        const [wrong, right] = sides(language, marked);
        if (!mendsFor(language, wrong).some((mend) => applied(wrong, mend) === right)) missed.push(marked);
      }
      assert.deepEqual(missed, []);
    });

  for (const [language, source] of Object.entries(SAMPLES))
    it(`of ${language} parse as tried and as written, have a hint, and come cheapest first`, () => {
      const mends = mendsFor(language, source);
      assert.ok(mends.length > 5 * source.split('\n').length);
      for (const [at, mend] of mends.entries()) {
        const { text, changes } = Draft.of(source).with([mend]);
        const shown = JSON.stringify(changes);
        assert.ok(changes.length > 0 && changes.every(({ reason }) => reason === mend.reason), shown);
        assert.doesNotMatch(describeReason(mend.reason), /``|undefined|\n/, shown);
        assert.doesNotMatch(text, source.includes('\r') ? /[^\r]\n/ : /\r/, shown);
        for (const { host, from, to } of SYNTAXES[language].isTyped ? mend.edits : [])
          assert.ok(!host || (host.from <= from && to <= host.to), shown);
        assert.ok(mend.cost >= (mends[at - 1]?.cost ?? 1));
        for (const edited of new Set([text, patched(source, mend.edits)]))
          if (language === 'javascript') assert.doesNotThrow(() => new Script(edited), shown);
          else
            assert.ok(
              !new Source(edited, SYNTAXES[language]).nodes.some(({ kind }) => kind === 'error'),
              edited,
            );
      }
    });

  it('turn nothing off but by deleting it', () => {
    const source = inC('x = -x;\ny *= -1;\nn += 1;\nif (x < y) best = best + y;');
    const made = mendsFor('c', source)
      .map((mend) => applied(source, mend))
      .join('\n');
    assert.doesNotMatch(made, /\b(\w+) = \1;|\*= 1;|\+= 0;|if \((?:0|1|true|false|(\w) < \2)\)/);
  });

  it('do not count moves in twos', () => {
    const source = inC('if (x == 10) return;\nf(x + 1, y);');
    const made = mendsFor('c', source)
      .map((mend) => applied(source, mend))
      .join('\n');
    assert.match(made, /x == 5/);
    assert.doesNotMatch(made, /f\(x \+ 2/);
  });

  it('teach by the program’s own words', () => {
    const { reason } = mendsFor('java', inJava('f(a.clone(), x, y);')).find(({ edits }) =>
      edits[0].text.includes('stream'),
    );
    assert.match(describeReason(reason), /^`a.clone\(\)` copies only the outer array/);
  });

  it('are hosted by a whole condition, first value or statement', () => {
    assert.equal(hostOf('c', 'if (x && y «<|<=» n) x++;'), 'expression: x && y < n');
    assert.equal(hostOf('c', 'int k = x «+|-» 1, m;'), 'expression: x + 1');
    assert.equal(hostOf('cpp', '«x|y» = n ? 1 : 2;'), 'statement: x = n ? 1 : 2;');
    assert.equal(hostOf('cpp', 'int d[] = {«1|2», 0};'), 'expression: 1');
    assert.equal(hostOf('python', 'for i in range(«4|5»): pass'), 'expression: range(4)');
    assert.equal(
      hostOf('java', 'out: for (;; x«++|--») continue out;'),
      'statement: out: for (;; x++) continue out;',
    );
  });

  it('have no host where the compiler needs the value, or a name is bound to it', () => {
    assert.equal(hostOf('cpp', 'const int limit = «4|5»;'), undefined);
    assert.equal(hostOf('java', 'final int limit = «4|5»;'), undefined);
    assert.equal(hostOf('c', 'static int d[] = {«1|2», 0};'), undefined);
    assert.equal(hostOf('cpp', 'int &cell = a[«x|y»][0];'), undefined);
  });

  it('leave comments and text alone', () => {
    const source = '# a < 1\nimport sys\ns = "a < 1"\n';
    assert.deepEqual(
      mendsFor('python', source).map((mend) => applied(source, mend)),
      ['# a < 1\nimport sys\n'],
    );
  });

  it('are limited in number', () => {
    const source = inC('a[x][y] = b[y][x] + a[x + 1][y - 1] * n; '.repeat(40));
    assert.equal(mendsFor('c', source).length, 2000);
  });

  it('can be written into a damaged program', () =>
    fc.assert(
      fc.property(
        fc.constantFrom(...Object.entries(SAMPLES)),
        fc.array(fc.tuple(fc.nat(), fc.nat(6)), { minLength: 1, maxLength: 8 }),
        ([language, whole], cuts) => {
          let source = whole.replaceAll('\r', '');
          for (const [at, length] of cuts)
            source = patched(source, [
              { from: at % source.length, to: (at % source.length) + length, text: '' },
            ]);
          const filled = (text) => text.split('\n').filter((line) => line.trim());
          for (const mend of mendsFor(language, source)) {
            const { text, changes } = Draft.of(source).with([mend]);
            const lines = source.split('\n');
            for (const change of changes) lines[change.line - 1] = change.text;
            assert.deepEqual(filled(lines.join('\n')), filled(text));
          }
        },
      ),
      { seed: 1, numRuns: 30 },
    ));
});
