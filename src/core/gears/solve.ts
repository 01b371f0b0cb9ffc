// Every state of a long train would take gigabytes, so a solution keeps each turn's spread and a
// few whole trains. Any step is then a short run from the checkpoint before it.

import { PROBLEMS } from '../problems';
import type { GearsPuzzle } from '../puzzle';
import { type Gear, type Spread, TOP_TOOTH, applySpread, spreadOf, toothOf } from './train';

export interface GearsSolution {
  readonly answer: number;
  readonly spreads: readonly Spread[];
  /** The score at each step; step 0 is the input. */
  readonly scores: readonly number[];
  /** The train at step 0, and at every `stride` steps after it. */
  readonly checkpoints: readonly (readonly Gear[])[];
  readonly stride: number;
}

const MOST_CHECKPOINTS = 32;

export function solveGears({ problem, gears: input, turns }: GearsPuzzle): GearsSolution {
  const gears = [...input];
  const points = gears.map((_, gear) => PROBLEMS[problem].points(gear));
  const scoreBetween = (first: number, last: number): number => {
    let sum = 0;
    for (let gear = first; gear <= last; gear++) sum += toothOf(gears[gear], TOP_TOOTH) * points[gear];
    return sum;
  };

  const stride = Math.max(MOST_CHECKPOINTS, Math.ceil(turns.length / MOST_CHECKPOINTS));
  const checkpoints = [input];
  const scores = [scoreBetween(0, gears.length - 1)];
  const spreads = turns.map((turn, index) => {
    const spread = spreadOf(gears, turn);
    const untouched = scores[index] - scoreBetween(spread.first, spread.last);
    applySpread(gears, spread);
    scores.push(untouched + scoreBetween(spread.first, spread.last));
    if ((index + 1) % stride === 0) checkpoints.push([...gears]);
    return spread;
  });
  return { answer: scores[turns.length], spreads, scores, checkpoints, stride };
}

export function gearsAt({ checkpoints, stride, spreads }: GearsSolution, step: number): Gear[] {
  const checkpoint = Math.floor(step / stride);
  const gears = [...checkpoints[checkpoint]];
  for (let turn = checkpoint * stride; turn < step; turn++) applySpread(gears, spreads[turn]);
  return gears;
}
