// One solution's counterexample may show a fault in another that the suite has missed.

import { type Row, isFaultless, reportIn } from '../../shared/rows';
import type { JudgeRequest } from '../jobs/judge';
import { type Control, type Solution, withSolution } from '../jobs/solution';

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
  control: Omit<Control, 'onEvent'>,
): Promise<Counterexample[]> {
  const tryAll = async (solution: Solution): Promise<Counterexample[]> => {
    const passes = await solution.runner().mapAll(counterexamples, async ({ input }) => {
      const cases = solution.kit.problem.parse(input);
      return !cases || (await solution.run(cases)).trial.verdict === 'accepted';
    });
    return counterexamples.filter((_, index) => !passes[index]);
  };
  return withSolution(request, control, tryAll, () => [...counterexamples]);
}
