import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { problemById } from '../../src/core/problems/registry';
import { faultsOfExpected } from '../../src/judge/own-tests/expected-files';
import { ownTestsOf } from '../../src/judge/own-tests/own-tests';
import { describeAdvice } from '../../src/shared/wording/verdicts';
import { BOARD, FOUR_GEARS } from '../support/samples.mjs';
import { inTemp, useOwnTemp } from '../support/temp';

const PAIR = '2\n2 2\n0 0\n';
const TWO_MOVES = '2\n2 left\n2 2\n0 4\n1 up\n8\n';
const HASH = '0123456789abcdef'.repeat(2);
const cph = (...tests) =>
  JSON.stringify({ tests: tests.map(([input, output], id) => ({ input, output, id })) });

async function beside(id, files, text = '') {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(inTemp(name)), { recursive: true });
    fs.writeFileSync(inTemp(name), content);
  }
  const problem = problemById(id);
  const { tests, unused } = await ownTestsOf({ path: inTemp('main.py'), folder: os.tmpdir(), text }, problem);
  return {
    found: tests.map(({ file, line }) => (file ? [file.input.name, file.expected?.name] : line)),
    inputs: tests.map(({ cases }) => problem.write(cases)),
    notes: [...faultsOfExpected(tests, problem), ...unused].map(describeAdvice),
  };
}

describe('a solution’s own tests', () => {
  useOwnTemp();

  it('are the cases in its comments, and the pairs beside it in the order of their numbers', async () => {
    const inputs = ['10.in', '2.in', '3.IN', 'input.txt', 'sample_input.txt', 'notes.txt'];
    const outputs = ['10.out', '2.ans', 'output.txt', 'sample_output.txt'];
    const files = Object.fromEntries([
      ...inputs.map((name) => [name, PAIR]),
      ...outputs.map((name) => [name, '4']),
    ]);
    const { found, notes } = await beside(12100, files, `x = 1\n"""\n${PAIR}"""\n`);
    assert.deepEqual(found, [
      3,
      ['2.in', '2.ans'],
      ['3.IN', undefined],
      ['10.in', '10.out'],
      ['input.txt', 'output.txt'],
      ['sample_input.txt', 'sample_output.txt'],
    ]);
    assert.deepEqual(notes, []);
  });

  it('take in cph’s, old and new, for this solution alone', async () => {
    const { inputs, notes } = await beside(12100, {
      [`.cph/.main.py_${HASH}.prob`]: cph([PAIR, '']),
      [`.cph/main.py_${HASH}.prob`]: cph([PAIR, ''], [BOARD, '64\n'], ['', '']),
      [`.cph/other.py_${HASH}.prob`]: cph(['1\n2\n', '2']),
    });
    assert.deepEqual([inputs, notes], [[PAIR, BOARD], []]);
  });

  it('are the same however Windows saved them', async () => {
    const saved = (text) => Buffer.from(`\ufeff${text.replaceAll('\n', ' \r\n')}\r\n`, 'utf16le');
    const files = { '1.in': saved(TWO_MOVES), '1.out': saved('#1\n4 0\n4 0\n#2\n8\n') };
    const { inputs, notes } = await beside('swea-6109', files);
    assert.deepEqual([inputs, notes], [[TWO_MOVES], []]);
  });

  it('leave out the files of other problems in silence', async () => {
    const files = { '1.in': FOUR_GEARS, '2.in': 'hello\n', '12094.in': BOARD, '12094.out': '128' };
    assert.deepEqual(await beside(12100, files), { found: [], inputs: [], notes: [] });
  });

  it('leave out a damaged or forbidden input, and say why', async () => {
    const { found, notes } = await beside(12100, { '1.in': '2\n2 2\n0 3\n', '2.in': '1\n4096\n' });
    assert.deepEqual(found, []);
    assert.match(notes[0], /^1\.in was not used as a test\. Line 3: .*3/);
    assert.match(notes[1], /^2\.in was not used as a test\. Line 2: .*4096/);
  });

  for (const [id, input, output, note] of [
    [12100, PAIR, '\n8\n', /1\.out is wrong\. Line 2 has “8”, and the exact answer is “4”/],
    [12100, PAIR, '4\n4\n', /Line 2, “4”, is one too many/],
    [12100, BOARD, '128', /is that of 2048 Hard \(BOJ 12094\), not of this problem/],
    ['swea-6109', TWO_MOVES, '#1\n4 0\n0 4\n#2\n8', /Line 3 has “0 4”, and the exact answer is “4 0”/],
    ['swea-6109', TWO_MOVES, '#1\n4 0\n4 0\n', /It ends where “#2” should follow/],
  ])
    it(`blame the expected file ${JSON.stringify(output)}`, async () => {
      const { found, notes } = await beside(id, { '1.in': input, '1.out': output });
      assert.deepEqual([found.length, notes.length], [1, 1]);
      assert.match(notes[0], note);
    });
});
