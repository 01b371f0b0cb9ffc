import assert from 'node:assert/strict';
import { gearsAt, solveGears } from '../../src/core/solve-gears';
import { writeGear } from '../../src/core/gears/train';
import { parseTask } from '../../src/core/task';
import { describeStops } from '../../src/shared/wording/steps';
import { gearTasks, holds } from '../support/arbitraries';
import { turnStrings } from '../support/oracle';
import { FOUR_GEARS, longTrain } from '../support/samples.mjs';

const solved = (text) => solveGears(parseTask(text, 14891));

describe('gears', () => {
  it('agree with turning strings of teeth, at every step', () =>
    holds(150, gearTasks(12, 100), (puzzle) => {
      const result = solveGears(puzzle);
      let gears = puzzle.gears.map(writeGear);
      puzzle.turns.forEach((turn, index) => {
        gears = turnStrings(gears, turn);
        const score = gears.reduce(
          (sum, teeth, gear) => sum + Number(teeth[0]) * (puzzle.problem === 14891 ? 2 ** gear : 1),
          0,
        );
        assert.deepEqual(gearsAt(result, index + 1).map(writeGear), gears);
        assert.equal(result.scores[index + 1], score);
      });
      assert.equal(result.answer, result.scores.at(-1));
    }));

  it('score the shared sample', () => assert.equal(solved(FOUR_GEARS).answer, 13));

  it('reach the end of the longest replay without the steps before it', () => {
    const puzzle = parseTask(longTrain(50, 10_000), 15662);
    const result = solveGears(puzzle);
    assert.ok(result.spreads.every(({ first, last }) => first === 0 && last === 49));
    assert.deepEqual(
      gearsAt(result, 10_000).map(writeGear),
      puzzle.turns.reduce(turnStrings, puzzle.gears.map(writeGear)),
    );
  });

  it('say where and why a spread stops', () => {
    const result = solved('00100000\n00000000\n00000000\n00000000\n1\n2 1\n');
    assert.deepEqual(result.spreads, [{ gear: 1, spin: 1, first: 0, last: 1 }]);
    assert.equal(
      describeStops(result.spreads[0], gearsAt(result, 0)),
      'It stops between gears 2 and 3: N meets N. On the other side it runs to the end.',
    );
  });
});
