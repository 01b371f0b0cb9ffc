import type { ProblemId } from '../core/problems/problem';
import type { LanguageSettings } from '../judge/languages/catalogue';

/** The worse outcome has the higher code. */
export const EXIT = { ok: 0, rejected: 1, bad: 2 } as const;

/** A fault in the call itself, shown as one line with no stack trace. */
export class UsageError extends Error {}

/** What the user asked for, checked. */
export interface Call {
  /** Files and folders as they were typed, with wildcards expanded. */
  readonly files: readonly string[];
  readonly file?: string;
  readonly problem?: ProblemId;
  readonly json: boolean;
  readonly moves?: number;
  readonly tool?: string;
  readonly timeScale?: number;
  readonly languages?: LanguageSettings;
  /** Whether to look for the faulty line of each of several solutions. */
  readonly locates: boolean;
}
