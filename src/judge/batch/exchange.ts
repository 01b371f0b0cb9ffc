// One solution's counterexample may show a fault in another that the suite has missed.

import { problemById } from '../../core/problems/registry';
import { type Row, isFaultless, reportIn } from '../../shared/rows';
import { type Control, type JudgeRequest, openWorkshop } from '../jobs/judge';
import { kitFor } from '../puzzles/kits';
import { Program } from '../running/program';
import type { Workshop } from '../building/workshop';
import { hangCapMs } from '../checking/time-limit';
import { buildWithBestTool } from '../jobs/tools';
import { TrialRunner } from '../checking/trial-runner';

export interface Loan {
  readonly input: string;
  readonly lender: string;
}

/** The counterexamples that could change this row's verdict, each once. */
export function loansFor(borrower: Row, rows: readonly Row[]): Loan[] {
  const own = reportIn(borrower);
  if (!own || !isFaultless(own)) return [];
  const loans = new Map<string, Loan>();
  for (const row of rows) {
    const report = reportIn(row);
    const input = report?.problem === own.problem && !isFaultless(report) && report.failure?.input;
    if (input && !loans.has(input)) loans.set(input, { input, lender: row.file });
  }
  return [...loans.values()];
}

/** Those that it does not pass at the first try. Only a judging can make a verdict of that. */
export function missedLoans(
  request: JudgeRequest,
  loans: readonly Loan[],
  limitMs: number,
  control: Omit<Control, 'onEvent'>,
): Promise<Loan[]> {
  const problem = problemById(request.problem);
  const tryAll = async (workshop: Workshop): Promise<Loan[]> => {
    const { built } = await buildWithBestTool(workshop);
    if (!(built instanceof Program)) return [...loans];
    const runner = new TrialRunner(built, kitFor(problem.id), hangCapMs(limitMs));
    const passes = await runner.mapAll(loans, async ({ input }) => {
      const cases = problem.parse(input);
      return !cases || (await runner.runFresh(cases)).trial.verdict === 'accepted';
    });
    return loans.filter((_, index) => !passes[index]);
  };
  return openWorkshop(request, control, tryAll);
}
