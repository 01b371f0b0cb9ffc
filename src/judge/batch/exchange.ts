// One solution's counterexample may show a fault in another that the suite has missed.

import { problemById } from '../../core/problems/registry';
import { type Row, isFaultless, reportIn } from '../../shared/rows';
import { type Control, type JudgeRequest, openBuilder } from '../jobs/judge';
import { kitFor } from '../puzzles/kits';
import { Program } from '../building/program';
import type { Builder } from '../building/builder';
import { hangCapMs } from '../checking/time-limit';
import { buildWithBestTool } from '../jobs/tools';
import { TrialRunner } from '../checking/trial-runner';

export interface Counterexample {
  readonly input: string;
  readonly lender: string;
}

/** The counterexamples that could change this row's verdict, each once. */
export function counterexamplesFor(borrower: Row, rows: readonly Row[]): Counterexample[] {
  const own = reportIn(borrower);
  if (!own || !isFaultless(own)) return [];
  const counterexamples = new Map<string, Counterexample>();
  for (const row of rows) {
    const report = reportIn(row);
    const input = report?.problem === own.problem && !isFaultless(report) && report.failure?.input;
    if (input && !counterexamples.has(input)) counterexamples.set(input, { input, lender: row.file });
  }
  return [...counterexamples.values()];
}

/** Those that it does not pass at the first try. Only a judging can make a verdict of that. */
export function notPassed(
  request: JudgeRequest,
  counterexamples: readonly Counterexample[],
  limitMs: number,
  control: Omit<Control, 'onEvent'>,
): Promise<Counterexample[]> {
  const problem = problemById(request.problem);
  const tryAll = async (builder: Builder): Promise<Counterexample[]> => {
    const { built } = await buildWithBestTool(builder);
    if (!(built instanceof Program)) return [...counterexamples];
    const runner = new TrialRunner(built, kitFor(problem.id), hangCapMs(limitMs));
    const passes = await runner.mapAll(counterexamples, async ({ input }) => {
      const cases = problem.parse(input);
      return !cases || (await runner.runFresh(cases)).trial.verdict === 'accepted';
    });
    return counterexamples.filter((_, index) => !passes[index]);
  };
  return openBuilder(request, control, tryAll);
}
