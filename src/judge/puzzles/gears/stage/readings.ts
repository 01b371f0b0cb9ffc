// The ways in which variables may hold a train. Each of these is the one gear 01100000:
//
//   [[0,1,1,0,0,0,0,0]]   [[],[0,48,49,49,48,48,48,48,48]]   ["NSSNNNNN"]   [96]   [6]
//   ["00011000"] with the offset [2]

import { times } from '../../../../core/arrays';
import { type Gear, TEETH, type Train, writeGear } from '../../../../core/gears/train';
import type { Point, Trace, Value } from '../../../instrument/trace';

/** Its teeth as the input writes them, with `?` for one that is missing or no pole. */
export type SeenGear = string;

export interface Reading {
  /** The variables that a turn changes. */
  readonly names: readonly string[];
  /** The variable that says how far each gear has turned, if the teeth stay where they are. */
  readonly offsets?: string;
  gearAt(point: Point, gear: number): SeenGear;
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

function readingsOf(name: string): Reading[] {
  return FIRSTS.flatMap((first): Reading[] => [
    ...[...ROWS, ...BITS].map((decode) => ({
      names: [name],
      gearAt: ({ values }: Point, gear: number) => decode(item(values.get(name), first + gear)),
    })),
    ...[first, first + TEETH].map((start) => ({
      names: [name],
      gearAt: ({ values }: Point, gear: number) => teethFrom(values.get(name), start + gear * TEETH),
    })),
  ]);
}

/** A variable for each gear. Their names say nothing, so they are known by holding the input together. */
function separateReadings({ points }: Trace, { gears }: Train): Reading[] {
  return ROWS.flatMap((decode) => {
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
      .map((names): Reading => ({ names, gearAt: ({ values }, gear) => decode(values.get(names[gear])) }));
  });
}

function withOffsets(teeth: Reading, offsets: string): Reading[] {
  const reading = (first: number, sign: number, base: number): Reading => ({
    names: [offsets],
    offsets,
    gearAt(point, gear) {
      const offset = item(point.values.get(offsets), first + gear);
      if (typeof offset !== 'number') return NO_GEAR;
      const top = (sign * offset + base) & (TEETH - 1);
      const fixed = teeth.gearAt(point, gear);
      return fixed.slice(top) + fixed.slice(0, top);
    },
  });
  return FIRSTS.flatMap((first) =>
    [1, -1].flatMap((sign) => times(TEETH, (base) => reading(first, sign, base))),
  );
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
