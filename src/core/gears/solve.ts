// Every state of a long train would take gigabytes, so a solution keeps each turn's spread and a
// few whole trains. Any step is then a short run from the checkpoint before it.

import { PROBLEMS } from '../problems';
import type { GearsPuzzle } from '../puzzle';
import { type Gear, type Spread, TEETH, TOP_TOOTH, applySpread, spinAt, spreadOf, toothOf } from './train';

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
  // The tooth that was on top is now one place on, in the way that the gear went.
  const gain = (spread: Spread): number => {
    let sum = 0;
    for (let gear = spread.first; gear <= spread.last; gear++) {
      const oldTop = (TEETH + spinAt(spread, gear)) % TEETH;
      sum += (toothOf(gears[gear], TOP_TOOTH) - toothOf(gears[gear], oldTop)) * points[gear];
    }
    return sum;
  };

  const stride = Math.max(MOST_CHECKPOINTS, Math.ceil(turns.length / MOST_CHECKPOINTS));
  const checkpoints = [input];
  const scores = [gears.reduce((sum, gear, index) => sum + toothOf(gear, TOP_TOOTH) * points[index], 0)];
  const spreads = turns.map((turn, index) => {
    const spread = spreadOf(gears, turn);
    applySpread(gears, spread);
    scores.push(scores[index] + gain(spread));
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
