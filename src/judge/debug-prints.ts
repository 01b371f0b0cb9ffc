// A program with prints left in fails every test for that alone, which would hide its real fault.
// So the place of its answer is learnt from a few runs, and the suite is run again on that.

import { times } from '../core/arrays';
import { Random } from '../core/random';
import type { Trial } from '../shared/report';
import { expectedOf } from './cases';
import { type AnswerReader, TrialRunner } from './trial-runner';

const PROBES = 30;
/** A number that is printed every time is right for one answer by chance, and seldom for three. */
const LEAST_ANSWERS = 3;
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

/**
 * The way of reading its output that gives the most right answers. For a program that is nearly
 * always wrong, a number on a line of its own will do, if each output has just one.
 */
export async function findAnswerReader(runner: TrialRunner): Promise<AnswerReader | undefined> {
  const { kit } = runner;
  // The suite's first tests are made to be failed, so these are random.
  const random = new Random(3);
  const runs = await runner.mapAll(
    times(PROBES, () => kit.smallCase(random)),
    (puzzle) => runner.observe(puzzle),
  );
  const hits = READERS.map((read) => {
    const right = runs.filter(({ puzzle, trial }) =>
      expectedOf(kit.problem, puzzle).isPrinted(read(trial.actual)),
    );
    return { read, count: right.length, answers: new Set(right.map(({ trial }) => trial.expected)).size };
  });
  const [best] = hits.filter(({ answers }) => answers >= LEAST_ANSWERS).sort((a, b) => b.count - a.count);
  const hasOneNumber = runs.every(({ trial }) => trial.actual.match(LONE_NUMBERS)?.length === 1);
  return best?.read ?? (hasOneNumber ? READERS[1] : undefined);
}
