import assert from 'node:assert/strict';
import fs from 'node:fs';
import { testsOf } from '../../src/judge/checking/inputs';
import { kitFor } from '../../src/judge/puzzles/kits';
import { C } from '../../src/judge/languages/c/language';
import { prove } from '../../src/judge/repair/prove';
import { searchRepair } from '../../src/judge/repair/search';
import { runSuite } from '../../src/judge/checking/run-suite';
import { Builder } from '../../src/judge/building/builder';
import { TrialRunner } from '../../src/judge/checking/trial-runner';
import { cSolution } from '../support/solutions.mjs';

const RIGHT = fs.readFileSync('test/solutions/gears.py', 'utf8');
const SAME_WAY = RIGHT.replace('spread(gear + 1, -way)', 'spread(gear + 1, way)');

function withJudging(
  path,
  text,
  use,
  { answerIn, onEvent = () => {}, signal = new AbortController().signal } = {},
) {
  return Builder.open({ path, text }, 512, signal, async (builder) => {
    const kit = kitFor(14891);
    const runner = new TrialRunner(await builder.build(builder.toolchains[0]), kit, 20_000, answerIn);
    const options = { limitMs: 20_000, measureLimit: () => 20_000, onEvent };
    const suite = { untimed: testsOf(kit, 0).untimed.slice(0, 30), timed: [] };
    return use({ builder, runner, suite, options, advice: [], locates: true });
  });
}

function search(text, { ms = 60_000, ...setting } = {}) {
  const use = async (judging) => {
    const { failure } = await runSuite(judging.runner, judging.suite, judging.options);
    return searchRepair({
      judging,
      failure,
      stage: 'rules',
      region: [6, 7, 8, 9],
      deadline: performance.now() + ms,
    });
  };
  return withJudging('a.py', text, use, setting);
}

describe('the search for a repair', () => {
  it('gives the whole line, without its line end', async () => {
    const { suspects, repair } = await search(SAME_WAY.replaceAll('\n', '\r\n'));
    assert.deepEqual(suspects[0], { line: 9, reason: { code: 'repairs' } });
    assert.deepEqual(repair, { line: 9, was: SAME_WAY.split('\n')[8], text: RIGHT.split('\n')[8] });
  });

  it('gives a suspect and no repair if the answer stands among prints', async () => {
    const answerIn = (output) => output.trim().split('\n').at(-1);
    const { suspects, repair } = await search(`print('start')\n${SAME_WAY.replace('\n\n', '\n')}`, {
      answerIn,
    });
    const [{ line, reason }] = suspects;
    assert.deepEqual([repair, line, reason.code, reason.mended], [undefined, 9, 'mends-some', reason.failed]);
  });

  it('rejects when it is cancelled', async () => {
    const control = new AbortController();
    const onEvent = ({ type }) => type === 'edit-tried' && control.abort();
    await assert.rejects(search(SAME_WAY, { onEvent, signal: control.signal }), /cancelled/);
  });

  it('ends what is running at a deadline, and can go on', () =>
    withJudging('a.py', 'while input() == "loop":\n    while True: pass', async ({ builder, runner }) => {
      const result = await builder.until(performance.now() + 1000, async (own) =>
        (await own.build(own.toolchains[0])).run('loop\n', 600_000),
      );
      assert.equal(result, undefined);
      assert.equal((await runner.program.run('end\n', 20_000)).ending, undefined);
    }));
});

describe('the proof of a repair', () => {
  const right = cSolution(14891);
  const outcomeOf = (original, edited) =>
    withJudging(
      'a.c',
      original,
      async (judging) => (await prove(judging.builder, judging, edited, C.checkingFlags)).outcome,
    );

  it('refuses a wrong program', async () => {
    assert.equal(await outcomeOf(right, cSolution(14891, 'two-hops')), 'wrong');
  });

  it('refuses an edit that reads out of bounds, unless the program did so already', async () => {
    const straying = right.replace('at--;', 'at--; { volatile char past = gear[at][count + 6]; }');
    assert.equal(await outcomeOf(right, straying), 'unsound');
    assert.equal(await outcomeOf(straying, straying), 'accepted');
  });
});
