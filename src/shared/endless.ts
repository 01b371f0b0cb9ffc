// What keeps a run from ending. Every value in here was seen in a run of the program.

import * as v from 'valibot';
import { COUNT, list } from './schemas';

const LOOP = v.object({
  /**
   * `stuck`: nothing that could end the loop changes. `cycles`: all that could comes back every `period` turns.
   * `runs-away`: `counter` moves away from its bound. `unproved`: it was still turning, and no more is known.
   */
  kind: v.picklist(['stuck', 'cycles', 'runs-away', 'unproved']),
  /** Its lines, from 1. */
  from: COUNT,
  to: COUNT,
  /** How many turns were watched. */
  turns: COUNT,
  period: v.optional(COUNT),
  counter: v.optional(v.string()),
  /** Its end depends on reads that get no more input. */
  awaitsInput: v.optional(v.boolean()),
  /** At its test: one text if the value stayed the same, and else those of some turns in a row. */
  values: list(v.object({ name: v.string(), texts: list(v.string()) })),
  /** Lines that could change what its condition reads, and that none of those turns reached. */
  unreached: list(COUNT),
});
export type EndlessLoop = Readonly<v.InferOutput<typeof LOOP>>;

/** The run ends once these functions return a value. `line` is a function's last, and `warning` the compiler's. */
const NO_RETURN = v.object({
  kind: v.literal('no-return'),
  functions: list(v.object({ name: v.string(), line: COUNT, warning: v.string() })),
});
export type NoReturn = Readonly<v.InferOutput<typeof NO_RETURN>>;

export const ENDLESS = v.variant('kind', [LOOP, NO_RETURN]);
export type Endless = EndlessLoop | NoReturn;

export function isProved(endless: Endless | undefined): boolean {
  return endless !== undefined && endless.kind !== 'unproved';
}
