// Many solutions judged together: a row each, and the files that were passed over.

import type { ProblemId } from '../core/problems/problem';
import type { JudgeProgress } from './judge-events';
import type { Obstacle, Report } from './report';

export type Standing =
  | { readonly type: 'waiting' }
  | { readonly type: 'judging'; readonly progress: JudgeProgress }
  | {
      readonly type: 'judged';
      readonly report: Report;
      /** The solution whose counterexample showed a fault that this one's own tests had missed. */
      readonly lender?: string;
    }
  | { readonly type: 'obstacle'; readonly obstacle: Obstacle }
  | { readonly type: 'unknown-problem'; readonly compiles: boolean }
  | { readonly type: 'failed'; readonly reason: string }
  | { readonly type: 'cancelled' };

export interface Row {
  /** The path as it is shown. */
  readonly file: string;
  readonly problem?: ProblemId;
  /** Whether the problem was told from the solution's answers. */
  readonly isGuessed?: boolean;
  readonly standing: Standing;
}

export type ManyEvent =
  | { readonly type: 'row-changed'; readonly index: number; readonly row: Row }
  /** Every solution has had its own tests, and now meets the others' counterexamples. */
  | { readonly type: 'exchange-began' };

/** Counts of files, none of which was run. */
export interface PassedOver {
  readonly notPrograms: number;
  readonly unnamed: number;
  /** They name a problem on another puzzle than the one that was asked for. */
  readonly otherPuzzle: number;
}

export type Result = 'accepted' | 'rejected' | 'no-verdict' | 'pending';

/** A program that is only slow has no counterexample: what it fails is a timed test, which all have had. */
export function isFaultless({ verdict, advice }: Report): boolean {
  return verdict === 'accepted' || (verdict === 'time-limit' && !advice.some(({ code }) => code === 'hang'));
}

export function reportIn({ standing }: Row): Report | undefined {
  return standing.type === 'judged' ? standing.report : undefined;
}

export function resultOf({ standing }: Row): Result {
  if (standing.type === 'waiting' || standing.type === 'judging') return 'pending';
  if (standing.type !== 'judged') return 'no-verdict';
  return standing.report.verdict === 'accepted' ? 'accepted' : 'rejected';
}

export function countOf(rows: readonly Row[], result: Result): number {
  return rows.filter((row) => resultOf(row) === result).length;
}

/** The row that a cancel leaves. A failure that is already known stays. */
export function afterCancel(row: Row): Row {
  if (resultOf(row) !== 'pending') return row;
  const report = row.standing.type === 'judging' && row.standing.progress.report;
  return { ...row, standing: report ? { type: 'judged', report } : { type: 'cancelled' } };
}
