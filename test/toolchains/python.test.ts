import assert from 'node:assert/strict';
import path from 'node:path';
import { Program } from '../../src/judge/building/program';
import { Builder } from '../../src/judge/building/builder';
import { describeRuns } from '../solutions/python/cases';

describe('PyPy', () => {
  const { PATH, TOOLCHAIN_PYPY } = process.env;
  // Last, since its folder has a `python3` too.
  before(() => (process.env.PATH = PATH + path.delimiter + TOOLCHAIN_PYPY));
  after(() => (process.env.PATH = PATH));

  it('comes before CPython, which alone builds newer syntax', () => {
    const submission = { path: 'a.py', text: 'match 1:\n case 1: pass' };
    return Builder.open(submission, 512, new AbortController().signal, async (builder) => {
      const [pypy, cpython] = builder.toolchains;
      assert.match(pypy.tool.name, /^PyPy 7\.\d+\.\d+ \(Python 3\.9\.\d+\)$/);
      assert.equal(cpython.tool.id, 'cpython');
      assert.equal((await builder.build(pypy)).errors[0].line, 1);
      assert.ok((await builder.build(cpython)) instanceof Program);
    });
  });

  describeRuns('pypy');
});
