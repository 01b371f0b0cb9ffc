import assert from 'node:assert/strict';
import { replaced, times, without } from '../../src/core/arrays';
import { TEETH } from '../../src/core/gears/train';
import { problemById } from '../../src/core/problems/registry';
import { boardOf, transposed } from '../../src/core/tiles/board';
import { playMoves } from '../../src/core/tiles/move';
import { judge } from '../../src/judge/jobs/judge';
import { kitFor } from '../../src/judge/puzzles/kits';
import { TrialRunner } from '../../src/judge/checking/trial-runner';
import { withProgram } from '../support/builder';
import { cSolution } from '../support/solutions.mjs';

const control = { signal: new AbortController().signal, onEvent() {} };
const submission = (problem, slip) => ({
  path: 'a.c',
  text: cSolution(problem, slip),
  problem,
  locates: false,
});

const caseOf = (problem, { input }) => problemById(problem).parse(input)[0];

const reports = new Map();
/** Several tests look at one judging. */
function reportOn(problem, slip) {
  const key = `${problem} ${slip}`;
  if (!reports.has(key)) reports.set(key, judge(submission(problem, slip), control));
  return reports.get(key);
}

/** Every way to take one part away, written apart from the judge's reductions. */
const ONE_SMALLER = {
  gears: ({ gears, turns }) => [
    ...turns.map((_, i) => ({ turns: without(turns, i) })),
    ...gears.map((_, i) => ({
      gears: without(gears, i),
      turns: turns
        .filter(({ gear }) => gear !== i)
        .map(({ gear, spin }) => ({ gear: gear - Number(gear > i), spin })),
    })),
    ...gears.flatMap((gear, i) =>
      times(TEETH, (tooth) => 1 << tooth)
        .filter((south) => gear & south)
        .map((south) => ({ gears: replaced(gears, i, gear - south) })),
    ),
  ],
  tiles: ({ board }) => {
    const cells = board.flat();
    const [rows, columns] = [board, transposed(board)].map((lines) =>
      lines.flatMap((line, i) => (line.some(Boolean) ? [] : [i])),
    );
    return [
      ...cells.flatMap((tile, i) => (tile ? [boardOf(board.length, replaced(cells, i, 0))] : [])),
      ...rows.flatMap((row) =>
        columns.map((column) => without(board, row).map((line) => without(line, column))),
      ),
    ].map((smaller) => ({ board: smaller }));
  },
};

/** The only cases from which nothing can be taken. */
const LEAST = /^(1\n\d+\n|(1\n0{8}\n|(0{8}\n){4})1\n\d -?1\n)$/;

async function assertMinimal(request, failure) {
  const kit = kitFor(request.problem);
  const puzzle = caseOf(request.problem, failure);
  assert.ok(kit.problem.allows(puzzle));
  const smaller = ONE_SMALLER[puzzle.kind](puzzle)
    .map((change) => ({ ...puzzle, ...change }))
    .filter(kit.problem.allows);
  assert.equal(smaller.length === 0, LEAST.test(failure.input), failure.input);

  await withProgram(request, async (program) => {
    const runner = new TrialRunner(program, kit, 20_000);
    const { trial: again } = await runner.runFresh([puzzle]);
    assert.deepEqual([again.verdict, again.actual], ['wrong-answer', failure.actual]);
    for (const each of smaller) {
      const { verdict, input } = (await runner.runFresh([each])).trial;
      assert.equal(verdict, 'accepted', input);
    }
  });
}

// These programs are written apart from the models, so they also check the models.
describe('a wrong solution', () => {
  const mistakesOf = (problem) => [
    ...new Set(
      kitFor(problem)
        .models()
        .map(({ mistake }) => mistake),
    ),
  ];
  const named = [
    ...mistakesOf(12100).map((mistake) => [12100, mistake]),
    ...['chain-merge', 'one-move-too-few', 'never-repeats-direction', 'per-depth-record'].map((mistake) => [
      12094,
      mistake,
    ]),
    ...mistakesOf(14891).map((mistake) => [14891, mistake]),
    [15662, 'stale-plan'],
    [15662, 'one-hop'],
    [14891, 'other-points', 'wrong-weights'],
    [15662, 'other-points', 'wrong-weights'],
    [12100, 'full-depth-but-one-cell', 'scored-only-at-full-depth'],
    [12100, 'one-backup', 'board-not-restored'],
    [12100, 'one-backup-and-skips', 'board-not-restored'],
  ];
  const unlisted = [
    ...['last-line-skipped', 'capped', 'three-directions', 'never-reverses', 'debug-print'].map((slip) => [
      12100,
      slip,
    ]),
    ...['first-gear-unreached', 'same-way-on-the-left', 'two-hops'].map((slip) => [15662, slip]),
  ];

  for (const entry of [...named, ...unlisted]) {
    const [problem, slip, mistake = slip] = entry;
    it(`of ${problem} with ${slip} gets a minimal counterexample and ${named.includes(entry) ? 'that' : 'no'} diagnosis`, async () => {
      const { verdict, failure, diagnosis } = await reportOn(problem, slip);
      assert.equal(verdict, 'wrong-answer');
      assert.equal(diagnosis?.mistake, named.includes(entry) ? mistake : undefined);
      const showsNoStep = /board-not-restored|too-many|weights|poles/.test(mistake);
      assert.equal(diagnosis?.departure !== undefined, named.includes(entry) && !showsNoStep);
      await assertMinimal(submission(problem, slip), failure);
    });
  }

  it('is shown the move at which it departs from the rules', async () => {
    const { failure, diagnosis } = await reportOn(12100, 'no-merge-across-gap');
    const { moves, before, wrong, right } = diagnosis.departure;
    const { board } = caseOf(12100, failure);
    const last = playMoves(board, moves).at(-1);
    assert.deepEqual([before, right], [last.before, last.after]);
    assert.equal(wrong.flat().filter(Boolean).length, right.flat().filter(Boolean).length + 1);
  });

  it('that fails only at the limits is caught', async () => {
    const { verdict, failure } = await judge(submission(15662, 'at-most-999-turns'), {
      ...control,
      budgets: { clockRate: 20 },
    });
    assert.equal(verdict, 'wrong-answer');
    assert.equal(caseOf(15662, failure).turns.length, 1000);
  });

  it('meets its last counterexample first', async () => {
    const { failure } = await reportOn(12100, 'capped');
    const again = await judge({ ...submission(12100, 'capped'), tryFirst: [failure.input] }, control);
    assert.ok(again.passed < 8, `${again.passed} passed first`);
    assert.equal(again.failure.input, failure.input);
  });
});
