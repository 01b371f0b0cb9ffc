// The trains on which a program is tried. A shrunk counterexample is mostly N, and almost anything
// passes for its gears.

import { times } from '../../../../core/arrays';
import {
  type Gear,
  type Spin,
  TEETH,
  TOP_TOOTH,
  type Turn,
  rotated,
  spinAt,
  teethDiffer,
  toothOf,
} from '../../../../core/gears/train';
import type { GearsProblem } from '../../../../core/problems/gear-score';
import type { GearsPuzzle } from '../../../../core/puzzle';
import { Random } from '../../../../core/random';

export const SPINS: readonly Spin[] = [1, -1];
/** The fewest on which a turn can go on past a neighbour, and past an equal pair. */
export const GEAR_COUNT = 4;
/** Its eight rotations all differ, so they show where a program puts each tooth. */
export const MARKED_GEAR: Gear = 0b00010111;
/** Where the problem allows it, so that a bound of four is found. */
const LONG_TRAIN = 6;
/** Only several turns tell an offset from the plan of one turn, and which way an offset counts. */
const TURN_COUNTS = [9, 3, 5, 12];

/** A random gear that suits, is changed by every rotation, and is none of `taken`. */
function gearFor(random: Random, taken: readonly Gear[], suits: (gear: Gear) => boolean): Gear {
  for (;;) {
    const gear = random.between(0, 0xff);
    if (rotated(gear, TEETH / 2) !== gear && !taken.includes(gear) && suits(gear)) return gear;
  }
}

/** Whether its top tooth, and so the answer, is right only if it goes by `step`. */
function tells(gear: Gear, step: number): boolean {
  const topAfter = (teeth: number): number => toothOf(rotated(gear, teeth), TOP_TOOTH);
  return [-1, 0, 1].every((other) => other === step || topAfter(other) !== topAfter(step));
}

/** Bit `n` of `mesh` says that the touching teeth of gears `n` and `n + 1` differ. */
function oneTurn(random: Random, turn: Turn, mesh: number, driver?: Gear): GearsPuzzle {
  const gears: Gear[] = [];
  gears[turn.gear] = driver ?? gearFor(random, [], (gear) => tells(gear, turn.spin));
  for (const way of [-1, 1]) {
    let isReached = true;
    for (let index = turn.gear + way; index >= 0 && index < GEAR_COUNT; index += way) {
      const isMeshed = Boolean((mesh >> Math.min(index, index - way)) & 1);
      isReached &&= isMeshed;
      const [inner, step] = [gears[index - way], isReached ? spinAt(turn, index) : 0];
      const touches = (gear: Gear): boolean =>
        way < 0 ? teethDiffer(gear, inner) : teethDiffer(inner, gear);
      gears[index] = gearFor(random, gears, (gear) => touches(gear) === isMeshed && tells(gear, step));
    }
  }
  return { kind: 'gears', gears, turns: [turn] };
}

/** Every gear, each way, under every pattern of equal pairs: a program may have a branch for each. */
export function singleTurns(): GearsPuzzle[] {
  const random = new Random(1);
  return SPINS.flatMap((spin) => [
    ...times(TEETH, (by) => oneTurn(random, { gear: by % GEAR_COUNT, spin }, 0, rotated(MARKED_GEAR, by))),
    ...times(2 ** (GEAR_COUNT - 1) - 1, (mesh) =>
      times(GEAR_COUNT, (gear) => oneTurn(random, { gear, spin }, mesh + 1)),
    ).flat(),
  ]);
}

export function longRuns({ mostGears }: GearsProblem): GearsPuzzle[] {
  const random = new Random(2);
  const count = Math.min(mostGears, LONG_TRAIN);
  return TURN_COUNTS.map((length) => {
    const gears: Gear[] = [];
    while (gears.length < count) gears.push(gearFor(random, gears, () => true));
    const turns = times(length, () => ({ gear: random.between(0, count - 1), spin: random.pick(SPINS) }));
    return { kind: 'gears', gears, turns };
  });
}
