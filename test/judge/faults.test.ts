// The places of faults in the prints and in gears programs, from real runs.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { judgeUntilRepair } from '../support/staging';

const GEARS = `gears = [list(input()) for _ in range(4)]
def dump():
    for gear in gears:
        print(*gear)
for _ in range(int(input())):
    at, way = map(int, input().split())
    at -= 1
    plan = [0] * 4
    plan[at] = way
    for i in range(at, 0, -1):
        if gears[i][6] == gears[i - 1][2]: break
        plan[i - 1] = -plan[i]
    for i in range(at, 3):
        if gears[i][2] == gears[i + 1][6]: break
        plan[i + 1] = -plan[i]
    for gear, way in zip(gears, plan):
        if way == 1:
            gear.insert(0, gear.pop())
        if way == -1:
            gear.append(gear.pop(0))
    pass
def score():
    return sum(int(gears[i][0]) << i for i in range(4))
print(score())
`;

async function placesOf(text) {
  const { where } = await judgeUntilRepair({ file: 'a.py', problem: 14891, text });
  const places = where.faults.map(({ checks, place }) => `${checks} ${place.role} ${place.from}-${place.to}`);
  return [where.checks.filter(({ state }) => state === 'right').length, places.sort()];
}

describe('the faults of a gears program', () => {
  it('are its debug print alone, at the call, if the rest is right', async () => {
    assert.deepEqual(await placesOf(GEARS.replace('pass', 'dump()')), [5, ['score prints-debug 21-21']]);
  });

  it('are a printed digit that touches the answer, and not the score', async () => {
    const text = GEARS.replace('def score', 'print(gears[0][1], end="")\ndef score');
    assert.deepEqual(await placesOf(text), [5, ['score prints-debug 22-22']]);
  });

  it('are each placed with the others still there', async () => {
    const text = GEARS.replace('pass', 'print("plan", plan)')
      .replace('plan[i + 1] = -plan[i]', 'plan[i + 1] = -way')
      .replace('gear.append(gear.pop(0))', 'gear.append(gear.pop(1))');
    assert.deepEqual(await placesOf(text), [
      3,
      ['counter-clockwise turns 19-20', 'score prints-debug 21-21', 'spread-right spreads 13-15'],
    ]);
  });
});

describe('a program for many cases', () => {
  const MAGNETS = fs.readFileSync('test/solutions/magnets.py', 'utf8');
  const lineOf = (text, part) => text.split('\n').findIndex((line) => line.includes(part)) + 1;
  const whereOf = async (text) =>
    (await judgeUntilRepair({ file: 'a.py', problem: 'swea-4013', text })).where;

  it('gets no tick while one case spoils the next, though another fault shows in one', async () => {
    const text = MAGNETS.replace('    score = 0\n', '').replace('gear - 1, way', 'gear - 1, -way');
    const { checks, faults } = await whereOf(text);
    assert.deepEqual(
      [checks.filter(({ state }) => state === 'right'), faults.length, faults[1].place.from],
      [[], 2, lineOf(text, 'for case')],
    );
  });

  it('is shown the statement that writes a wrong heading, though another prints it', async () => {
    const text = `out = []\n${MAGNETS.replace(/print\((.*)\{case\}/, 'out.append($1{case - 1}')}print(*out, sep="\\n")\n`;
    const [{ place }] = (await whereOf(text)).faults;
    assert.deepEqual([place.role, place.from], ['prints', lineOf(text, 'out.append')]);
  });
});
