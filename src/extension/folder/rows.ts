// A row of the Verdicts view, as the record gives it.

import type { SolutionChange } from '../../shared/card';
import { type Row, type Standing, resultOf } from '../../shared/rows';
import { type Judgement, type Known, changeSince, verdictOf } from '../session/record';

export interface ShownRow {
  readonly row: Row;
  readonly judgement?: Judgement;
  readonly change?: SolutionChange;
}

/** `row` is the last word of Judge All. It stands while that is at work, and where it reached no verdict and none holds. */
export function shownRowOf(known: Known, row: Row): ShownRow {
  const judgement = verdictOf(known);
  if (!judgement || resultOf(row) === 'pending') return { row };
  const { stage, problem, lender } = judgement;
  const change = changeSince(known, judgement);
  if (change && resultOf(row) === 'no-verdict' && row.standing.type !== 'obstacle') return { row };
  if (stage.name === 'ran') return { row };
  const standing: Standing =
    stage.name === 'judged'
      ? { type: 'judged', report: stage.report, lender }
      : { type: 'failed', reason: stage.message };
  const isGuessed = row.isGuessed && problem === row.problem;
  return { row: { file: row.file, problem, isGuessed, standing }, judgement, change };
}
