// A recorded run of a solution, as the debugger and the panel see it. A step is the passing of a site,
// and they count from 1. At a step its line is about to run, so what the line writes shows at the next.

import type { ProblemId } from '../core/problems/problem';
import type { Puzzle } from '../core/puzzle';
import type { Aim, Guide } from './guide';
import type { CompilerOutput } from './report';
import type { Escape } from './where';

/** As the record has it: `null` is anything that is not a whole number, and a level may be cut. */
export type Value = number | string | null | readonly Value[];

export interface DebugRequest {
  /** The solution's URI. */
  readonly solution: string;
  readonly problem: ProblemId;
  /** One input. */
  readonly cases: readonly Puzzle[];
  /** The fault to open at. By default the run opens at its first, or at the top if it has none. */
  readonly aim?: Aim;
}

export interface Place {
  readonly kind: 'entry' | 'statement' | 'test' | 'exit';
  readonly line: number;
  /** The function's name. Missing at the top level. */
  readonly routine?: string;
  /** Stepping passes it by, since the next step is on the same line. */
  readonly isSilent?: boolean;
  /** The end of a function that has no line of its own. It is shown on the line that ran last. */
  readonly isUnwritten?: boolean;
}

/** A value as a person is to see it. A text is written as its language would write it. */
export type Shown = number | string | Parts;

export interface Parts {
  /** Its type. Empty for a plain array. */
  readonly kind: string;
  /** More than its items if it is cut, and missing if it may be. */
  readonly size?: number;
  readonly items: readonly Shown[];
  /** Missing if the items go by number. */
  readonly keys?: readonly string[];
}

/** Whether a variable that was declared with no value has been given one. */
export type Doubt = 'unset' | 'maybe-unset';

export interface Variable {
  readonly name: string;
  readonly shown: Shown;
  readonly doubt?: Doubt;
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
  /** The same for people, those of its own function first. */
  readonly variables: readonly Variable[];
}

/** Consecutive steps of a run. */
export interface Stretch {
  readonly first: number;
  readonly last: number;
  at(step: number): Step;
}

/** A whole run, without its steps. */
export interface Outline {
  /** By site. */
  readonly places: readonly Place[];
  /** How often each site is passed. */
  readonly counts: readonly number[];
  readonly steps: number;
  /** The step at which it opens. */
  readonly start: number;
  /** A run that is `cut` was still going at its last step. */
  readonly end: 'finished' | 'crashed' | 'cut';
  /** How the process ended, if not with 0. */
  readonly ending?: string;
  /** What the program's own stack trace says, if it has one. */
  readonly error?: { readonly message?: string; readonly line?: number };
  readonly stdout: string;
  readonly stderr: string;
  /** The program itself prints or ends otherwise than the copy that is recorded. */
  readonly isUnlike: boolean;
  readonly guide: Guide;
}

/** Why a program cannot be stepped through. */
export type Refusal =
  | { readonly code: 'compile-error'; readonly compiler: CompilerOutput }
  | { readonly code: 'escape'; readonly escape: Escape }
  | { readonly code: 'other-language' | 'no-copy' | 'no-steps' };

/** The sites of consecutive steps. Depths can be compared only within one path. */
export interface Path {
  readonly first: number;
  readonly sites: readonly number[];
  readonly depths: readonly number[];
}

/** A stretch as it crosses from the judge. Each step lists its values and variables by their place in a table. */
export interface PackedStretch extends Path {
  /** The sites of the calls under way at its first step. */
  readonly opening: readonly number[];
  readonly values: Table<readonly [name: string, value: Value]>;
  readonly variables: Table<Variable>;
  /** The call of its last step is left before the next step, or the run's end. */
  readonly isLeft: boolean;
}

export interface Table<Row> {
  readonly rows: readonly Row[];
  readonly bySteps: readonly (readonly number[])[];
}

/** How the panel hears the debugger's cursor, and moves it. */
export interface Stepper {
  readonly request: DebugRequest;
  /** How many steps the run has. */
  readonly steps: number;
  readonly guide: Guide;
  readonly step: Step;
  /** The calls as the editor shows them, the innermost first. */
  readonly frames: readonly Frame[];
  /** The window that holds `step`. */
  readonly window: Stretch;
  /** Runs the program again if the step is outside the window. The editor follows. */
  goTo(step: number): Promise<void>;
  stop(): void;
}
