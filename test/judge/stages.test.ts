// The stage of a program's fault, from real runs of it.
import assert from 'node:assert/strict';
import { problemById } from '../../src/core/problems/registry';
import { move, playMoves } from '../../src/core/tiles/move';
import { judge } from '../../src/judge/jobs/judge';
import { kitFor } from '../../src/judge/puzzles/kits';
import { watcherOf } from '../../src/judge/explaining/watching';
import { Builder } from '../../src/judge/building/builder';
import { TrialRunner } from '../../src/judge/checking/trial-runner';
import { locateCases } from '../solutions/locate/cases.mjs';
import { cSolution } from '../support/solutions.mjs';
import { judgeUntilRepair } from '../support/staging';

const planted = (name) => locateCases(false).find((each) => each.name === name);
const boardOf = ({ failure, problem }) => problemById(problem).parse(failure.input)[0].board;

describe('a right 2048 program, when it is watched', () => {
  const rightOnes = locateCases(false).filter(
    ({ verdict, problem }) => verdict === 'accepted' && problem < 14000,
  );
  for (const { name, file, text, problem } of rightOnes) {
    it(`${name} is seen to reach the answer, with no wrong move on the way`, () =>
      Builder.open({ path: file, text }, 512, new AbortController().signal, async (builder) => {
        const kit = kitFor(problem);
        const runner = new TrialRunner(await builder.build(builder.toolchains[0]), kit, 20_000);
        const { evidence } = await kit.findStage({
          puzzle: {
            kind: 'tiles',
            board: [
              [2, 0, 0],
              [0, 2, 0],
              [0, 0, 4],
            ],
          },
          ask: (puzzles) => runner.mapAll(puzzles, (puzzle) => runner.observe([puzzle])),
          ...watcherOf(builder, runner),
        });
        assert.deepEqual([evidence.kind, evidence.reached, evidence.printed], ['misscored-board', 8, '8']);
      }));
  }
});

describe('a wrong program', () => {
  it('is shown its own wrong board, the move that made it, and the way there', async () => {
    const report = await judgeUntilRepair(planted('py-four-ways-right-merges-again'));
    const { kind, before, own, right, direction, isDirectionSure, path } = report.where.faults[0].example;
    assert.deepEqual(
      [report.where.faults[0]?.part, kind, direction, isDirectionSure],
      ['rules', 'wrong-move', 'R', true],
    );
    assert.deepEqual(right, move(before, 'R').after);
    assert.ok(own.flat().filter(Boolean).length < right.flat().filter(Boolean).length);
    if (path) assert.deepEqual(playMoves(boardOf(report), path).at(-1)?.after ?? boardOf(report), before);
  });

  const expected = {
    'cpp-vector-bfs-gap-blocks-merge': ['rules', 'wrong-move'],
    'py-four-ways-up-twice': ['search', 'lost-line'],
    'c-border-macros-static-backup': ['search', 'damaged-start'],
    'py-product-last-result-kept': ['score', 'misscored-board'],
    'py-product-rows-overlap': ['input', 'misread-board'],
  };
  for (const [name, [stage, kind]] of Object.entries(expected)) {
    it(`${name} goes wrong at the stage of ${stage}`, async () => {
      const { where } = await judgeUntilRepair(planted(name));
      assert.deepEqual([where.faults[0]?.part, where.faults[0].example.kind], [stage, kind]);
    });
  }

  it('that searches too deep is told so, and its right moves are not blamed', async () => {
    const deep = { file: 'a.c', problem: 12100, text: cSolution(12100, 'one-move-too-many') };
    const { where } = await judgeUntilRepair(deep);
    assert.deepEqual([where.faults[0]?.part, where.faults[0].example.kind], ['search', 'too-deep']);
  });

  it('that plays every sequence on one board is not said to make wrong moves', async () => {
    const right = planted('java-sequences-right');
    const { where } = await judgeUntilRepair({
      ...right,
      text: right.text.replace('origin[r].clone()', 'origin[r]'),
    });
    assert.equal(where.faults[0]?.part, 'search');
  });

  it('keeps its verdict when the machine fails during the search for the line', async () => {
    const { file, problem, text } = planted('c-plan-array-last-plan-kept');
    const { PATH } = process.env;
    const request = { path: file, problem, text };
    const onEvent = ({ phase }) => phase === 'watching' && (process.env.PATH = '');
    const judging = judge(request, { signal: new AbortController().signal, onEvent });
    const { verdict, where } = await judging.finally(() => (process.env.PATH = PATH));
    assert.deepEqual([verdict, where.faults[0]?.part, where.suspects], ['wrong-answer', undefined, []]);
  });

  it('that prints something else when it is watched gets no stage', async () => {
    const wrong = planted('py-four-ways-up-twice');
    const shy = `import os\nif "order.txt" in os.listdir("."): print(0); raise SystemExit\n${wrong.text}`;
    assert.equal((await judgeUntilRepair({ ...wrong, text: shy })).where?.faults[0]?.part, undefined);
  });
});
