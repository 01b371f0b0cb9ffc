import assert from 'node:assert/strict';
import { times } from '../../src/core/arrays';
import { afterTurn, rotated, writeGear } from '../../src/core/gears/train';
import { rightAnswer } from '../../src/judge/checking/cases';
import { kitFor } from '../../src/judge/puzzles/kits';

const digits = (gear) => [...writeGear(gear)].map(Number);
const mirrored = (gear) => parseInt(digits(gear).reverse().join(''), 2);
const offsets = (gears, start) =>
  gears.map((gear, i) => times(8, (by) => rotated(start[i], by)).indexOf(gear));

/** The variables in which a program keeps `gears`, having read `start`. */
const STYLES = {
  rows: (gears) => ({ g: gears.map(digits) }),
  'characters from 1': (gears) => ({
    g: [[], ...gears.map((gear) => [0, ...digits(gear).map((pole) => 48 + pole)])],
  }),
  'strings of poles': (gears) => ({
    g: gears.map((gear) =>
      digits(gear)
        .map((pole) => 'NS'[pole])
        .join(''),
    ),
  }),
  'one flat array': (gears) => ({ g: gears.flatMap(digits) }),
  'high bit first': (gears) => ({ g: gears }),
  'low bit first': (gears) => ({ g: [0, ...gears.map(mirrored)] }),
  'four variables': ([one, two, three, four]) => ({
    two: digits(two),
    one: digits(one),
    c: writeGear(three),
    d: digits(four),
  }),
  'offsets that count up': (gears, start) => ({ g: start.map(writeGear), by: offsets(gears, start) }),
  'offsets of the right tooth': (gears, start) => ({
    g: start.map(digits),
    at: [0, ...offsets(gears, start).map((by) => 2 - by)],
  }),
};

const scoreOf = (gears, points) => gears.reduce((sum, gear, i) => sum + (gear >> 7) * points(i), 0);
const FAULTS = {
  turn: (gears, turn) => afterTurn(gears, turn.gear === 2 ? { gear: 2, spin: 1 } : turn),
  score: (gears, points) =>
    scoreOf(
      gears.map((gear) => rotated(gear, 1)),
      points,
    ),
  read: (gears) => gears.map(mirrored),
};

/** Reads on line 1, turns on line 2, and on line 3 too if it is the third gear, and scores on line 4. */
function run(
  { style, read = (gears) => gears, turn = afterTurn, score = scoreOf, spoil },
  puzzle,
  { points },
) {
  const start = read(puzzle.gears);
  const seen = [];
  const point = (line, ran, gears) => {
    const values = new Map(Object.entries(style(gears, start)));
    seen.push({ index: seen.length, kind: 'step', line, ran: ran.split(' ').map(Number), values });
  };
  let gears = start;
  point(1, '1', gears);
  for (const each of puzzle.turns) point(2, each.gear === 2 ? '2 3' : '2', (gears = turn(gears, each)));
  point(4, '4', spoil ? gears.map(() => 0) : gears);
  return { puzzle, trace: { points: seen, isComplete: true }, answer: String(score(gears, points, start)) };
}

const PUZZLE = {
  kind: 'gears',
  gears: [0b10000000, 0b00000000, 0b01000000, 0b01000000],
  turns: [
    { gear: 3, spin: -1 },
    { gear: 2, spin: -1 },
  ],
};

function stageOf(program, { problem = 14891, isWatched = true } = {}) {
  const kit = kitFor(problem);
  const observe = (puzzle) => {
    const [{ answer }, expected] = [run(program, puzzle, kit.problem), rightAnswer(kit.problem, puzzle)];
    return {
      answer,
      trial: { expected, verdict: answer === String(expected) ? 'accepted' : 'wrong-answer' },
    };
  };
  assert.equal(observe(PUZZLE).trial.verdict, 'wrong-answer');
  return kit.findStage({
    puzzle: PUZZLE,
    ask: async (puzzles) => puzzles.map(observe),
    watch: async (puzzles) =>
      puzzles.map((puzzle) => (isWatched ? run(program, puzzle, kit.problem) : undefined)),
  });
}

describe('the stage of a gears program', () => {
  const before = afterTurn(PUZZLE.gears, PUZZLE.turns[0]);
  const [own, right] = [FAULTS.turn, afterTurn].map((turn) => turn(before, PUZZLE.turns[1]));

  for (const [name, style] of Object.entries(STYLES)) {
    const problem = /from 1|up/.test(name) ? 15662 : 14891;

    it(`with ${name} is the rules, at the first wrong turn`, async () => {
      const { stage, evidence, region, suspects } = await stageOf({ style, turn: FAULTS.turn }, { problem });
      const states = [PUZZLE.gears, before, own];
      assert.deepEqual(evidence, {
        kind: 'wrong-turn',
        step: 2,
        turn: PUZZLE.turns[1],
        before,
        own,
        right,
        states,
      });
      assert.deepEqual([stage, region, suspects.map(({ line }) => line)], ['rules', [3, 2], [3]]);
    });

    it(`with ${name} is the score, even if scoring spoils the gears`, async () => {
      const { stage, evidence, region } = await stageOf(
        { style, score: FAULTS.score, spoil: true },
        { problem },
      );
      assert.deepEqual([stage, evidence.own, evidence.printed, region], ['score', right, '0', [4]]);
    });
  }

  it('is the input if the rules are followed from another start', async () => {
    for (const style of [STYLES.rows, STYLES['low bit first']]) {
      assert.deepEqual(await stageOf({ style, read: FAULTS.read }), {
        stage: 'input',
        evidence: { kind: 'misread-train', own: FAULTS.read(PUZZLE.gears), right: PUZZLE.gears },
        region: [1],
      });
    }
  });

  it('is the rules if the turns and the score are both wrong', async () => {
    const { stage, evidence } = await stageOf({ style: STYLES.rows, turn: FAULTS.turn, score: FAULTS.score });
    assert.deepEqual([stage, evidence.own], ['rules', own]);
  });

  it('is never the rules for teeth whose offsets the score ignores', async () => {
    const score = (_, points, start) => scoreOf(start, points);
    assert.equal((await stageOf({ style: STYLES['offsets that count up'], score })).stage, 'score');
    assert.equal((await stageOf({ style: (_, start) => STYLES.rows(start), score })).stage, undefined);
  });

  it('is the rules, with no train drawn, if a gear has lost a tooth', async () => {
    const style = (gears) => ({
      g: gears.map((gear, i) => digits(gear).slice(0, gear === own[i] && i === 2 ? 7 : 8)),
    });
    const { stage, evidence } = await stageOf({ style, turn: FAULTS.turn });
    assert.deepEqual([stage, evidence], ['rules', { kind: 'gears-differ', gears: [2] }]);
  });

  it('names the gears from the answer alone, only if each has its own bit of the score', async () => {
    const evidenceOf = async (program, problem) =>
      (await stageOf({ style: STYLES.rows, ...program }, { problem, isWatched: false })).evidence;
    assert.deepEqual(await evidenceOf({ turn: FAULTS.turn }), { kind: 'gears-differ', gears: [2] });
    assert.equal(await evidenceOf({ turn: FAULTS.turn }, 15662), undefined);
    assert.equal(await evidenceOf({ score: (gears) => scoreOf(gears, (i) => i + 1) }), undefined);
  });
});
