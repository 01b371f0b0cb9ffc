import assert from 'node:assert/strict';
import fs from 'node:fs';
import { readTrace } from '../../src/judge/explaining/trace';
import { Program } from '../../src/judge/building/program';
import { Builder } from '../../src/judge/building/builder';

/** Runs the watched copy of a program of test/solutions/watch. It must end well and note no habit. */
export function watch(watched, path, { input = '', bytes = 100_000, edit = (text) => text } = {}) {
  const text = edit(fs.readFileSync(`test/solutions/watch/${path}`, 'utf8'));
  const copy = watched(text);
  assert.equal(copy.source.split('\n').length, text.split('\n').length);
  return Builder.open({ path, text }, 512, new AbortController().signal, async (builder) => {
    const program = await builder.build(builder.toolchains[0], copy);
    assert.ok(program instanceof Program, program.text);
    const exchange = { write: { 'watch.txt': `3 ${bytes}\n` }, read: 'trace.log' };
    const { stdout, stderr, ending, file } = await program.run(input, 20_000, exchange);
    assert.deepEqual([stderr, ending, program.habits], ['', undefined, []]);
    return { printed: stdout.trim(), ...readTrace(file) };
  });
}

export const valuesAtExit = (points, name) =>
  Object.fromEntries(points.find(({ kind, call }) => kind === 'exit' && call.name === name).values);

/** A point as `kind function line`, the lines that ran before it, and the first item of `cells`. */
export const outline = ({ kind, call, line, ran, values }) =>
  `${kind} ${call.name || 'top'} ${line} [${ran}] ${values.get('cells')?.[0]}`;
