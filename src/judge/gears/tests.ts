import { times } from '../../core/arrays';
import type { Gear, Spin, Train, Turn } from '../../core/gears/train';
import type { GearsProblem } from '../../core/problems/gear-score';
import { Random } from '../../core/random';

const PLAIN_GEARS: readonly Gear[] = [0b00000000, 0b11111111, 0b10000000];

function randomTurn(random: Random, gears: number): Turn {
  return { gear: random.between(0, gears - 1), spin: random.pick<Spin>([1, -1]) };
}

function randomTrain(random: Random, gears: number, turns: number): Train {
  return {
    gears: times(gears, () => random.between(0, 255)),
    turns: times(turns, () => randomTurn(random, gears)),
  };
}

/** Every turn runs the whole train: even and odd gears alternate 1010… and 0101…, and stay opposed. */
export function wholeTrain(random: Random, gears: number, turns: number): Train {
  return {
    gears: times(gears, (gear) => (gear % 2 ? 0b01010101 : 0b10101010)),
    turns: times(turns, () => randomTurn(random, gears)),
  };
}

/** Random teeth, except that every touching pair differs for the first turn. */
function meshedTrain(random: Random, gears: number, turns: readonly Turn[]): Train {
  return { gears: times(gears, () => (random.between(0, 255) | 0b00100000) & ~0b00000010), turns };
}

function gearCount(random: Random, { hasGearCount, mostGears }: GearsProblem, most: number): number {
  return hasGearCount ? random.between(2, most) : mostGears;
}

function seeded({ id }: GearsProblem, round: number): Random {
  return new Random(Number(String(id).replace(/\D/g, '')) + 100 * round);
}

export function smallTrain(random: Random, problem: GearsProblem): Train {
  const gears = gearCount(random, problem, 6);
  const train = randomTrain(random, gears, random.between(1, 6));
  return random.fraction() < 0.4 ? meshedTrain(random, gears, train.turns) : train;
}

function designedTrains(random: Random, problem: GearsProblem): Train[] {
  const { hasGearCount, mostGears, mostTurns } = problem;
  const everyTurn = (gears: number): Turn[] =>
    times(2 * gears, (i) => ({ gear: i >> 1, spin: i % 2 ? -1 : 1 }));
  const sizes = hasGearCount ? [1, 2, 3, 4] : [mostGears];
  const single = sizes.flatMap((gears) =>
    everyTurn(gears).flatMap((turn) => [
      // One S, which comes to the top only if the gear turns the right way.
      {
        gears: times(gears, (gear) => (gear === turn.gear ? (turn.spin === 1 ? 0b00000001 : 0b01000000) : 0)),
        turns: [turn],
      },
      meshedTrain(random, gears, [turn]),
    ]),
  );
  const uniform = PLAIN_GEARS.map((gear) => ({ gears: times(4, () => gear), turns: everyTurn(4) }));
  const oneWay = [8, 9, 17, mostTurns - 1, mostTurns].flatMap((count) =>
    everyTurn(4)
      .filter(({ gear }) => gear % 3 === 0)
      .map((turn) =>
        meshedTrain(
          random,
          4,
          times(count, () => turn),
        ),
      ),
  );
  return [...single, ...uniform, ...oneWay];
}

/** Spreads that run a long train from either end and from its middle. */
function longTrains(random: Random, mostGears: number): Train[] {
  return [10, 101, mostGears].flatMap((gears) =>
    [0, gears >> 1, gears - 1].flatMap((gear) =>
      ([1, -1] as const).map((spin) => meshedTrain(random, gears, [{ gear, spin }])),
    ),
  );
}

export function untimedTrains(problem: GearsProblem, round: number): Train[] {
  const random = seeded(problem, round);
  const { hasGearCount, mostGears, mostTurns } = problem;
  const designed = round === 0 ? designedTrains(random, problem) : [];
  return [
    ...designed.filter(({ turns }) => turns.length <= 8),
    ...times(120, () => smallTrain(random, problem)),
    ...designed.filter(({ turns }) => turns.length > 8),
    ...times(30, (i) => randomTrain(random, gearCount(random, problem, 4 + 3 * i), random.between(7, 100))),
    ...(hasGearCount ? longTrains(random, mostGears) : []),
    ...times(4, () => randomTrain(random, mostGears, mostTurns)),
  ];
}

export function timedTrains(problem: GearsProblem): Train[] {
  const random = seeded(problem, 0);
  const { mostGears, mostTurns } = problem;
  return [randomTrain(random, mostGears, mostTurns), wholeTrain(random, mostGears, mostTurns)];
}
