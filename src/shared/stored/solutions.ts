// What a workspace remembers of its solutions. A change to this shape needs a new version and a
// migration.

import * as v from 'valibot';
import type { ProblemId } from '../../core/problems/problem';
import { PROBLEM_ID } from '../schemas';

const VERSION = 2;

/** One damaged fact does not cost the others. */
function ifSound<Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema> | undefined> {
  return v.fallback(v.optional(schema), undefined);
}

export interface RememberedSolution {
  /** The problem that the user chose for it. */
  readonly problem?: ProblemId;
  /** What its path and comments named then, or null. Version 1 lacks this and `tool`. */
  readonly namedThen?: ProblemId | null;
  readonly counterexample?: string;
  /** The id of the tool that the user chose to run it. */
  readonly tool?: string;
}

const SOLUTION = v.partial(
  v.object({
    problem: ifSound(PROBLEM_ID),
    namedThen: ifSound(v.nullable(PROBLEM_ID)),
    counterexample: ifSound(v.string()),
    tool: ifSound(v.string()),
  }),
);

const SOLUTIONS = v.object({ solutions: v.record(v.string(), v.fallback(SOLUTION, {})) });
const LATER = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });

export interface Remembered {
  readonly version: typeof VERSION;
  /** By the solution's URI, the most recently used last. */
  readonly solutions: Readonly<Record<string, RememberedSolution | undefined>>;
}

/** What is usable of a stored value. Nothing if a later release wrote it: that must stay as it is. */
export function readRemembered(stored: unknown): Remembered | undefined {
  if (v.is(LATER, stored)) return undefined;
  return { version: VERSION, ...v.parse(v.fallback(SOLUTIONS, { solutions: {} }), stored) };
}

/**
 * The problem of a solution whose file now names `named`. A choice stands until the file names
 * something new. Nothing if the user must be asked.
 */
export function problemOfRemembered(
  { problem, namedThen }: RememberedSolution,
  named: ProblemId | undefined,
): ProblemId | undefined {
  if (problem === undefined || named === undefined || named === problem) return problem ?? named;
  if (namedThen === undefined) return undefined;
  return named === namedThen ? problem : named;
}
