import assert from 'node:assert/strict';
import * as v from 'valibot';
import { FIRST_PROGRESS, progressAfter } from '../../src/shared/judge-events';
import { OBSTACLE, REPORT, SINGLE_RUN } from '../../src/shared/report';
import { describeCancel, describeProgress } from '../../src/shared/wording/verdicts';

const failure = { verdict: 'wrong-answer', input: '1\n2\n', expected: 2, actual: '0', stderr: '', ms: 1.5 };

describe('the judge’s progress', () => {
  const began = (phase) => ({ type: 'phase-began', phase });
  const finished = (number, total) => ({ type: 'test-finished', number, total, verdict: 'accepted' });

  it('counts through testing and timing, and no further', () => {
    const events = [
      began('testing'),
      finished(1, 3),
      finished(2, 4),
      began('timing'),
      finished(3, 4),
      began('shrinking'),
    ];
    let progress = FIRST_PROGRESS;
    assert.deepEqual(
      events.map((event) => describeProgress((progress = progressAfter(progress, event)))),
      ['Testing…', 'Testing… 1/3', 'Testing… 2/4', 'Timing… 2/4', 'Timing… 3/4', 'Shrinking the failure…'],
    );
  });

  it('keeps the counterexample while it is explained', () => {
    const events = [began('shrinking'), { type: 'failure-known', report: { failure } }, began('explaining')];
    assert.deepEqual(events.reduce(progressAfter, FIRST_PROGRESS), {
      phase: 'explaining',
      report: { failure },
    });
  });

  it('says how far a cancelled judging got, and never that a failed test passed', () => {
    const cancelledAfter = (...events) => describeCancel(events.reduce(progressAfter, FIRST_PROGRESS));
    const two = [began('testing'), finished(1, 9), finished(2, 9)];
    assert.equal(
      cancelledAfter(...two, { ...finished(3, 9), verdict: 'time-limit' }),
      'Cancelled: no failure in 2 of 9 tests.',
    );
    assert.equal(
      cancelledAfter(...two, { ...finished(3, 9), verdict: 'wrong-answer' }, finished(4, 9)),
      'Cancelled.',
    );
    assert.equal(cancelledAfter(), 'Cancelled.');
  });
});

describe('a stored outcome', () => {
  const departure = { kind: 'move', moves: ['L'], before: [[2]], wrong: [[0]], right: [[2]] };
  const diagnosis = { mistake: 'chain-merge', predictions: 60, departure };
  const report = {
    problem: 12100,
    verdict: 'wrong-answer',
    tool: 'GCC 12',
    otherTools: [],
    passed: 0,
    total: 9,
    failure,
    diagnosis,
    advice: [{ code: 'fails-everything', count: 3 }],
  };

  it('comes back whole', () => {
    assert.deepEqual(v.parse(REPORT, report), report);
    const run = { trial: failure, tool: 'GCC 12', advice: [] };
    assert.deepEqual(v.parse(SINGLE_RUN, run), run);
    assert.deepEqual(v.parse(OBSTACLE, { code: 'ignores-input', line: 2 }), {
      code: 'ignores-input',
      line: 2,
    });
  });

  it('is refused if any part is damaged', () => {
    const damages = [
      { problem: '12100' },
      { verdict: 'fine' },
      { passed: -1 },
      { failure: { ...failure, input: undefined } },
      { advice: [{ code: 'fails-everything' }] },
      { diagnosis: { ...diagnosis, mistake: 'unheard-of' } },
      { diagnosis: { ...diagnosis, departure: { ...departure, wrong: [[2, 2]] } } },
    ];
    assert.deepEqual(
      damages.filter((damage) => v.is(REPORT, { ...report, ...damage })),
      [],
    );
    assert.equal(v.is(SINGLE_RUN, {}), false);
  });
});
