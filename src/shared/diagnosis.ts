// The mistake that the judge names, and where it shows.

import * as v from 'valibot';
import { BOARD, COUNT, DIRECTION, GEAR, TURN, list } from './schemas';

const MISTAKE_ID = v.picklist([
  'chain-merge',
  'full-collapse',
  'no-merge-across-gap',
  'fixed-pairs',
  'merge-from-far-end',
  'merged-flags-kept',
  'gap-after-merge',
  'directions-mixed-up',
  'board-left-turned',
  'tile-overflow',
  'board-not-restored',
  'one-move-too-many',
  'one-move-too-few',
  'scored-only-at-full-depth',
  'starting-tiles-ignored',
  'never-repeats-direction',
  'axes-must-alternate',
  'cut-when-no-growth',
  'per-depth-record',
  'greedy',
  'compared-after-turning',
  'turned-while-spreading',
  'one-hop',
  'spread-does-not-stop',
  'stale-plan',
  'smearing-shift',
  'driver-turned-twice',
  'directions-swapped',
  'wrong-contact-tooth',
  'wrong-weights',
  'poles-swapped',
]);
export type MistakeId = v.InferOutput<typeof MISTAKE_ID>;

const DEPARTURE = v.variant('kind', [
  v.object({ kind: v.literal('move'), moves: list(DIRECTION), before: BOARD, wrong: BOARD, right: BOARD }),
  v.object({ kind: v.literal('turn'), step: COUNT, turn: TURN, wrong: list(GEAR), right: list(GEAR) }),
  // The move of the winning line that the program misses; step 0 is the input itself.
  v.object({ kind: v.picklist(['untried', 'unscored']), step: COUNT }),
]);
/** Where a mistake shows on the counterexample. Steps count from 1. */
export type Departure = Readonly<v.InferOutput<typeof DEPARTURE>>;

export const DIAGNOSIS = v.object({
  mistake: MISTAKE_ID,
  /** On how many inputs the mistake predicted the program's output. */
  predictions: COUNT,
  departure: v.optional(DEPARTURE),
});
export type Diagnosis = Readonly<v.InferOutput<typeof DIAGNOSIS>>;
