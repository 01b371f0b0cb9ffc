// Gears: the score of a train after all its turns.

import { TEETH, type Turn, writeGear } from '../gears/train';
import { LIMITS } from '../limits';
import type { GearsPuzzle } from '../puzzle';
import { t } from '../translate';
import { type CaseFormat, formatOf } from './format';
import type { Names, Problem } from './problem';

export interface GearsProblem extends Problem<GearsPuzzle> {
  readonly mostGears: number;
  readonly mostTurns: number;
  /** Whether the input starts with the number of gears. Without it there are always `mostGears`. */
  readonly hasGearCount: boolean;
  /** What a gear scores with S at 12 o'clock; gears count from 0. */
  readonly points: (gear: number) => number;
}

type Facts = Omit<GearsProblem, keyof Problem> & Names & Pick<Problem, 'summary' | 'limits' | 'batch'>;

const ONE_GEAR = new RegExp(`^[01]{${TEETH}}$`);

function writeTurn({ gear, spin }: Turn): string {
  return `${gear + 1} ${spin}`;
}

function trainOf(teethLines: string[][], turnLines: string[][]): GearsPuzzle | undefined {
  const teeth = teethLines.map((words) => words.join(''));
  if (!teeth.every((gear) => ONE_GEAR.test(gear))) return undefined;
  return {
    kind: 'gears',
    gears: teeth.map((gear) => parseInt(gear, 2)),
    turns: turnLines.map(([gear, spin]) => ({ gear: Number(gear) - 1, spin: spin === '1' ? 1 : -1 })),
  };
}

/** T if the problem has it, the gears, K and the turns. */
function gearsFirst({ hasGearCount, mostGears }: Facts): CaseFormat<GearsPuzzle> {
  return {
    writeCase: ({ gears, turns }) => [
      ...(hasGearCount ? [gears.length] : []),
      ...gears.map(writeGear),
      turns.length,
      ...turns.map(writeTurn),
    ],
    readCase: (take) => trainOf(take(hasGearCount ? Number(take(1)) : mostGears), take(Number(take(1)))),
  };
}

/** K, the gears with a space between their teeth, and the turns. */
function turnCountFirst({ mostGears }: Facts): CaseFormat<GearsPuzzle> {
  return {
    writeCase: ({ gears, turns }) => [
      turns.length,
      ...gears.map((gear) => writeGear(gear).split('').join(' ')),
      ...turns.map(writeTurn),
    ],
    readCase: (take) => {
      const turnCount = Number(take(1));
      return trainOf(take(mostGears), take(turnCount));
    },
  };
}

function gearScore(layout: (facts: Facts) => CaseFormat<GearsPuzzle>, facts: Facts): GearsProblem {
  const { id, hasGearCount, mostGears, mostTurns } = facts;
  const fits = ({ gears, turns }: GearsPuzzle): boolean =>
    (hasGearCount ? gears.length >= 1 && gears.length <= LIMITS.gears : gears.length === mostGears) &&
    turns.length <= LIMITS.turns &&
    turns.every(({ gear }) => Number.isInteger(gear) && gear >= 0 && gear < gears.length);
  const format = layout(facts);
  const readCase: typeof format.readCase = (take) => {
    const train = format.readCase(take);
    return train && fits(train) ? train : undefined;
  };
  return {
    ...facts,
    ...formatOf({ ...format, readCase }, facts.batch),
    kind: 'gears',
    allows: (train) =>
      fits(train) &&
      train.gears.length <= mostGears &&
      train.turns.length >= 1 &&
      train.turns.length <= mostTurns,
    taskFor: (puzzle) =>
      puzzle.kind === 'gears' && fits(puzzle)
        ? { kind: 'gears', gears: puzzle.gears, turns: puzzle.turns, problem: id }
        : undefined,
  };
}

export const FOUR_GEARS = gearScore(gearsFirst, {
  id: 14891,
  site: 'BOJ',
  number: 14891,
  // People call both gears problems 톱니바퀴, so that word alone names neither.
  // These are Codetree's names for it.
  aliases: [/돌아가는[ _-]?팔각[ _-]?의자/, /rounding[ _-]?eight[ _-]?angle/i],
  title: () => t('Gears'),
  summary: () => t('four gears that score 1, 2, 4 and 8'),
  limits: { seconds: 2, megabytes: 512 },
  mostGears: 4,
  mostTurns: 100,
  hasGearCount: false,
  points: (gear) => 2 ** gear,
});

export const GEAR_TRAIN = gearScore(gearsFirst, {
  id: 15662,
  site: 'BOJ',
  number: 15662,
  aliases: [/(?:톱니 ?바퀴|gears)[ _]{0,3}\(2\)/i],
  title: () => t('Gear train'),
  summary: () => t('T gears that score 1 each'),
  limits: { seconds: 2, megabytes: 512 },
  mostGears: 1000,
  mostTurns: 1000,
  hasGearCount: true,
  points: () => 1,
});

export const MAGNETS = gearScore(turnCountFirst, {
  id: 'swea-4013',
  site: 'SWEA',
  number: 4013,
  aliases: [/특이한[ _-]?자석/],
  title: () => t('Magnets'),
  summary: () => t('many cases of four gears that score 1, 2, 4 and 8'),
  limits: { seconds: 5, secondsByLanguage: { java: 5, python: 10 }, megabytes: 256 },
  batch: { mostCases: 50, heading: (caseNumber) => `#${caseNumber}` },
  mostGears: 4,
  mostTurns: 20,
  hasGearCount: false,
  points: FOUR_GEARS.points,
});
