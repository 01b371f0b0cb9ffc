import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { JAVASCRIPT } from '../../src/judge/languages/javascript/language';
import { gatherModules } from '../../src/judge/languages/javascript/modules';
import { withScratch, writeFiles } from '../../src/judge/running/scratch';
import { withPath, withProgram } from '../support/builder';

const LIMIT_MS = 20_000;
const READ = `Number(require('fs').readFileSync(0, 'utf8'))`;
const LINES = `require('readline').createInterface({ input: process.stdin, output: process.stdout })`;

const using = (text, use, more = {}) => withProgram({ path: 'a.js', text, ...more }, use);
const runOnce = (text, more) =>
  using(
    text,
    async (program) => ({ ...(await program.run('21\n', LIMIT_MS)), habits: program.habits }),
    more,
  );

/**
 * The program prints twice its input. Its first two quick runs are compared with fresh ones; the process
 * ids of the next two tell whether the host was kept.
 */
function assertDoubles(text, { ending, isKept = true, ...more } = {}) {
  const withId = `process.stderr.write(process.pid + ' ');${text}`;
  return using(
    withId,
    async (program) => {
      const ids = [];
      for (const n of [1, 2, 3, 4]) {
        const result = await program.runQuickly(`${n}\n`, LIMIT_MS);
        assert.deepEqual([result.stdout.trim(), result.ending], [String(2 * n), ending], result.stderr);
        ids.push(parseInt(result.stderr));
      }
      assert.equal(ids[2] === ids[3], isKept, 'whether the host was kept');
      assert.deepEqual(program.habits, []);
    },
    more,
  );
}

function withFolder(files, use) {
  return withScratch(async (folder) => {
    await writeFiles(folder, files);
    return use(folder);
  });
}

describe('JavaScript', () => {
  describe('runs alike in a kept host and a fresh process', () => {
    const programs = {
      '/dev/stdin and /dev/stdout': `const fs = require('fs'); fs.writeFileSync('/dev/stdout', String(2 * fs.readFileSync('/dev/stdin')))`,
      'descriptors, which it closes': `const fs = require('fs'), b = Buffer.alloc(1); fs.readSync(process.stdin.fd, b); fs.writeSync(1, String(2 * b.toString())); fs.closeSync(0); fs.closeSync(1)`,
      'events of process.stdin': `let s = ''; process.stdin.on('data', (d) => (s += d)).on('end', () => process.stdout.end(String(2 * s)))`,
      'readline, and an exit on close': `let n; ${LINES}.on('line', (l) => (n = l)).on('close', () => { console.log(2 * n); process.exit(); })`,
      'a module that iterates over lines': `import { stdin } from 'process'; import { createInterface } from 'node:readline'; for await (const l of createInterface({ input: stdin })) console.log('%d', 2 * l)`,
      'timers, promises and process.stdin as an iterator': `(async () => { for await (const d of process.stdin) { await require('util').promisify(setTimeout)(2); console.log(2 * d); } })()`,
      'an exit that it tries to catch, with timers pending': `setInterval(() => console.log(0), 1); console.log(2 * ${READ}); try { process.exit(0); } catch { console.log(1); } finally { console.log(2); }`,
      'an exit listener': `process.on('exit', () => console.log(2 * ${READ}))`,
      'its own handler of errors': `process.on('uncaughtException', (n) => console.log(2 * n)); throw ${READ}`,
      'a test for being the main module': `if (require.main === module) console.log(2 * ${READ})`,
      'a test for its input file': `const fs = require('fs'); console.log(2 * fs.readFileSync(fs.existsSync('input.txt') ? 'input.txt' : 0))`,
      'a million nested calls': `const depth = (n) => (n ? 1 + depth(n - 1) : 0); console.log(depth(1e6) / 5e5 * ${READ})`,
      'changes to all that is shared': readFileSync('test/solutions/javascript/meddler.cjs', 'utf8'),
    };
    for (const [name, text] of Object.entries(programs)) it(name, () => assertDoubles(text));

    const endings = {
      exitCode: ['process.exitCode = 3', '3'],
      'a negative exit code': ['process.exit(-1)', '255'],
      'an uncaught error': ['setTimeout(() => null.x)', '1'],
      'an unhandled rejection': ['Promise.reject(new Error())', '1'],
    };
    for (const [name, [text, ending]] of Object.entries(endings))
      it(name, () => assertDoubles(`console.log(2 * ${READ}); ${text}`, { ending }));

    it('an await that never ends', () =>
      assertDoubles(`import fs from 'fs'; console.log(2 * fs.readFileSync(0)); await new Promise(() => {})`, {
        ending: '13',
      }));
  });

  describe('gives up its host for', () => {
    const programs = {
      'a change that cannot be undone': `Object.defineProperty(Array.prototype, 'last', { get() {} }); console.log(2 * ${READ})`,
      'a loop after an exit': `console.log(2 * ${READ}); try { process.exit(); } catch {} for (;;);`,
      'work that starts at the end': `process.once('beforeExit', () => setTimeout(() => console.log(2 * ${READ})))`,
      threads: `const t = require('worker_threads'); if (t.isMainThread) new t.Worker(__filename, { workerData: ${READ} }); else console.log(2 * t.workerData)`,
    };
    for (const [name, text] of Object.entries(programs))
      it(name, () => assertDoubles(text, { isKept: false }));
  });

  it('ends its host when standard input closes, even in an endless loop', async () => {
    const tool = { command: [process.execPath] };
    const order = { tool, source: 'for (;;);', fileName: 'a.cjs', megabytes: 1024 };
    const { files, resident } = await JAVASCRIPT.recipe(order);
    await withFolder({ ...files, 'input.txt': '' }, async (cwd) => {
      const host = spawn(resident[0], resident.slice(1), { cwd, timeout: LIMIT_MS });
      host.stdin.write('run\n');
      setTimeout(() => host.stdin.end(), 500);
      assert.deepEqual(await once(host, 'exit'), [0, null]);
    });
  });

  it('shows only the user’s frames in a crash', async () => {
    for (const path of ['a.js', 'a.mjs']) {
      const { stderr } = await runOnce('function f() {\n  spn[0] = 1;\n}\nf();', { path });
      assert.match(
        stderr,
        /^ReferenceError: spn is not defined\n +at f \(a\.m?js:2:3\)\n +at .*a\.m?js:4:1\)?\n$/,
      );
    }
  });

  it('ends endless recursion with a RangeError', async () => {
    const { ending, stderr } = await runOnce('const f = (n) => 1 + f(n + 1);\nf(0);');
    assert.equal(ending, '1');
    assert.match(stderr, /^RangeError: Maximum call stack size exceeded\n +at f \(a\.js:1:/);
  });

  describe('files', () => {
    const reads = [
      String.raw`console.log(2 * fs.readFileSync('C:\\Users\\학생\\' + 'in.txt'))`,
      `fs.promises.readFile(__dirname + '/input.txt').then((n) => console.log(2 * n))`,
      `fs.createReadStream('../res/input.txt').on('data', (n) => console.log(2 * n))`,
      `console.log(2 * fs.readFileSync(fs.openSync('input.txt', 'r')))`,
    ];
    for (const line of reads)
      it(`gives the input to ${line}`, async () => {
        const { stdout, habits } = await runOnce(`const fs = require('fs');\n${line}`);
        assert.deepEqual([stdout, habits], ['42\n', [{ code: 'reads-a-file', line: 2, text: undefined }]]);
      });

    for (const write of [
      `fs.writeFileSync(path, '42')`,
      `fs.createWriteStream(path).end('42')`,
      `fs.writeSync(fs.openSync(path, 'a'), '42')`,
    ])
      it(`takes the answer from ${write}, and makes nothing outside`, () =>
        withFolder({}, async (folder) => {
          const start = `const fs = require('fs'), out = ${JSON.stringify(join(folder, 'out'))}, path = out + '.txt';`;
          const { stdout, habits } = await runOnce(`${start}\nfs.mkdirSync(out);\n${write}`);
          assert.deepEqual([stdout, habits], ['42', [{ code: 'writes-a-file', line: 3, text: undefined }]]);
          assert.deepEqual(readdirSync(folder), []);
        }));

    it('reads dev/stdin under a command from the settings', async () => {
      const languages = { javascript: { run: [process.execPath, '{source}'] } };
      const { stdout, habits } = await runOnce(`console.log(2 * require('fs').readFileSync('./dev/stdin'))`, {
        languages,
      });
      assert.deepEqual([stdout, habits], ['42\n', []]);
    });
  });

  describe('modules', () => {
    const MODULE = '{"type":"module"}';
    const kinds = [
      ['a.mjs', '', {}, 'main.mjs'],
      ['a.cjs', '', { 'package.json': MODULE }, 'main.cjs'],
      ['a.js', '', { '../../package.json': MODULE }, 'main.mjs'],
      ['a.js', '', { 'package.json': '{}', '../package.json': MODULE }, 'main.cjs'],
      ['a.js', 'import "fs"', { 'package.json': '{"type":"commonjs"}' }, 'main.cjs'],
      ['a.js', 'import{a}from"fs"', {}, 'main.mjs'],
      ['a.js', 'export const a = 1', {}, 'main.mjs'],
      ['a.js', 'console.log(import.meta.url)', {}, 'main.mjs'],
      ['a.js', 'console.log({ a: await 1 })', {}, 'main.mjs'],
      ['a.js', 'for await (const a of b);', {}, 'main.mjs'],
      ['a.js', 'const module = 1', {}, 'main.mjs'],
      ['a.js', '/*\nimport fs from "fs"\n*/ import("fs")', {}, 'main.cjs'],
      ['a.js', 'const f = async (a) => await a; x = = 1', {}, 'main.cjs'],
    ];
    it('takes the kind as Node does', async () => {
      for (const [fileName, source, beside, expected] of kinds) {
        const { sourceName } = await gatherModules({
          fileName,
          source,
          readBeside: async (path) => beside[path],
        });
        assert.equal(sourceName, expected, JSON.stringify([fileName, source, beside]));
      }
    });

    const beside = {
      'lib/index.js': `let calls = 0; module.exports = (n) => ++calls * require('./two') * n`,
      'lib/two.json': '2',
      'week/double.js': `import double from '../lib/index.js'; export default double`,
      'week/broken.js': 'x = = 1',
    };
    it('finds those that it requires, with fresh state', () =>
      withFolder(beside, (root) =>
        assertDoubles(`console.log(require('../lib')(${READ}))`, { folder: join(root, 'week') }),
      ));

    it('finds those that it imports', () =>
      withFolder(beside, (root) =>
        assertDoubles(
          `import fs from 'fs'; import double from './double.js'; console.log(double(fs.readFileSync(0)))`,
          {
            folder: join(root, 'week'),
            isKept: false,
          },
        ),
      ));
  });

  it('runs on the judge’s own runtime when no node is installed', () =>
    withPath(
      () => '',
      () =>
        using(`console.log(process.execPath)`, async (program) => {
          assert.equal(program.toolchain.tool.name, `Node.js ${process.versions.node}`);
          assert.equal((await program.run('', LIMIT_MS)).stdout.trim(), process.execPath);
        }),
    ));
});
