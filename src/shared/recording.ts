// A recorded run of a solution, as the debugger and the panel see it. A step is the passing of a site,
// and they count from 1. At a step its line is about to run, so what the line writes shows at the next.

import type { ProblemId } from '../core/problems/problem';
import type { Puzzle } from '../core/puzzle';

/** As the record has it: `null` is anything that is not a whole number, and a level may be cut. */
export type Value = number | string | null | readonly Value[];

export interface DebugRequest {
  /** The solution's URI. */
  readonly solution: string;
  readonly problem: ProblemId;
  /** One input. */
  readonly cases: readonly Puzzle[];
  /** By default the run opens at its fault, or at the top if it has none. */
  readonly start?: 'top' | { readonly line: number };
}

export interface Place {
  readonly kind: 'entry' | 'statement' | 'test' | 'exit';
  readonly line: number;
  /** The function's name. Missing at the top level. */
  readonly routine?: string;
}

/** A call under way, as it was at its latest step. */
export interface Frame {
  readonly place: Place;
  /** Missing if that step is before the window. */
  readonly step?: number;
}

export interface Step {
  readonly number: number;
  readonly place: Place;
  /** The top level first, and this step's own call last. */
  readonly stack: readonly Frame[];
  /** By name, or as `cur.cell` for a field. Values with the same text are the same object. */
  readonly values: ReadonlyMap<string, Value>;
}

/** Consecutive steps of a run. */
export interface Stretch {
  readonly first: number;
  readonly last: number;
  at(step: number): Step;
}

/** How the panel hears the debugger's cursor, and moves it. */
export interface Stepper {
  readonly request: DebugRequest;
  /** How many steps the run has. */
  readonly steps: number;
  readonly step: Step;
  /** The window that holds `step`. */
  readonly window: Stretch;
  /** Runs the program again if the step is outside the window. The editor follows. */
  goTo(step: number): Promise<void>;
  stop(): void;
}

// The judge's side is `judge/jobs/debug.ts`, which calls `guideTo(solution, recorder, cases, wholeRun)` of
// `judge/jobs/guide.ts` once, and hands its result to the panel as `Stepper.guide`.
// The editor's side is `Debugger` in `extension/debugging/debugger.ts`: `start(request)`, and
// `onDidMove`, which gives the `Stepper` at each stop and `undefined` at the end.
