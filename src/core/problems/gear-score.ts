// Gears: the score of a train after all its turns.

import { type Spin, writeGear } from '../gears/train';
import { LIMITS } from '../limits';
import type { GearsPuzzle } from '../puzzle';
import { t } from '../translate';
import { type Problem, oneAnswerALine, writeLines } from './problem';

export interface GearsProblem extends Problem<GearsPuzzle> {
  readonly mostGears: number;
  readonly mostTurns: number;
  /** Whether the input starts with the number of gears. Without it there are always `mostGears`. */
  readonly hasGearCount: boolean;
  /** What a gear scores with S at 12 o'clock; gears count from 0. */
  readonly points: (gear: number) => number;
}

type Facts = Omit<GearsProblem, keyof Problem> & Pick<Problem, 'id' | 'aliases' | 'title' | 'summary'>;

function trainOf(input: string): GearsPuzzle {
  const gears = (input.match(/^[01]{8}$/gm) ?? []).map((teeth) => parseInt(teeth, 2));
  const turns = [...input.matchAll(/^(\d+) (-?1)$/gm)].map(([, gear, spin]) => ({
    gear: Number(gear) - 1,
    spin: Number(spin) as Spin,
  }));
  return { kind: 'gears', gears, turns };
}

function gearScore(facts: Facts): GearsProblem {
  const { id, hasGearCount, mostGears, mostTurns } = facts;
  const fits = ({ gears, turns }: GearsPuzzle): boolean =>
    (hasGearCount ? gears.length >= 1 && gears.length <= LIMITS.gears : gears.length === mostGears) &&
    turns.length <= LIMITS.turns &&
    turns.every(({ gear }) => gear >= 0 && gear < gears.length);
  const write = ([{ gears, turns }]: readonly GearsPuzzle[]): string =>
    writeLines([
      ...(hasGearCount ? [gears.length] : []),
      ...gears.map(writeGear),
      turns.length,
      ...turns.map(({ gear, spin }) => `${gear + 1} ${spin}`),
    ]);
  return {
    ...facts,
    kind: 'gears',
    seconds: 2,
    megabytes: 512,
    allows: (train) =>
      fits(train) &&
      train.gears.length <= mostGears &&
      train.turns.length >= 1 &&
      train.turns.length <= mostTurns,
    taskFor: (puzzle) =>
      puzzle.kind === 'gears' && fits(puzzle)
        ? { kind: 'gears', gears: puzzle.gears, turns: puzzle.turns, problem: id }
        : undefined,
    parse: (input) => {
      const train = trainOf(input);
      return fits(train) && write([train]) === input ? [train] : undefined;
    },
    write,
    output: oneAnswerALine,
  };
}

export const FOUR_GEARS = gearScore({
  id: 14891,
  // People call both gears problems 톱니바퀴, so that word alone names neither.
  aliases: [],
  title: () => t('Gears'),
  summary: () => t('four gears that score 1, 2, 4 and 8'),
  mostGears: 4,
  mostTurns: 100,
  hasGearCount: false,
  points: (gear) => 2 ** gear,
});

export const GEAR_TRAIN = gearScore({
  id: 15662,
  aliases: [/(?:톱니 ?바퀴|gears)[ _]{0,3}\(2\)/i],
  title: () => t('Gears (2)'),
  summary: () => t('T gears that score 1 each'),
  mostGears: 1000,
  mostTurns: 1000,
  hasGearCount: true,
  points: () => 1,
});
