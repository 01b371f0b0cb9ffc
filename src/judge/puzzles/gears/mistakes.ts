// Gears: each mistake is the right engine with one of its parts replaced.

import { times } from '../../../core/arrays';
import {
  type Gear,
  LEFT_TOOTH,
  RIGHT_TOOTH,
  type Spin,
  TEETH,
  TOP_TOOTH,
  type Train,
  type Turn,
  afterTurn,
  rotated,
  spinAt,
  teethDiffer,
  toothOf,
} from '../../../core/gears/train';
import type { GearsProblem } from '../../../core/problems/gear-score';
import type { MistakeId } from '../../../shared/report';
import type { Model } from '../../checking/model';

type ScoredTrain = Train & Pick<GearsProblem, 'points'>;
type Side = -1 | 1;
/** The way each gear is to turn; missing for one that stays. */
type Plan = (Spin | undefined)[];

interface Parts {
  readonly rotate: (gear: Gear, spin: Spin) => Gear;
  readonly differ: (left: Gear, right: Gear) => boolean;
  readonly score: (gear: Gear, index: number, points: number) => number;
  readonly hops: number;
  /** Past an equal pair the spread goes on, taking each way from the distance or from the last gear turned. */
  readonly passesEqual?: 'by-distance' | 'by-last-turned';
  readonly keepsPlan?: boolean;
  /** Neighbours turn as the spread reaches them, before the next comparison. */
  readonly turnsAtOnce?: boolean;
  /** When the chosen gear turns: before the first side, between the sides, or after both. */
  readonly driverTurns: readonly ('first' | 'between' | 'last')[];
  readonly firstSide: Side;
}

const RIGHT_PARTS: Parts = {
  rotate: rotated,
  differ: teethDiffer,
  score: (gear, _, points) => toothOf(gear, TOP_TOOTH) * points,
  hops: Infinity,
  driverTurns: ['last'],
  firstSide: -1,
};

function spread(parts: Parts, gears: Gear[], turn: Turn, side: Side, plan: Plan): void {
  let last = turn.spin;
  for (
    let gear = turn.gear + side;
    gear >= 0 && gear < gears.length && Math.abs(gear - turn.gear) <= parts.hops;
    gear += side
  ) {
    const left = Math.min(gear, gear - side);
    if (!parts.differ(gears[left], gears[left + 1])) {
      if (parts.passesEqual) continue;
      return;
    }
    last = parts.passesEqual === 'by-last-turned' ? (-last as Spin) : spinAt(turn, gear);
    if (parts.turnsAtOnce) gears[gear] = parts.rotate(gears[gear], last);
    else plan[gear] = last;
  }
}

/** Calls `onState` with the train after each turn, and returns the last. */
function simulate(
  parts: Parts,
  { gears: input, turns }: Train,
  onState?: (gears: readonly Gear[]) => void,
): Gear[] {
  const gears = [...input];
  let plan: Plan = [];
  for (const turn of turns) {
    const turnDriver = (moment: Parts['driverTurns'][number]): void => {
      for (const when of parts.driverTurns)
        if (when === moment) gears[turn.gear] = parts.rotate(gears[turn.gear], turn.spin);
    };
    if (!parts.keepsPlan) plan = [];
    turnDriver('first');
    spread(parts, gears, turn, parts.firstSide, plan);
    turnDriver('between');
    spread(parts, gears, turn, -parts.firstSide as Side, plan);
    turnDriver('last');
    plan[turn.gear] = undefined;
    plan.forEach((spin, gear) => spin && (gears[gear] = parts.rotate(gears[gear], spin)));
    plan[turn.gear] = turn.spin;
    onState?.(gears);
  }
  return gears;
}

function model(mistake: MistakeId, changes: Partial<Parts>): Model<ScoredTrain> {
  const parts = { ...RIGHT_PARTS, ...changes };
  return {
    mistake,
    predict: (puzzle) =>
      simulate(parts, puzzle).reduce(
        (sum, gear, index) => sum + parts.score(gear, index, puzzle.points(index)),
        0,
      ),
    departure: (puzzle) => {
      const states: Gear[][] = [];
      simulate(parts, puzzle, (gears) => states.push([...gears]));
      let right = puzzle.gears;
      for (const [index, turn] of puzzle.turns.entries()) {
        right = afterTurn(right, turn);
        if (states[index].join() !== right.join())
          return { kind: 'turn', step: index + 1, turn, wrong: states[index], right };
      }
      return undefined;
    },
  };
}

/** Copying from the wrong end spreads one tooth over seven places; the one saved first survives. */
function smeared(gear: Gear, spin: Spin): Gear {
  const [first, last] = [toothOf(gear, 0), toothOf(gear, TEETH - 1)];
  return spin === 1 ? (last << 7) | (first * 0x7f) : (last * 0xfe) | first;
}

function weighted(weights: readonly number[]): Model<ScoredTrain> {
  return model('wrong-weights', {
    score: (gear, index) => toothOf(gear, TOP_TOOTH) * (weights[index] ?? index + 1),
  });
}

const CONTACTS = times(TEETH * TEETH, (i) => [i >> 3, i & 7]).filter(
  ([right, left]) => right !== RIGHT_TOOTH || left !== LEFT_TOOTH,
);

export const GEAR_MODELS: readonly Model<ScoredTrain>[] = [
  ...[false, true].map((turnsAtOnce) =>
    model('compared-after-turning', { driverTurns: ['first'], turnsAtOnce }),
  ),
  model('turned-while-spreading', { turnsAtOnce: true }),
  model('one-hop', { hops: 1 }),
  model('spread-does-not-stop', { passesEqual: 'by-distance' }),
  model('spread-does-not-stop', { passesEqual: 'by-last-turned' }),
  model('stale-plan', { keepsPlan: true }),
  ...[[1], [-1], [1, -1]].map((spins) =>
    model('smearing-shift', {
      rotate: (gear, spin) => (spins.includes(spin) ? smeared : rotated)(gear, spin),
    }),
  ),
  model('driver-turned-twice', { driverTurns: ['last', 'last'] }),
  ...([-1, 1] as const).map((firstSide) =>
    model('driver-turned-twice', { driverTurns: ['between', 'last'], firstSide }),
  ),
  model('directions-swapped', { rotate: (gear, spin) => rotated(gear, -spin) }),
  ...CONTACTS.map(([right, left]) =>
    model('wrong-contact-tooth', { differ: (a, b) => toothOf(a, right) !== toothOf(b, left) }),
  ),
  weighted([1, 2, 3, 4]),
  weighted([1, 2, 4, 6]),
  // As the other problem scores.
  model('wrong-weights', {
    score: (gear, index, points) => toothOf(gear, TOP_TOOTH) * (points === 1 ? 2 ** index : 1),
  }),
  model('poles-swapped', { score: (gear, _, points) => (1 - toothOf(gear, TOP_TOOTH)) * points }),
];
