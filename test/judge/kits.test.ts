import assert from 'node:assert/strict';
import { sameAnswer } from '../../src/core/answer';
import { EASY, HARD } from '../../src/core/problems/best-tile';
import { GEAR_TRAIN } from '../../src/core/problems/gear-score';
import { PROBLEMS } from '../../src/core/problems/registry';
import { symmetries } from '../../src/core/tiles/generate';
import { textbookSearch } from '../../src/core/tiles/textbook';
import { rightAnswer, smallerCases } from '../../src/judge/checking/cases';
import { kitFor } from '../../src/judge/puzzles/kits';
import { timedBoards } from '../../src/judge/puzzles/tiles/tests';

describe('the judge’s suite', () => {
  for (const problem of PROBLEMS) {
    const kit = kitFor(problem.id);

    it(`of ${problem.id} is legal, repeatable, and new in the next round`, () => {
      const { untimed, timed } = kit.suite(0);
      assert.ok([...untimed, ...timed].every(problem.allows));
      assert.deepEqual(kit.suite(0).untimed, untimed);
      assert.notDeepEqual(kit.suite(1).untimed.slice(-5), untimed.slice(-5));
    });

    it(`of ${problem.id} catches every modelled mistake, in each of its forms`, () => {
      const isQuick = ({ kind, board }) => kind !== 'tiles' || board.length <= 5;
      let uncaught = kit.models();
      for (const puzzle of kit.suite(0).untimed.filter(isQuick)) {
        const right = rightAnswer(problem, puzzle);
        uncaught = uncaught.filter(({ predict }) => sameAnswer(predict(puzzle), right));
      }
      assert.deepEqual(
        uncaught.map(({ mistake }) => mistake),
        [],
      );
    });
  }

  it('times boards on which both textbook cuts are needed, and are enough', () => {
    for (const board of timedBoards()) {
      const worst = Math.max(
        ...symmetries(board).map((turned) => textbookSearch(turned, HARD.moves, true).boards),
      );
      assert.ok(worst < 150_000, `${worst} boards`);
      assert.equal(
        textbookSearch(board, HARD.moves, false, (boards) => boards > 3 * worst).isComplete,
        false,
      );
    }
  });
});

describe('the reductions', () => {
  const walks = [
    [EASY, ['3\n16 16 2\n4 0 0\n0 0 2\n', '2\n16 16\n4 0\n', '2\n16 16\n0 0\n', '2\n8 8\n0 0\n']],
    [
      GEAR_TRAIN,
      [
        '2\n01010000\n00000001\n2\n2 1\n1 -1\n',
        '2\n01010000\n10000000\n1\n1 -1\n',
        '1\n01010000\n1\n1 -1\n',
        '1\n01000000\n1\n1 -1\n',
      ],
    ],
  ];
  for (const [problem, inputs] of walks) {
    it(`of ${problem.id} take each step of their worked example, and never stand still`, () => {
      for (const [step, input] of inputs.slice(0, -1).entries()) {
        const next = kitFor(problem.id)
          .reductions.flatMap((reduction) => smallerCases(problem, reduction, problem.parse(input)[0]))
          .map((puzzle) => problem.write([puzzle]));
        assert.deepEqual([next.includes(inputs[step + 1]), next.includes(input)], [true, false], input);
      }
    });
  }
});
