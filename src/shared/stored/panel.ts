// What VS Code keeps of the panel across a reload. It holds the input itself, so the replay comes
// back even if its file is gone. A change to this shape needs a new version and a migration.

import { isMoveLimit } from '../../core/limits';
import type { ProblemId } from '../../core/problems/problem';
import { isProblemId } from '../../core/problems/registry';

export const SAVED_VERSION = 1;

export interface SavedCase {
  /** Missing for an input that is in no file, such as a counterexample. */
  readonly uri?: string;
  readonly name: string;
  /** The line on which the case starts, from 0. */
  readonly line: number;
  readonly input: string;
  readonly problem: ProblemId;
  /** 2048: the number of moves allowed. */
  readonly limit?: number;
}

export interface SavedPanel {
  readonly version: typeof SAVED_VERSION;
  readonly case: SavedCase;
  readonly step: number;
  readonly speed: number;
}

export type Unchecked<T> = { readonly [Key in keyof T]?: unknown };

export function isCount(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0;
}

function isSavedCase(value: unknown): value is SavedCase {
  const { uri, name, line, input, problem, limit } = (value ?? {}) as Unchecked<SavedCase>;
  return (
    (uri === undefined || typeof uri === 'string') &&
    typeof name === 'string' &&
    isCount(line) &&
    typeof input === 'string' &&
    isProblemId(problem) &&
    (limit === undefined || isMoveLimit(limit))
  );
}

export function isSavedPanel(value: unknown): value is SavedPanel {
  const saved = (value ?? {}) as Unchecked<SavedPanel>;
  return (
    saved.version === SAVED_VERSION &&
    isSavedCase(saved.case) &&
    isCount(saved.step) &&
    typeof saved.speed === 'number'
  );
}

/** Two replays with the same key have the same steps. */
export function replayKey({ problem, limit, input }: SavedCase): string {
  return `${problem} ${limit} ${input}`;
}
