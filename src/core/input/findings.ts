import type { Answer } from '../answer';
import type { ProblemId } from '../problems/problem';
import type { Puzzle, PuzzleKind } from '../puzzle';

/** Offsets into the text that was read; `end` is not included. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** What can be wrong with a text. `wording/notices.ts` has the sentences. */
export type Cause =
  | { readonly code: 'binary' | 'text-too-long' | 'too-many-cases' | 'no-case' }
  | { readonly code: 'bad-size' | 'bad-gear-count' | 'bad-turn-count'; readonly text: string }
  | { readonly code: 'not-a-number' | 'not-a-tile' | 'not-a-tooth' | 'bad-direction'; readonly text: string }
  | { readonly code: 'blank-cell' }
  | { readonly code: 'no-such-gear'; readonly text: string; readonly gears: number }
  | {
      readonly code: 'row-length' | 'teeth-count' | 'turn-length';
      readonly index: number;
      readonly found: number;
      readonly expected: number;
    }
  | {
      readonly code: 'row-count' | 'not-square' | 'cell-count' | 'gear-count' | 'turn-count' | 'case-count';
      readonly found: number;
      readonly expected: number;
    }
  | { readonly code: 'not-four-gears' | 'gears-in-case'; readonly found: number }
  | { readonly code: 'no-turn-count' | 'no-leading-turn-count' }
  | { readonly code: 'bad-move'; readonly text: string; readonly moves: readonly string[] }
  | { readonly code: 'no-move'; readonly moves: readonly string[] }
  // The rest are warnings: the case is still solved.
  | {
      readonly code:
        'illegal-size' | 'illegal-tile' | 'illegal-gear-count' | 'illegal-turn-count' | 'illegal-case-count';
      readonly found: number;
      readonly most: number;
    }
  | {
      readonly code: 'other-layout';
      readonly laidOutFor: ProblemId;
      readonly named: ProblemId;
      readonly taken: ProblemId;
    }
  | { readonly code: 'two-names'; readonly taken: ProblemId; readonly other: ProblemId }
  | { readonly code: 'left-out' | 'unused-count' | 'unused-output'; readonly text: string }
  | { readonly code: 'move-or-answer'; readonly text: string; readonly problem: ProblemId }
  | { readonly code: 'stated-shape'; readonly expected: number }
  | { readonly code: 'board-or-cases' | 'wider-row'; readonly found: number }
  | { readonly code: 'no-tile' | 'count-or-answer' | 'count-or-heading' };

export type Notice = Cause & { readonly span: Span };

export interface Stated {
  readonly value: Answer;
  readonly span: Span;
}

/** A case's place in an input that starts with its number of cases. */
export interface InBatch {
  /** From 0. */
  readonly index: number;
  readonly count: number;
  /** The whole input. */
  readonly span: Span;
}

export interface Case {
  readonly kind: PuzzleKind;
  readonly span: Span;
  readonly puzzle: Puzzle;
  /** The problems that it may be for, the likeliest first. Just one if its layout or a name settles it. */
  readonly problems: readonly ProblemId[];
  readonly warnings: readonly Notice[];
  /** Whether the case has its N or T line. */
  readonly hasHeader: boolean;
  /** Gears: where each turn is written. */
  readonly turnSpans: readonly Span[];
  readonly stated?: Stated;
  readonly inBatch?: InBatch;
  readonly error?: undefined;
}

export interface DamagedCase {
  readonly kind: PuzzleKind;
  readonly span: Span;
  readonly error: Notice;
  readonly hasHeader: boolean;
  readonly puzzle?: undefined;
}

export type Finding = Case | DamagedCase;

/** Either at least one finding, in the text's order, or the reason why there is none. */
export interface Reading {
  readonly findings: readonly Finding[];
  /** For each finding, the offset from which the text is about it. That takes in its heading. */
  readonly starts: readonly number[];
  readonly refusal?: Notice;
}

export function isCase(finding: Finding): finding is Case {
  return finding.error === undefined;
}

export function spanning(first: Span, last: Span = first): Span {
  return { start: first.start, end: last.end };
}

export function withWarning(found: Case, warning: Notice | undefined): Case {
  return warning ? { ...found, warnings: [warning, ...found.warnings] } : found;
}

export function refuse(code: 'binary' | 'text-too-long' | 'too-many-cases' | 'no-case'): Reading {
  return { findings: [], starts: [], refusal: { code, span: { start: 0, end: 0 } } };
}
