import assert from 'node:assert/strict';
import { times } from '../../src/core/arrays';
import { afterTurn, rotated, spinAt, spreadOf, writeGear } from '../../src/core/gears/train';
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
/** A turn with some of its parts replaced. `reach` gives the first and the last gear that move. */
function turning({ rotate = rotated, reach = spreadOf, spin = spinAt }) {
  return (gears, turn, earlier) => {
    const { first, last } = reach(gears, turn, earlier);
    return gears.map((gear, i) => (first <= i && i <= last ? rotate(gear, spin(turn, i)) : gear));
  };
}

const PARTS = {
  loses: { rotate: (gear, spin) => (spin === 1 ? gear >> 1 : rotated(gear, spin)) },
  swaps: { rotate: (gear, spin) => rotated(gear, -spin) },
  oneHopLeft: {
    reach: (gears, turn) => ({
      ...spreadOf(gears, turn),
      first: Math.max(spreadOf(gears, turn).first, turn.gear - 1),
    }),
  },
  sameSpinRight: { spin: (turn, gear) => (gear > turn.gear ? -turn.spin : spinAt(turn, gear)) },
  keepsLast: {
    reach: (gears, turn, earlier) => ({
      ...spreadOf(gears, turn),
      ...(earlier && { last: gears.length - 1 }),
    }),
  },
};
const wrongTooth = (gears, points) =>
  scoreOf(
    gears.map((gear) => rotated(gear, 1)),
    points,
  );
const wrongPoints = (gears) => scoreOf(gears, (gear) => gear + 2);

/** Reads on line 1, turns on line 2, and scores on line 3. */
function run(
  { style = STYLES.rows, read = (gears) => gears, parts = {}, score = scoreOf, spoil },
  puzzle,
  { points },
) {
  const start = read(puzzle.gears);
  const seen = [];
  const point = (line, gears) => {
    const values = new Map(Object.entries(style(gears, start)));
    seen.push({ index: seen.length, kind: 'step', line, ran: [line], values });
  };
  let gears = start;
  point(1, gears);
  puzzle.turns.forEach((turn, earlier) => point(2, (gears = turning(parts)(gears, turn, earlier))));
  point(3, spoil ? gears.map(() => 0) : gears);
  return { puzzle, trace: { points: seen, isComplete: true }, answer: String(score(gears, points, start)) };
}

/** `marks` has a sign for the input, clockwise, counter-clockwise, each side and the score. */
async function findingOf(program, { problem = 14891, isWatched = true } = {}) {
  const kit = kitFor(problem);
  const observe = (puzzle) => {
    const [{ answer }, expected] = [run(program, puzzle, kit.problem), rightAnswer(kit.problem, puzzle)];
    return {
      answer,
      trial: { expected, verdict: answer === String(expected) ? 'accepted' : 'wrong-answer' },
    };
  };
  const { checks, faults } = await kit.findStage({
    puzzle: kit
      .suite(0)
      .untimed.find((puzzle) => kit.isSmall(puzzle) && observe(puzzle).trial.verdict !== 'accepted'),
    recorder: async () => undefined,
    ask: async (puzzles) => puzzles.map(observe),
    watch: async (puzzles) =>
      puzzles.map((puzzle) => (isWatched ? run(program, puzzle, kit.problem) : undefined)),
  });
  const marks = checks.map(({ state }) => ({ right: '+', wrong: 'x', unsettled: '?' })[state]).join('');
  return { marks, faults, groups: faults.map((fault) => fault.checks.join(' ')).sort() };
}

describe('the checks of a gears program', () => {
  for (const [name, style] of Object.entries(STYLES)) {
    const problem = /from 1|up/.test(name) ? 15662 : 14891;

    it(`with ${name} cross the one side that is wrong, and show its own train`, async () => {
      const { marks, faults } = await findingOf({ style, parts: PARTS.sameSpinRight }, { problem });
      const [{ before, turn, own, right }] = faults.map(({ example }) => example);
      assert.deepEqual(
        [marks, own, right],
        ['++++x+', turning(PARTS.sameSpinRight)(before, turn), afterTurn(before, turn)],
      );
      assert.notDeepEqual(own, right);
    });

    it(`with ${name} cross the score alone, even if scoring spoils the gears`, async () => {
      assert.equal((await findingOf({ style, score: wrongTooth, spoil: true }, { problem })).marks, '+++++x');
    });
  }

  it('find each of three faults with the others in place', async () => {
    const { marks, groups } = await findingOf({
      parts: { ...PARTS.loses, ...PARTS.oneHopLeft },
      score: wrongPoints,
    });
    assert.deepEqual([marks, groups], ['+x+x+x', ['clockwise', 'score', 'spread-left']]);
  });

  it('take swapped directions for one fault, which may be of the reading, and clear the spread', async () => {
    const { marks, groups } = await findingOf({ parts: PARTS.swaps });
    assert.deepEqual([marks, groups], ['?xx+++', ['clockwise counter-clockwise']]);
  });

  it('give no tick to a side that only a second turn gets wrong', async () => {
    const { marks, faults } = await findingOf({ parts: { ...PARTS.keepsLast, ...PARTS.loses } });
    assert.match(marks, /^.x..[x?]/);
    assert.ok(faults.some(({ example }) => example.step > 1));
    assert.equal((await findingOf({ parts: PARTS.keepsLast })).marks, '+++?x+');
  });

  it('show a fault on as few gears as the problem allows', async () => {
    const { faults } = await findingOf(
      { parts: { ...PARTS.loses, ...PARTS.oneHopLeft } },
      { problem: 15662 },
    );
    const sizes = { clockwise: 1, 'spread-left': 3 };
    const shrunk = faults.filter(({ input }) => input);
    assert.ok(shrunk.length > 0);
    for (const { checks, example } of shrunk) assert.equal(example.before.length, sizes[checks[0]]);
  });

  it('cross the input if the rules are followed from another start', async () => {
    for (const style of [STYLES.rows, STYLES['low bit first']]) {
      const { marks, faults } = await findingOf({ style, read: (gears) => gears.map(mirrored) });
      assert.deepEqual([marks, faults[0].example.own], ['x+++++', faults[0].example.right.map(mirrored)]);
    }
  });

  it('never blame the turns for teeth whose offsets the score ignores', async () => {
    const score = (_, points, start) => scoreOf(start, points);
    assert.equal((await findingOf({ style: STYLES['offsets that count up'], score })).marks, '+++++x');
    assert.equal((await findingOf({ style: (_, start) => STYLES.rows(start), score })).marks, '??????');
  });

  it('are settled by the answers alone only as far as those can tell', async () => {
    const marksOf = async (program) => (await findingOf(program, { isWatched: false })).marks;
    assert.equal(await marksOf({ parts: PARTS.oneHopLeft }), '+++x?+');
    assert.equal(await marksOf({ score: wrongPoints }), '?????x');
    assert.equal(await marksOf({ parts: { rotate: (gear) => rotated(gear, 1) } }), '?+x???');
    assert.equal(await marksOf({ score: wrongTooth }), '??????');
  });
});
