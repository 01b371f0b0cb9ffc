import assert from 'node:assert/strict';
import { counterexamplesFor } from '../../src/judge/batch/exchange';
import { noteCell, timeCell } from '../../src/shared/wording/rows';

const rowOf = (verdict, more = {}, file = 'a.py') => ({
  file,
  standing: { type: 'judged', report: { problem: 14891, verdict, passed: 9, advice: [], ...more } },
});

describe('a row of a folder', () => {
  it('gives the line of a crash as a fact, and any other as a suspect', () => {
    const crash = {
      failure: { stderr: 'Traceback\nIndexError: out of range\n' },
      where: { suspects: [{ line: 7, reason: { code: 'crashes' } }] },
    };
    const wrong = {
      failure: { expected: 4, actual: '3\n' },
      where: { suspects: [{ line: 5, reason: { code: 'runs-when-wrong' } }] },
    };
    assert.deepEqual(
      [
        rowOf('runtime-error', crash),
        rowOf('runtime-error', { ...crash, fix: { changes: [{ line: 2 }] } }),
        rowOf('wrong-answer', wrong),
      ].map(noteCell),
      [
        'Line 7: IndexError: out of range',
        'Suspect line 2. Line 7: IndexError: out of range',
        'Suspect line 5. It prints 3 where the answer is 4.',
      ],
    );
  });

  it('names the wrong checks, and the lines of a place', () => {
    const checks = [
      { id: 'input', state: 'right' },
      { id: 'spread-left', state: 'wrong' },
    ];
    const where = { checks, faults: [{ place: { from: 4, to: 9 } }], suspects: [] };
    assert.equal(
      noteCell(rowOf('wrong-answer', { failure: { expected: 4, actual: '3' }, where })),
      'Wrong: Spread left. Suspect lines 4–9. It prints 3 where the answer is 4.',
    );
  });

  it('keeps a program’s control characters away from the terminal', () => {
    const row = rowOf('wrong-answer', { failure: { expected: 4, actual: '3\x1b[2J\r1' } });
    assert.equal(noteCell(row), 'It prints 3 [2J 1 where the answer is 4.');
  });

  it('gives every note, those on the program first', () => {
    const advice = [
      { code: 'wrong-expected', file: 'output.txt', fileLine: 1, stated: '3', right: '4' },
      { code: 'reads-a-file', line: 2 },
    ];
    assert.match(noteCell(rowOf('accepted', { advice })), /Line 2 reads[^]*output\.txt/);
  });

  it('has a time only if it was timed to the end, or ran out of time', () => {
    const times = { slowestMs: 120, limitMs: 2000 };
    assert.deepEqual(
      ['accepted', 'time-limit', 'wrong-answer'].map((verdict) => timeCell(rowOf(verdict, times))),
      ['0.12 s', '> 2.00 s', ''],
    );
  });

  it('borrows each counterexample of its own problem once, and only if it has no fault', () => {
    const rows = [
      rowOf('accepted'),
      rowOf('time-limit', { failure: { input: 'slow' } }),
      rowOf('wrong-answer', { failure: { input: 'wrong' } }, 'b.py'),
      rowOf('runtime-error', { failure: { input: 'wrong' } }, 'c.py'),
      rowOf('time-limit', { failure: { input: 'hang' }, advice: [{ code: 'hang' }] }, 'd.py'),
      rowOf('wrong-answer', { problem: 15662, failure: { input: 'other' } }),
    ];
    const counterexamples = [
      { input: 'wrong', lender: 'b.py' },
      { input: 'hang', lender: 'd.py' },
    ];
    assert.deepEqual(
      rows.map((row) => counterexamplesFor(row, rows)),
      [counterexamples, counterexamples, [], [], [], []],
    );
  });
});
