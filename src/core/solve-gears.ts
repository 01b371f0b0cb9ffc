// Every state of a long train would take gigabytes, so a result keeps only each turn's spread.

import { problemOf } from './problems/registry';
import type { GearsTask } from './problems/problem';
import {
  type Gear,
  type Spread,
  TEETH,
  TOP_TOOTH,
  applySpread,
  rotated,
  spinAt,
  spreadOf,
  toothOf,
} from './gears/train';

export interface TrainResult {
  readonly answer: number;
  readonly spreads: readonly Spread[];
  /** The score at each step; step 0 is the input. */
  readonly scores: readonly number[];
  readonly input: readonly Gear[];
}

export function solveGears(task: GearsTask): TrainResult {
  const { gears: input, turns } = task;
  const gears = [...input];
  const points = gears.map((_, gear) => problemOf(task).points(gear));
  // The tooth that was on top is now one place on, in the way that the gear went.
  const gain = (spread: Spread): number => {
    let sum = 0;
    for (let gear = spread.first; gear <= spread.last; gear++) {
      const oldTop = (TEETH + spinAt(spread, gear)) % TEETH;
      sum += (toothOf(gears[gear], TOP_TOOTH) - toothOf(gears[gear], oldTop)) * points[gear];
    }
    return sum;
  };

  const scores = [gears.reduce((sum, gear, index) => sum + toothOf(gear, TOP_TOOTH) * points[index], 0)];
  const spreads = turns.map((turn, index) => {
    const spread = spreadOf(gears, turn);
    applySpread(gears, spread);
    scores.push(scores[index] + gain(spread));
    return spread;
  });
  return { answer: scores[turns.length], spreads, scores, input };
}

/**
 * Takes one pass over the turns and one over the gears. A spread turns its even gears one way and
 * its odd gears the other, so its two ends say all that it adds to each gear's net rotation.
 */
export function gearsAt({ input, spreads }: TrainResult, step: number): Gear[] {
  const changes = new Int32Array(input.length + 1);
  for (let turn = 0; turn < step; turn++) {
    const evenSpin = spinAt(spreads[turn], 0);
    changes[spreads[turn].first] += evenSpin;
    changes[spreads[turn].last + 1] -= evenSpin;
  }
  let evenRotation = 0;
  return input.map((gear, index) => {
    evenRotation += changes[index];
    return rotated(gear, index % 2 === 0 ? evenRotation : -evenRotation);
  });
}
