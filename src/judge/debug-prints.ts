// A program with prints left in fails every test for that alone, which would hide its real fault.
// So the place of its answer is learnt from a few runs, and the suite is run again on that.

import type { Puzzle } from '../core/puzzle';
import type { Trial } from '../shared/report';
import { expectedOf } from './cases';
import { type AnswerReader, TrialRunner } from './trial-runner';

const PROBES = 12;
const LONE_NUMBERS = /(?<=^[ \t]*)-?\d+(?=[ \t\r]*$)/gm;

/** The likeliest first. */
const READERS: readonly AnswerReader[] = [
  (output) => /-?\d+(?:\.\d+)?(?=\D*$)/.exec(output.slice(-200))?.[0] ?? '',
  (output) => output.match(LONE_NUMBERS)?.at(-1) ?? '',
  (output) => output.match(LONE_NUMBERS)?.at(0) ?? '',
];

export function hasExtraText({ verdict, actual }: Trial): boolean {
  return (
    verdict === 'wrong-answer' && /\d/.test(actual) && !/^\s*[-+]?[\d.]+(?:e[-+]?\d+)?\s*$/i.test(actual)
  );
}

/** The way of reading its output that gives the right answer most often, if any does so often enough. */
export async function findAnswerReader(
  runner: TrialRunner,
  tests: readonly Puzzle[],
): Promise<AnswerReader | undefined> {
  const { kit } = runner;
  const probes = tests.filter((puzzle) => kit.isSmall(puzzle)).slice(0, PROBES);
  const runs = await runner.mapAll(probes, (puzzle) => runner.observe(puzzle));
  const hits = READERS.map(
    (read) =>
      runs.filter(({ puzzle, trial }) => expectedOf(kit.problem, puzzle).isPrinted(read(trial.actual)))
        .length,
  );
  const most = Math.max(...hits);
  return most >= probes.length / 4 ? READERS[hits.indexOf(most)] : undefined;
}
