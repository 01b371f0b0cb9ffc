// The rules of the gears. A gear is one byte: its teeth clockwise from 12 o'clock, read as a
// binary number with 1 for S. Gears count from 0 here and from 1 in every text.

export type Gear = number;
/** 1 is clockwise. */
export type Spin = 1 | -1;
export type Pole = 'N' | 'S';

export interface Turn {
  readonly gear: number;
  readonly spin: Spin;
}

export interface Train {
  readonly gears: readonly Gear[];
  readonly turns: readonly Turn[];
}

/** A turn with the gears it moves. Beyond them lies an equal pair of teeth, or the train's end. */
export interface Spread extends Turn {
  readonly first: number;
  readonly last: number;
}

export const TEETH = 8;
export const TOP_TOOTH = 0;
export const RIGHT_TOOTH = 2;
export const LEFT_TOOTH = 6;

export function toothOf(gear: Gear, tooth: number): number {
  return (gear >> (TEETH - 1 - tooth)) & 1;
}

export function poleOf(gear: Gear, tooth: number): Pole {
  return toothOf(gear, tooth) ? 'S' : 'N';
}

/** Clockwise by a number of teeth, which may be negative. */
export function rotated(gear: Gear, teeth: number): Gear {
  return (((gear << TEETH) | gear) >> (teeth & (TEETH - 1))) & 0xff;
}

export function teethDiffer(left: Gear, right: Gear): boolean {
  return toothOf(left, RIGHT_TOOTH) !== toothOf(right, LEFT_TOOTH);
}

export function spreadOf(gears: readonly Gear[], { gear, spin }: Turn): Spread {
  let first = gear;
  let last = gear;
  while (first > 0 && teethDiffer(gears[first - 1], gears[first])) first--;
  while (last + 1 < gears.length && teethDiffer(gears[last], gears[last + 1])) last++;
  return { gear, spin, first, last };
}

/** The way a gear goes if the turn reaches it: neighbours alternate. */
export function spinAt(turn: Turn, gear: number): Spin {
  return ((gear ^ turn.gear) & 1 ? -turn.spin : turn.spin) as Spin;
}

export function isMoved(spread: Spread, gear: number): boolean {
  return gear >= spread.first && gear <= spread.last;
}

/** Turns the gears in place, since a train can be long and a turn short. */
export function applySpread(gears: Gear[], spread: Spread): void {
  for (let gear = spread.first; gear <= spread.last; gear++) {
    gears[gear] = rotated(gears[gear], spinAt(spread, gear));
  }
}

export function afterTurn(gears: readonly Gear[], turn: Turn): Gear[] {
  const after = [...gears];
  applySpread(after, spreadOf(gears, turn));
  return after;
}

export function writeGear(gear: Gear): string {
  return gear.toString(2).padStart(TEETH, '0');
}
