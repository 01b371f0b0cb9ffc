import assert from 'node:assert/strict';
import { findLoop } from '../../src/judge/explaining/endless/find-loop';
import { judge } from '../../src/judge/index';
import { findingsOf } from '../../src/shared/sections/findings';
import { solution, withRecorder } from '../support/recording';

/** Each program of test/solutions/endless runs the loop that its input picks. Its comments name them. */
function itFinds(file, expected) {
  it(`tells the loops of ${file} apart`, () => {
    const submission = solution(`endless/${file}`);
    const lines = submission.text.split('\n');
    const lineOf = (mark) => lines.findIndex((line) => line.endsWith(` ${mark}`)) + 1;
    return withRecorder(submission, { detail: 'variables' }, async (recorder) => {
      // Its last look then comes soon.
      const quick = Object.create(recorder, { stepsPerSecond: { value: 200_000 } });
      for (const [pick, [mark, kind, values = {}, unreached]] of expected.entries()) {
        const loop = await findLoop(quick, `${pick}\n`);
        assert.deepEqual([mark, loop?.kind, loop?.from], [mark, kind, kind && lineOf(mark)]);
        for (const [name, texts] of Object.entries(values))
          assert.deepEqual(loop.values.find((value) => value.name === name)?.texts.toSorted(), texts);
        if (unreached) assert.deepEqual(loop.unreached, [lineOf(unreached)]);
      }
    });
  });
}

const IN_EVERY_LANGUAGE = [
  ['skips its step', 'stuck', { at: ['2'] }, 'the step'],
  ['swings', 'cycles', { at: ['1', '1', '2', '2'] }],
  ['walks off', 'runs-away'],
  ['counts to a break', 'unproved'],
  ['counts in a call', 'unproved'],
];

describe('an endless loop', () => {
  itFinds('loops.c', [...IN_EVERY_LANGUAGE, ['reads past the end', 'stuck']]);
  itFinds('loops.cpp', [
    ...IN_EVERY_LANGUAGE,
    ['drains a queue', 'unproved'],
    ['never pops', 'stuck'],
    ['reads past the end', 'stuck'],
  ]);
  itFinds('Loops.java', [...IN_EVERY_LANGUAGE, ['drains a queue', 'unproved'], ['never pops', 'stuck']]);
  itFinds('loops.js', [...IN_EVERY_LANGUAGE, ['drains a set', 'unproved']]);
  itFinds('loops.py', [
    ...IN_EVERY_LANGUAGE,
    ['drains a set', 'unproved'],
    ['drains it by another name', 'unproved'],
    ['waits for an exception', 'unproved'],
    ['grows', 'stuck', { at: ['0'] }],
    ['ends', undefined],
  ]);

  it('is not one that has input left to read', () =>
    withRecorder(solution('endless/loops.c'), { detail: 'variables' }, async (recorder) => {
      assert.equal(await findLoop(recorder, `5 ${'1 '.repeat(9000)}x`), undefined);
    }));

  it('is traced to the one C++ function whose missing return makes it, and mended', async () => {
    const report = await judge(
      { ...solution('endless/no-return.cpp'), problem: 14891 },
      { signal: new AbortController().signal, onEvent() {}, budgets: { hangMs: 400, clockRate: 4 } },
    );
    // Clang traps there, and does not spin.
    if (!report.tool.startsWith('GCC')) return assert.notEqual(report.verdict, 'accepted');
    assert.deepEqual(report.slow.causes, [{ id: 'endless-loop', lines: [20] }]);
    assert.match(findingsOf(report)[1].text, /^turnAll can reach its end .* non-void/);
    assert.equal(report.fix.changes.at(-1).text, '  return 0;\n}');
  });
});
