// The ways in which variables may hold a train. Each of these is the one gear 01100000:
//
//   [[0,1,1,0,0,0,0,0]]   [[],[0,48,49,49,48,48,48,48,48]]   ["NSSNNNNN"]   [96]   [6]
//   ["00011000"] with the offset [2]

import { times } from '../../../../core/arrays';
import { type Gear, TEETH, type Train, writeGear } from '../../../../core/gears/train';
import type { TrainHolder } from '../../../../shared/guide';
import type { Point, Trace, Value } from '../../../instrument/trace';

/** Its teeth as the input writes them, with `?` for one that is missing or no pole. */
export type SeenGear = string;

export interface Reading {
  /** The variables that a turn changes. */
  readonly names: readonly string[];
  /** The variable that says how far each gear has turned, if the teeth stay where they are. */
  readonly offsets?: string;
  /** What `readingOf` makes it from. */
  readonly holder: TrainHolder;
  gearAt(point: Pick<Point, 'values'>, gear: number): SeenGear;
}

type Item = Value | undefined;

const POLES = new Map<Item, string>(
  ['0N', '1S'].flatMap((signs, pole) =>
    [pole, ...[...signs].flatMap((sign) => [sign, sign.charCodeAt(0)])].map((sign) => [sign, String(pole)]),
  ),
);
const NO_GEAR = '?'.repeat(TEETH);
/** Gears and teeth may count from either. */
const FIRSTS = [0, 1];
/** Copies of a gear multiply the ways to choose a variable for each. */
const MOST_COMBINATIONS = 32;

/** Nothing if some gear is not eight teeth. */
export function trainOf(seen: readonly SeenGear[]): Gear[] | undefined {
  return seen.some((teeth) => teeth.includes('?')) ? undefined : seen.map((teeth) => parseInt(teeth, 2));
}

function item(value: Item, index: number): Item {
  return typeof value === 'number' ? undefined : value?.[index];
}

function teethFrom(row: Item, first: number): SeenGear {
  return times(TEETH, (tooth) => POLES.get(item(row, first + tooth)) ?? '?').join('');
}

function bitsOf(value: Item): SeenGear {
  return typeof value === 'number' ? writeGear(value & 0xff) : NO_GEAR;
}

const ROWS = FIRSTS.map((first) => (row: Item) => teethFrom(row, first));
const BITS = [bitsOf, (value: Item) => [...bitsOf(value)].reverse().join('')];

/** The ways to find a gear in one variable. */
const WAYS = FIRSTS.flatMap((first) => [
  ...[...ROWS, ...BITS].map((decode) => (value: Item, gear: number) => decode(item(value, first + gear))),
  ...[first, first + TEETH].map(
    (start) => (value: Item, gear: number) => teethFrom(value, start + gear * TEETH),
  ),
]);
const OFFSET_WAYS = FIRSTS.flatMap((first) =>
  [1, -1].flatMap((sign) => times(TEETH, (base) => ({ first, sign, base }))),
);

export function readingOf(holder: TrainHolder): Reading {
  const { names, way, offsets } = holder;
  const teethAt: Reading['gearAt'] = ({ values }, gear) =>
    names.length > 1 ? ROWS[way](values.get(names[gear])) : WAYS[way](values.get(names[0]), gear);
  if (!offsets) return { names, holder, gearAt: teethAt };
  const { first, sign, base } = OFFSET_WAYS[offsets.way];
  return {
    names: [offsets.name],
    offsets: offsets.name,
    holder,
    gearAt(point, gear) {
      const offset = item(point.values.get(offsets.name), first + gear);
      if (typeof offset !== 'number') return NO_GEAR;
      const top = (sign * offset + base) & (TEETH - 1);
      const fixed = teethAt(point, gear);
      return fixed.slice(top) + fixed.slice(0, top);
    },
  };
}

export function readingsOf(name: string): Reading[] {
  return WAYS.map((_, way) => readingOf({ names: [name], way }));
}

/** A variable for each gear. Their names say nothing, so they are known by holding the input together. */
function separateReadings({ points }: Trace, { gears }: Train): Reading[] {
  return ROWS.flatMap((decode, way) => {
    const found = points.flatMap(({ values }) =>
      gears
        .map((gear) => [...values.keys()].filter((name) => decode(values.get(name)) === writeGear(gear)))
        .reduce<string[][]>(
          (lists, names) => lists.flatMap((list) => names.map((name) => [...list, name])),
          [[]],
        ),
    );
    return [...new Map(found.map((names) => [names.join(), names])).values()]
      .slice(0, MOST_COMBINATIONS)
      .map((names) => readingOf({ names, way }));
  });
}

function withOffsets({ holder }: Reading, name: string): Reading[] {
  return OFFSET_WAYS.map((_, way) => readingOf({ ...holder, offsets: { name, way } }));
}

/** Those worth a try, the plainest first, from a run on a train whose gears all differ. */
export function readingsIn(trace: Trace, train: Train): Reading[] {
  const names = [...new Set(trace.points.flatMap(({ values }) => [...values.keys()]))];
  const plain = [...names.flatMap(readingsOf), ...separateReadings(trace, train)];
  // With teeth that move, the plan of the last turn would pass for offsets.
  const fixed = plain.filter((reading) => {
    const last = trace.points.filter(({ values }) => reading.names.every((name) => values.has(name))).at(-1);
    return last && train.gears.every((gear, index) => reading.gearAt(last, index) === writeGear(gear));
  });
  return [...plain, ...fixed.flatMap((teeth) => names.flatMap((name) => withOffsets(teeth, name)))];
}
