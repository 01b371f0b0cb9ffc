// What a workspace remembers of its solutions. A change to this shape needs a new version and a
// migration.

import type { ProblemId } from '../../core/problems/problem';
import { isProblemId } from '../../core/problems/registry';
import type { Unchecked } from './panel';

export const REMEMBERED_VERSION = 1;

export interface RememberedSolution {
  /** The problem that the user chose for it. */
  readonly problem?: ProblemId;
  readonly counterexample?: string;
}

export interface Remembered {
  readonly version: typeof REMEMBERED_VERSION;
  /** By the solution's URI, the most recently used last. */
  readonly solutions: Readonly<Record<string, RememberedSolution | undefined>>;
}

/** What is usable of a stored value. Nothing if a later release wrote it: that must stay as it is. */
export function readRemembered(stored: unknown): Remembered | undefined {
  const { version, solutions } = (stored ?? {}) as Unchecked<Remembered>;
  if (typeof version === 'number' && version > REMEMBERED_VERSION) return undefined;
  const entries = Object.entries(typeof solutions === 'object' ? (solutions ?? {}) : {}).map(
    ([uri, entry]): [string, RememberedSolution] => {
      const { problem, counterexample } = (entry ?? {}) as Unchecked<RememberedSolution>;
      return [
        uri,
        {
          problem: isProblemId(problem) ? problem : undefined,
          counterexample: typeof counterexample === 'string' ? counterexample : undefined,
        },
      ];
    },
  );
  return { version: REMEMBERED_VERSION, solutions: Object.fromEntries(entries) };
}
