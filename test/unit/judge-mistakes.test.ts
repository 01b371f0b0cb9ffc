import assert from 'node:assert/strict';
import { without } from '../../src/core/arrays';
import { readCases } from '../../src/core/input/read';
import { HARD } from '../../src/core/problems/best-tile';
import { PROBLEMS, problemById } from '../../src/core/problems/registry';
import { boardOf, transposed } from '../../src/core/tiles/board';
import { symmetries } from '../../src/core/tiles/generate';
import { playMoves } from '../../src/core/tiles/move';
import { textbookSearch } from '../../src/core/tiles/textbook';
import { judge, runOnce } from '../../src/judge/judge';
import { modelsFor } from '../../src/judge/mistakes/catalogue';
import { timedBoards } from '../../src/judge/suite/boards';
import { suiteFor } from '../../src/judge/suite/suite';
import { rightAnswer } from '../../src/judge/tester';
import { cSolution } from '../support/solutions.mjs';

const control = { signal: new AbortController().signal, onEvent() {} };
const submission = (problem, slip) => ({ path: 'a.c', text: cSolution(problem, slip), problem });

function oneSmaller(puzzle) {
  if (puzzle.kind === 'gears') {
    return [
      ...puzzle.turns.map((_, i) => ({ ...puzzle, turns: without(puzzle.turns, i) })),
      { ...puzzle, gears: puzzle.gears.slice(0, -1) },
    ];
  }
  const { board } = puzzle;
  const cells = board.flat();
  const fewer = cells.flatMap((tile, i) =>
    tile
      ? [
          boardOf(
            board.length,
            cells.map((other, j) => (i === j ? 0 : other)),
          ),
        ]
      : [],
  );
  const [row, column] = [board, transposed(board)].map((lines) =>
    lines.findIndex((line) => !line.some(Boolean)),
  );
  const smaller = row >= 0 && column >= 0 ? [without(board, row).map((line) => without(line, column))] : [];
  return [...fewer, ...smaller].map((each) => ({ kind: 'tiles', board: each }));
}

describe('the judge’s suite', () => {
  for (const { id: problem } of PROBLEMS) {
    it(`of ${problem} is legal, repeatable, and new in the next round`, () => {
      const { untimed, timed } = suiteFor(problem, 0);
      assert.ok([...untimed, ...timed].every(problemById(problem).allows));
      assert.deepEqual(suiteFor(problem, 0).untimed, untimed);
      assert.notDeepEqual(suiteFor(problem, 1).untimed.slice(-5), untimed.slice(-5));
    });

    it(`of ${problem} catches every modelled mistake, in each of its forms`, () => {
      let uncaught = modelsFor(problem);
      for (const puzzle of suiteFor(problem, 0).untimed.filter(({ board }) => !board || board.length <= 5)) {
        const right = rightAnswer(puzzle, problem);
        uncaught = uncaught.filter(({ predict }) => predict(puzzle) === right);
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

// These programs are written apart from the models, so they also check the models.
describe('a wrong solution', () => {
  const mistakesOf = (problem) => [...new Set(modelsFor(problem).map(({ mistake }) => mistake))];
  const named = [
    ...mistakesOf(12100).map((mistake) => [12100, mistake]),
    ...['chain-merge', 'one-move-too-few', 'never-repeats-direction', 'per-depth-record'].map((mistake) => [
      12094,
      mistake,
    ]),
    ...mistakesOf(14891).map((mistake) => [14891, mistake]),
    [15662, 'stale-plan'],
    [15662, 'one-hop'],
  ];
  const unlisted = [
    ...['last-line-skipped', 'capped', 'three-directions', 'never-reverses', 'debug-print'].map((slip) => [
      12100,
      slip,
    ]),
    ...['first-gear-unreached', 'same-way-on-the-left', 'two-hops'].map((slip) => [15662, slip]),
  ];

  for (const entry of [...named, ...unlisted]) {
    const [problem, slip] = entry;
    it(`of ${problem} with ${slip} gets a minimal counterexample and ${named.includes(entry) ? 'that' : 'no'} diagnosis`, async () => {
      const { verdict, failure, diagnosis } = await judge(submission(problem, slip), control);
      assert.equal(verdict, 'wrong-answer');
      assert.equal(diagnosis?.mistake, named.includes(entry) ? slip : undefined);

      const { puzzle } = readCases(failure.input).findings[0];
      assert.ok(problemById(problem).allows(puzzle));
      const showsNoStep = /board-not-restored|too-many|weights|poles/.test(slip);
      assert.equal(diagnosis?.departure !== undefined, named.includes(entry) && !showsNoStep);
      for (const smaller of oneSmaller(puzzle).filter(problemById(problem).allows).slice(0, 2)) {
        assert.equal(
          (await runOnce({ ...submission(problem, slip), puzzle: smaller }, control)).trial.verdict,
          'accepted',
        );
      }
    });
  }

  it('is shown the move at which it departs from the rules', async () => {
    const { failure, diagnosis } = await judge(submission(12100, 'no-merge-across-gap'), control);
    const { moves, before, wrong, right } = diagnosis.departure;
    const { board } = readCases(failure.input).findings[0].puzzle;
    const last = playMoves(board, moves).at(-1);
    assert.deepEqual([before, right], [last.before, last.after]);
    assert.equal(wrong.flat().filter(Boolean).length, right.flat().filter(Boolean).length + 1);
  });

  it('that prints extra text is told so', async () => {
    assert.deepEqual((await judge(submission(12100, 'debug-print'), control)).advice, [
      { code: 'extra-text' },
    ]);
  });

  it('that fails only at the limits is caught', async () => {
    const { verdict, failure } = await judge(submission(15662, 'at-most-999-turns'), control);
    assert.equal(verdict, 'wrong-answer');
    assert.equal(readCases(failure.input).findings[0].puzzle.turns.length, 1000);
  });

  it('meets its last counterexample first', async () => {
    const { failure } = await judge(submission(12100, 'capped'), control);
    const again = await judge({ ...submission(12100, 'capped'), tryFirst: failure.input }, control);
    assert.ok(again.passed < 8, `${again.passed} passed first`);
    assert.equal(again.failure.input, failure.input);
  });
});
