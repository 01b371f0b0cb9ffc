import assert from 'node:assert/strict';
import { gearsAt, solveGears } from '../../src/core/gears/solve';
import { readCases } from '../../src/core/input/read';
import { writeGear } from '../../src/core/input/write';
import { describeStops } from '../../src/wording/steps';
import { holds, trains } from '../support/arbitraries';
import { turnStrings } from '../support/oracle';
import { FOUR_GEARS, longTrain } from '../support/samples.mjs';

const solved = (text) => solveGears(readCases(text).findings[0].puzzle);

describe('gears', () => {
  it('agree with turning strings of teeth, at every step', () =>
    holds(150, trains(12, 100), (puzzle) => {
      const solution = solveGears(puzzle);
      let gears = puzzle.gears.map(writeGear);
      puzzle.turns.forEach((turn, index) => {
        gears = turnStrings(gears, turn);
        const score = gears.reduce(
          (sum, teeth, gear) => sum + Number(teeth[0]) * (puzzle.problem === 14891 ? 2 ** gear : 1),
          0,
        );
        assert.deepEqual(gearsAt(solution, index + 1).map(writeGear), gears);
        assert.equal(solution.scores[index + 1], score);
      });
      assert.equal(solution.answer, solution.scores.at(-1));
    }));

  it('score the shared sample', () => assert.equal(solved(FOUR_GEARS).answer, 13));

  it('reach the end of the longest replay without the steps before it', () => {
    const { puzzle } = readCases(longTrain(50, 10_000)).findings[0];
    const solution = solveGears(puzzle);
    assert.ok(solution.spreads.every(({ first, last }) => first === 0 && last === 49));
    assert.deepEqual(
      gearsAt(solution, 10_000).map(writeGear),
      puzzle.turns.reduce(turnStrings, puzzle.gears.map(writeGear)),
    );
  });

  it('say where and why a spread stops', () => {
    const solution = solved('00100000\n00000000\n00000000\n00000000\n1\n2 1\n');
    assert.deepEqual(solution.spreads, [{ gear: 1, spin: 1, first: 0, last: 1 }]);
    assert.equal(
      describeStops(solution.spreads[0], gearsAt(solution, 0)),
      'It stops between gears 2 and 3: N meets N. On the other side it runs to the end.',
    );
  });
});
