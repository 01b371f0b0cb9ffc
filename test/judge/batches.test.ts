import assert from 'node:assert/strict';
import fs from 'node:fs';
import { MAGNETS } from '../../src/core/problems/gear-score';
import { CODETREE_PUSH, SWEA_PUSH } from '../../src/core/problems/one-move';
import { judge } from '../../src/judge/jobs/judge';
import { runOnce } from '../../src/judge/jobs/try-inputs';

const control = { signal: new AbortController().signal, onEvent() {} };
const RIGHT = fs.readFileSync('test/solutions/magnets.py', 'utf8');
const KEEPS_SCORE = RIGHT.replace('    score = 0\n', '');
const judged = (text, locates = false) =>
  judge({ path: 'a.py', text, problem: MAGNETS.id, locates }, control);
const codesOf = ({ advice }) => advice.map(({ code }) => code);

describe('a solution for inputs of many cases', () => {
  it('is accepted if it is right', async () => {
    const { verdict, passed, total } = await judged(RIGHT);
    assert.deepEqual([verdict, passed], ['accepted', total]);
  });

  it('that keeps its score is shown two cases, no stage, and the reset', async () => {
    const { failure, advice, where, fix } = await judged(KEEPS_SCORE, true);
    assert.deepEqual(
      [MAGNETS.parse(failure.input).length, failure.wrongCase, advice, where.faults[0]?.part],
      [2, 1, [{ code: 'passes-alone', wrongCase: 1 }], undefined],
    );
    assert.match(fix.changes.at(-1).text, /^ +score = 0/);
  });

  it('that turns wrongly is shown one case, its mistake, stage and line', async () => {
    const report = await judged(RIGHT.replace('gear - 1, way', 'gear - 1, -way'), true);
    assert.deepEqual(
      [
        report.failure.input[0],
        report.diagnosis.mistake,
        report.where.faults[0]?.part,
        report.fix !== undefined,
      ],
      ['1', 'directions-swapped', 'rules', true],
    );
  });

  it('is told a fault of format or a print, and whether its logic is wrong too', async () => {
    for (const [text, codes] of [
      [RIGHT.replace('{case}', '{case - 1}'), ['counted-from-zero', 'right-but-for-format']],
      [KEEPS_SCORE.replace('#{case} ', ''), ['no-heading', 'wrong-beyond-format', 'passes-alone']],
      [RIGHT.replace('    print(', '    print(gears)\n$&'), ['extra-text', 'right-among-text']],
    ])
      assert.deepEqual(codesOf(await judged(text)), codes);
  });
});

describe('one run', () => {
  it('takes several cases, and notes a Java class that the judge would refuse', async () => {
    const text =
      'class Main {\n  public static void main(String[] a) { System.out.print("#1\\n2\\n#2\\n8"); }\n}';
    const cases = SWEA_PUSH.parse('2\n1 up\n2\n1 up\n4\n');
    const { trial, advice } = await runOnce({ path: 'a.java', text, problem: SWEA_PUSH.id, cases }, control);
    assert.deepEqual(
      [trial.wrongCase, trial.ownBoard, advice],
      [1, [[8]], [{ code: 'wrong-class', line: 2, text: 'Main', wanted: 'Solution' }]],
    );
  });

  it('does not count a runtime’s own memory against a small limit', async () => {
    const text = 'console.log("0 0 0 0\\n".repeat(4))';
    const cases = CODETREE_PUSH.parse(`${'0 0 0 0\n'.repeat(4)}L\n`);
    const { trial } = await runOnce({ path: 'a.js', text, problem: CODETREE_PUSH.id, cases }, control);
    assert.equal(trial.verdict, 'accepted');
  });
});
