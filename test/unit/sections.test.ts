import assert from 'node:assert/strict';
import { times } from '../../src/core/arrays';
import { compared, gearsToShow } from '../../src/shared/sections/blocks';
import { findingsOf } from '../../src/shared/sections/findings';
import { outcomeOf } from '../../src/shared/sections/outcome';

const board = (text) => text.split('/').map((row) => row.split(' ').map(Number));
const kinds = (blocks) => blocks.map(({ kind }) => kind).join(' ');

function reportOf(more, trial = {}) {
  const input = '2\n2 2\n0 4\n';
  const failure = { verdict: 'wrong-answer', input, expected: 8, actual: '4\n', stderr: '', ms: 1, ...trial };
  return { problem: 12100, verdict: 'wrong-answer', failure, advice: [], ...more };
}

const [before, own, right] = ['2 2/0 4', '2 2/4 0', '4 0/4 0'].map(board);
const evidence = {
  kind: 'wrong-move',
  before,
  own,
  right,
  direction: 'L',
  isDirectionSure: true,
  isTurned: false,
  hasHoles: false,
  path: [],
};
const departure = { kind: 'move', moves: ['L'], before, wrong: own, right };
const diagnosis = { mistake: 'chain-merge', predictions: 9, departure };
const where = { stage: 'rules', evidence, suspects: [{ line: 3, reason: { code: 'repairs' } }] };

describe('a report’s sections', () => {
  it('have the findings in the order of their finding, and the fix last', () => {
    const report = reportOf({ diagnosis, where, repair: { line: 3, was: 'a', text: 'b' } });
    assert.equal(kinds(findingsOf(report)), 'mistake headline boards places fix');
    assert.equal(
      kinds(findingsOf(report, { hasReplay: true })),
      'mistake headline boards replay-link places fix',
    );
  });

  it('show a model’s boards only once the program’s own cannot come', () => {
    assert.equal(kinds(findingsOf(reportOf({ diagnosis }), { phase: 'watching' })), 'mistake');
    assert.equal(kinds(findingsOf(reportOf({ diagnosis }))), 'mistake sentence boards');
  });

  it('say that the search was stopped only once the judging has ended', () => {
    const report = reportOf({ where: { ...where, isUnfinished: true } });
    assert.match(findingsOf(report).at(-1).text, /was stopped/);
    assert.equal(findingsOf(report, { phase: 'repairing' }).at(-1).kind, 'places');
  });

  it('speak of a replay only where there is one', () => {
    const report = reportOf({ diagnosis: { ...diagnosis, departure: { kind: 'untried', step: 2 } } });
    assert.match(findingsOf(report, { hasReplay: true }).at(-1).text, /replay below/);
    assert.equal(kinds(findingsOf(report)), 'mistake');
  });

  it('draw a printed board once, and only describe one of another shape', () => {
    const pushed = (ownBoard) =>
      reportOf({ problem: 'swea-6109', diagnosis }, { input: '1\n2 left\n2 2\n0 4\n', ownBoard });
    assert.equal(kinds(outcomeOf(pushed(own))), 'sentence boards sentence outputs');
    assert.equal(kinds(findingsOf(pushed(own))), 'mistake');
    assert.equal(kinds(outcomeOf(pushed(board('4 0')))), 'sentence sentence outputs');
  });

  it('list the gears that differ, also those that a program’s train lacks', () => {
    const train = times(20, () => 1);
    assert.deepEqual(gearsToShow(compared(train.slice(0, 18), train)), { gears: [18, 19], rest: undefined });
    assert.equal(gearsToShow(compared([], train)).rest, 'More gears that differ: 12');
    assert.equal(gearsToShow([{ state: train }]).rest, 'More gears: 12');
  });
});
