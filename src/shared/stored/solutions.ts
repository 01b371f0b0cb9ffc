// What a workspace remembers of its solutions. A change to this shape needs a new version and a
// migration.

import * as v from 'valibot';
import type { ProblemId } from '../../core/problems/problem';
import { MILESTONE, type Milestone } from '../milestone';
import { COUNT, PROBLEM_ID, list } from '../schemas';

const VERSION = 3;

/** One damaged fact does not cost the others. */
function ifSound<Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema> | undefined> {
  return v.fallback(v.optional(schema), undefined);
}

const COUNTEREXAMPLE = v.object({
  /** What the user knows it by, from 1. */
  number: COUNT,
  input: v.string(),
});
export type Counterexample = Readonly<v.InferOutput<typeof COUNTEREXAMPLE>>;

export interface RememberedSolution {
  /** The problem that the user chose for it. */
  readonly problem?: ProblemId;
  /** What its path and comments named then, or null. Version 1 lacks this and all that follows. */
  readonly namedThen?: ProblemId | null;
  /** The problem of its last judging. It is a presumption, and no choice. */
  readonly judgedAs?: ProblemId;
  /** The one found last comes first. */
  readonly counterexamples?: readonly Counterexample[];
  /** Of its text. By this its counterexamples find it again, after a move that the editor did not see. */
  readonly likeness?: string;
  /** The id of the tool that the user chose to run it. */
  readonly tool?: string;
  /** The latest first. Version 2 lacks them. */
  readonly milestones?: readonly Milestone[];
}

const FACTS = v.partial(
  v.object({
    problem: ifSound(PROBLEM_ID),
    namedThen: ifSound(v.nullable(PROBLEM_ID)),
    judgedAs: ifSound(PROBLEM_ID),
    counterexample: ifSound(v.string()),
    counterexamples: ifSound(v.array(v.unknown())),
    likeness: ifSound(v.string()),
    tool: ifSound(v.string()),
    milestones: ifSound(list(MILESTONE)),
  }),
);

/** Version 1 has one `counterexample`. */
const SOLUTION = v.pipe(
  v.fallback(FACTS, {}),
  v.transform(({ counterexample, counterexamples = [], ...facts }): RememberedSolution => {
    const sound = counterexamples.filter((each) => v.is(COUNTEREXAMPLE, each));
    return {
      ...facts,
      counterexamples: counterexample === undefined ? sound : withFirst(sound, counterexample),
    };
  }),
);

const SOLUTIONS = v.object({ solutions: v.record(v.string(), SOLUTION) });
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

/** One that is there already keeps its number. */
export function withFirst(kept: readonly Counterexample[], input: string): Counterexample[] {
  const number =
    kept.find((each) => each.input === input)?.number ?? Math.max(0, ...kept.map((each) => each.number)) + 1;
  return [{ number, input }, ...kept.filter((each) => each.input !== input)];
}

/** After a rename. A solution that takes the name of another also takes its counterexamples, after its own. */
export function withNewNames(
  solutions: Remembered['solutions'],
  renaming: (uri: string) => string | undefined,
): Remembered['solutions'] {
  const staying = new Map(Object.entries(solutions).filter(([uri]) => !renaming(uri)));
  const taken = new Set(Object.keys(solutions).map(renaming));
  return Object.fromEntries(
    Object.entries(solutions).flatMap(([uri, facts]) => {
      const now = renaming(uri);
      if (!now) return taken.has(uri) ? [] : [[uri, facts]];
      const counterexamples = (facts?.counterexamples ?? []).reduceRight(
        (kept, { input }) => withFirst(kept, input),
        staying.get(now)?.counterexamples ?? [],
      );
      return [[now, staying.has(now) ? { ...facts, counterexamples } : facts]];
    }),
  );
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
