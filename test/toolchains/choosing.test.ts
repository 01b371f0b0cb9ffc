import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { judge } from '../../src/judge/jobs/judge';
import { withPath } from '../support/builder';

const GEARS = fs.readFileSync('test/solutions/gears.py', 'utf8');
const control = { signal: new AbortController().signal, onEvent() {} };

describe('with PyPy beside CPython', () => {
  const judged = (before, more) =>
    withPath(
      (rest) => rest + path.delimiter + process.env.TOOLCHAIN_PYPY,
      async () => {
        const request = { path: 'a.py', text: `${before}\n${GEARS}`, problem: 14891, timeScale: 10, ...more };
        const { verdict, tool, advice } = await judge(request, control);
        const word = (name) => name.split(' ')[0];
        return [
          verdict,
          word(tool),
          ...advice.map((each) => `${word(each.tool ?? each.code)} ${each.verdict}`),
        ];
      },
    );

  it('PyPy runs what both can, unless CPython is chosen', async () => {
    assert.deepEqual(await judged(''), ['accepted', 'PyPy']);
    assert.deepEqual(await judged('', { tool: 'cpython' }), ['accepted', 'CPython']);
  });

  it('CPython runs what PyPy cannot compile or run, and the report says so', async () => {
    assert.deepEqual(await judged('match 1:\n  case 1: pass'), ['accepted', 'CPython', 'PyPy compile-error']);
    assert.deepEqual(await judged('from itertools import pairwise'), [
      'accepted',
      'CPython',
      'PyPy runtime-error',
    ]);
  });

  it('a recursion that only CPython refuses is pointed out', async () => {
    const deep = 'def down(n): return n and down(n - 1)\ndown(1050)';
    assert.deepEqual(await judged(deep), ['accepted', 'PyPy', 'CPython runtime-error']);
  });

  it('a choice is kept to, and a tool that is not there is an error', async () => {
    assert.deepEqual(await judged('match 1:\n  case 1: pass', { tool: 'pypy' }), ['compile-error', 'PyPy']);
    await assert.rejects(judged('', { tool: 'jython' }), {
      obstacle: { code: 'no-such-tool', chosen: 'jython', tools: ['pypy', 'cpython'] },
    });
  });
});
