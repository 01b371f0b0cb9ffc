import assert from 'node:assert/strict';
import { milestoneOf } from '../../src/judge/jobs/milestone';
import { milestoneBefore, withMilestone } from '../../src/shared/milestone';
import { checklistOf } from '../../src/shared/sections/checklist';

const STATES = { '+': 'right', '-': 'wrong', '?': 'unsettled' };

function wrong(passed, marks = '', more = {}) {
  const checks = [...marks].map((mark, at) => ({
    id: ['up', 'down', 'left', 'right'][at],
    state: STATES[mark],
  }));
  const sample = { passed, total: 20 };
  return {
    problem: 12100,
    verdict: 'wrong-answer',
    advice: [],
    where: { checks, suspects: [] },
    sample,
    ...more,
  };
}
const ACCEPTED = { problem: 12100, verdict: 'accepted', advice: [] };

/** What the last of these judgings, each a text and its report, says of its progress. */
function told(...judgings) {
  const milestones = judgings.map((judging) => milestoneOf(...judging));
  const before = milestoneBefore(milestones.slice(0, -1).reduce(withMilestone, []), milestones.at(-1));
  return checklistOf({ ...judgings.at(-1)[1], before }).at(-1)?.text;
}

describe('progress between judgings', () => {
  it('names the checks that turned, and none that either judging left unsettled', () =>
    assert.equal(
      told(['a', wrong(5, '-+?-')], ['b', wrong(12, '+-+?')]),
      'Correct on 12 of 20 sample tests. Before your change: 5 of 20. Now correct: Up. Now wrong: Down.',
    ));

  it('is from the version before, however often this one is judged', () => {
    const again = ['b', wrong(12)];
    assert.match(told(['a', wrong(5)], again, again, again), /change: 5 of 20/);
    assert.doesNotMatch(told(again, again), /change/);
  });

  it('takes a changed module as a new version, and another problem as none', () => {
    const using = (fingerprint) => ({ modules: [{ name: 'move.py', fingerprint }] });
    assert.match(told(['a', wrong(5, '', using('x'))], ['a', wrong(9, '', using('y'))]), /change: 5 of 20/);
    assert.doesNotMatch(told(['a', wrong(5, '', { problem: 12094 })], ['b', wrong(9)]), /change/);
  });

  it('passes over a version that did not compile, and goes to and from Accepted', () => {
    const broken = ['b', { ...ACCEPTED, verdict: 'compile-error' }];
    assert.match(told(['a', wrong(5)], broken, ['c', ACCEPTED]), /it was correct on 5 of 20/);
    assert.match(told(['a', ACCEPTED], ['b', wrong(5)]), /it was accepted/);
    assert.equal(told(['a', ACCEPTED], ['b', ACCEPTED]), undefined);
  });

  it('holds the checklist’s room only while it is awaited', () => {
    const report = { ...ACCEPTED, verdict: 'wrong-answer' };
    const [{ groups }] = checklistOf(report, 'watching');
    assert.deepEqual(
      groups.flat().map(({ state }) => state),
      Array(7).fill('pending'),
    );
    assert.deepEqual(checklistOf(report), []);
  });
});
