// The gears tests, strongest first. docs/suite.md says what they catch.

import { times } from '../../../core/arrays';
import { type Gear, type Spin, type Train, type Turn, spinAt } from '../../../core/gears/train';
import type { GearsProblem } from '../../../core/problems/gear-score';
import { Random } from '../../../core/random';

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

function everyTurn(gears: number): Turn[] {
  return times(2 * gears, (i) => ({ gear: i >> 1, spin: i % 2 ? -1 : 1 }));
}

/** One turn that runs the whole train, and changes every gear's top tooth only if it goes the right way. */
function tellingTurn(gears: number, turn: Turn): Train {
  const comesToTop = (gear: number): Gear => (spinAt(turn, gear) === 1 ? 0b00000001 : 0b01000000);
  return { gears: times(gears, (gear) => comesToTop(gear) | 0b00100000), turns: [turn] };
}

/** The same turn again and again, which takes an offset far from zero. */
function oneWayTrains(random: Random, mostTurns: number): Train[] {
  const turns = everyTurn(4).filter(({ gear }) => gear % 3 === 0);
  return [9, 17, mostTurns - 1].flatMap((count) =>
    turns.map((turn) => meshedTrain(random, 4, new Array<Turn>(count).fill(turn))),
  );
}

/** Spreads that run a long train from either end and from its middle. */
function longTrains(mostGears: number): Train[] {
  return [11, 102, mostGears].flatMap((gears) =>
    [0, gears >> 1, gears - 1].map((gear, i) => tellingTurn(gears, { gear, spin: i % 2 ? -1 : 1 })),
  );
}

/** A wrong tooth anywhere soon changes a spread, so after a few dozen turns it has reached the score. */
function busyTrains(random: Random, problem: GearsProblem, count: number): Train[] {
  return times(count, (i) =>
    randomTrain(
      random,
      gearCount(random, problem, 6 + i),
      random.between(7, Math.min(60, problem.mostTurns)),
    ),
  );
}

export function untimedTrains(problem: GearsProblem, round: number): Train[] {
  const random = seeded(problem, round);
  const { hasGearCount, mostGears, mostTurns } = problem;
  const small = (count: number): Train[] => times(count, () => smallTrain(random, problem));
  if (round > 0) return [...small(120), ...busyTrains(random, problem, 30)];

  const telling = (gears: number): Train[] => everyTurn(gears).map((turn) => tellingTurn(gears, turn));
  return [
    ...(hasGearCount ? [4, 1] : [4]).flatMap(telling),
    ...small(6),
    ...busyTrains(random, problem, 30),
    ...(hasGearCount ? [2, 3] : []).flatMap(telling),
    ...PLAIN_GEARS.map((gear) => ({ gears: times(4, () => gear), turns: everyTurn(4) })),
    ...small(90),
    ...oneWayTrains(random, mostTurns),
    ...(hasGearCount ? longTrains(mostGears) : []),
    randomTrain(random, mostGears, mostTurns),
  ];
}

export function timedTrains(problem: GearsProblem): Train[] {
  const random = seeded(problem, 0);
  const { mostGears, mostTurns } = problem;
  return [randomTrain(random, mostGears, mostTurns), wholeTrain(random, mostGears, mostTurns)];
}
