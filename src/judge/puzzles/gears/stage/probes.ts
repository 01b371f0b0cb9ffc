// Trains on which a site earns trust. A shrunk counterexample is mostly N, and almost anything passes
// for its gears.

import { times } from '../../../../core/arrays';
import { type Gear, type Turn, rotated, teethDiffer } from '../../../../core/gears/train';
import type { GearsProblem } from '../../../../core/problems/gear-score';
import type { GearsPuzzle } from '../../../../core/puzzle';
import { Random } from '../../../../core/random';

const MOST_GEARS = 6;
const SINGLE_TURNS = 16;
/** Only several turns tell an offset from the plan of one turn, and which way an offset counts. */
const LONGER = [9, 2, 3, 5, 7, 12];

/** All different, and changed by every rotation. With `isMeshed`, a turn reaches them all. */
function gearsOf(random: Random, count: number, isMeshed: boolean): Gear[] {
  const gears: Gear[] = [];
  while (gears.length < count) {
    const [gear, last] = [random.between(0, 0xff), gears.at(-1)];
    const fits = !isMeshed || last === undefined || teethDiffer(last, gear);
    if (fits && rotated(gear, 4) !== gear && !gears.includes(gear)) gears.push(gear);
  }
  return gears;
}

export function probesOf({ mostGears }: GearsProblem): GearsPuzzle[] {
  const random = new Random(1);
  const count = Math.min(mostGears, MOST_GEARS);
  const probe = (turns: Turn[], isMeshed: boolean): GearsPuzzle => ({
    kind: 'gears',
    gears: gearsOf(random, count, isMeshed),
    turns,
  });
  const anyTurn = (): Turn => ({ gear: random.between(0, count - 1), spin: random.pick([1, -1] as const) });
  return [
    ...LONGER.map((length) => probe(times(length, anyTurn), false)),
    ...times(SINGLE_TURNS, (i) =>
      probe([{ gear: (i >> 1) % count, spin: i % 2 ? -1 : 1 }], i < SINGLE_TURNS / 2),
    ),
  ];
}
