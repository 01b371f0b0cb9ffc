import assert from 'node:assert/strict';
import { Draft } from '../../src/judge/repair/draft';
import { Editable } from '../../src/judge/repair/editable';
import { mendsFor } from '../../src/judge/repair/edits';
import { changedLines, narrowed } from '../../src/judge/repair/places';
import { candidatesOf } from '../../src/judge/repair/plan';
import { mendedChecks } from '../../src/judge/repair/search';
import { Siblings } from '../../src/judge/repair/siblings';
import { SYNTAXES } from '../support/syntaxes';

const SIDES = `def left(a, n):
    for j in range(1, n):
        if a[j] > 2:
            a[j - 1] = a[j]
def right(a, n):
    for k in range(n - 2, -1, -1):
        if a[k] > 2:
            a[k + 1] = a[k]
`;

function candidateFor(wrong, right) {
  const program = new Editable(wrong, SYNTAXES.python, false);
  const mends = mendsFor(program);
  return candidatesOf(mends, new Siblings(program, mends), false).find(
    (candidate) => Draft.of(wrong).with(candidate.mends).text === right,
  );
}

function edited(draft, old, text) {
  const from = draft.text.indexOf(old);
  return draft.with([{ written: [{ from, to: from + old.length, text }], reason: text }]);
}

describe('sibling copies', () => {
  it('get the same mend together, mirrored where they are', () => {
    assert.equal(candidateFor(SIDES, SIDES.replaceAll('> 2', '>= 2')).mends.length, 2);
    const mirrored = SIDES.replace('j - 1', 'j + 1').replace('k + 1', 'k - 1');
    assert.equal(candidateFor(mirrored, SIDES).mends.length, 2);
  });

  it('show what a wrong one should be', () => {
    const costOf = (right) => candidateFor(SIDES.replace('> 2', '< 2'), right).cost;
    assert.ok(costOf(SIDES) < costOf(SIDES.replace('> 2', '<= 2')));
  });
});

describe('a draft', () => {
  const first = Draft.of('a\r\nb\r\n\r\nc\r\n');
  const second = edited(first, 'a', 'a\nx');
  const third = edited(edited(second, 'b', ''), 'c', 'y');

  it('tells its changes by the lines of the original', () => {
    assert.equal(third.text, 'a\r\nx\r\n\r\ny\r\n');
    assert.deepEqual(third.changes, [
      { line: 1, was: 'a', text: 'a\nx', reason: 'a\nx' },
      { line: 2, was: 'b', text: '', reason: '' },
      { line: 4, was: 'c', text: 'y', reason: 'y' },
    ]);
    assert.deepEqual(third.newLines, [2, 4]);
  });

  it('takes back one step and keeps the later ones', () => {
    assert.equal(third.without(first, second).text, 'a\r\n\r\ny\r\n');
  });
});

describe('what a fix shows', () => {
  const fixOf = (...lines) => ({
    changes: lines.map((line) => ({ line, reason: { code: line === 1 ? 'debug-print' : 'sign' } })),
  });
  const move = { checks: ['up'], region: [], place: { from: 10, to: 30, role: 'moves', siblings: [] } };
  const score = { checks: ['score'], region: [], place: { from: 40, to: 45, role: 'scores', siblings: [] } };
  const placesBy = (fix) => narrowed([move, score], fix).map(({ place }) => place);

  it('is the lines of each fault, and no role for lines outside its place', () => {
    assert.deepEqual(placesBy(fixOf(1, 12, 13, 22, 50)), [
      { from: 12, to: 13, role: 'moves', siblings: [{ from: 22, to: 22 }] },
      { from: 50, to: 50, role: undefined, siblings: [] },
    ]);
    assert.deepEqual(changedLines(fixOf(1, 12, 13, 22)), [12, 22, 1]);
  });

  it('is nothing of a fault that it leaves', () => {
    assert.deepEqual(placesBy({ ...fixOf(12, 41), mendsOnly: ['up'] })[1], score.place);
  });

  it('is a mended check only if no tick is lost', () => {
    const checks = (up, down) => [
      { id: 'up', state: up },
      { id: 'down', state: down },
    ];
    assert.deepEqual(mendedChecks(checks('wrong', 'right'), checks('right', 'right')), ['up']);
    assert.deepEqual(mendedChecks(checks('wrong', 'right'), checks('right', 'unsettled')), []);
    assert.deepEqual(mendedChecks(checks('wrong', 'right'), checks('unsettled', 'right')), []);
  });
});
