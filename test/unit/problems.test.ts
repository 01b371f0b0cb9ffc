import assert from 'node:assert/strict';
import fc from 'fast-check';
import { holds, pushes, puzzles } from '../support/arbitraries';
import { BOARD, FOUR_GEARS } from '../support/samples.mjs';
import { outputOf } from '../../src/core/problems/problem';
import { PROBLEMS, problemById, problemOf } from '../../src/core/problems/registry';
import { solve } from '../../src/core/solve';
import { answerOf, parseTask } from '../../src/core/task';

describe('a problem', () => {
  for (const problem of PROBLEMS) {
    const cases = fc.oneof(puzzles, pushes).filter((puzzle) => problem.taskFor(puzzle) !== undefined);

    const inputs = fc.array(cases, { minLength: 1, maxLength: problem.batch ? 4 : 1 });

    it(`${problem.id} parses what it writes`, () =>
      holds(40, inputs, (written) => assert.deepEqual(problem.parse(problem.write(written)), written)));

    it(`${problem.id} parses no text that it would not write`, () =>
      holds(
        120,
        inputs,
        fc.nat(),
        fc.constantFrom('', ' ', '\n', '1', '3', '-', 'x'),
        (written, place, slip) => {
          const input = problem.write(written);
          const at = place % input.length;
          const text = input.slice(0, at) + slip + input.slice(at + 1);
          const parsed = problem.parse(text);
          assert.equal(parsed ? problem.write(parsed) : text, text);
        },
      ));
  }

  it('refuses what the product does not take, and the layout of another problem', () => {
    const refused = [
      ['1\n3\n', 12094],
      ['2\n2 2\n', 12100],
      ['', 12100],
      [BOARD, 14891],
      [FOUR_GEARS, 15662],
      [`4\n${FOUR_GEARS}`, 14891],
      ['1\n00000000\n1\n2 1\n', 15662],
    ];
    assert.deepEqual(
      refused.filter(([input, id]) => parseTask(input, id)),
      [],
    );
  });

  it('parses what the product takes and its judge would not give', () => {
    const tasks = [parseTask('1\n1\n', 12094), parseTask('1\n00000000\n0\n', 15662)];
    assert.deepEqual(
      tasks.map((task) => problemOf(task).allows(task)),
      [false, false],
    );
  });

  it('gives the output that its judge expects', () => {
    const outputs = [
      [BOARD, 12094],
      [BOARD, 12100],
      [FOUR_GEARS, 14891],
      [`4\n${FOUR_GEARS}`, 15662],
    ].map(([input, id]) => outputOf(problemById(id), [answerOf(solve(parseTask(input, id)))]));
    assert.deepEqual(outputs, ['128\n', '64\n', '13\n', '3\n']);
  });
});
