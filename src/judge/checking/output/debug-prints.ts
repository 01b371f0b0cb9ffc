// A program with prints left in fails every test for that alone, which would hide its real fault.
// So the place of its answer is learnt from a few runs, and the suite is run again on that.

import type { Answer } from '../../../core/answer';
import { times } from '../../../core/arrays';
import { Random } from '../../../core/random';
import type { Trial } from '../../../shared/report';
import type { TrialRunner } from '../trial-runner';
import { type AnswerReader, expectedOf, linesOf } from './expected';

const PROBES = 30;
/** A number that is printed every time is right for one answer by chance, and seldom for three. */
const LEAST_ANSWERS = 3;
const LONE_NUMBERS = /(?<=^[ \t]*)-?\d+(?=[ \t\r]*$)/gm;
const ROW = /^-?\d+(?: -?\d+)*$/;

/** For an output that should be one number. The likeliest first. */
const NUMBER_READERS: readonly AnswerReader[] = [
  (output) => /-?\d+(?:\.\d+)?(?=\D*$)/.exec(output.slice(-200))?.[0] ?? '',
  (output) => output.match(LONE_NUMBERS)?.at(-1) ?? '',
  (output) => output.match(LONE_NUMBERS)?.at(0) ?? '',
];

/** The lines from each case's heading to the next one's. A print without a line end may come before a heading. */
function linesByCase(output: string, headings: readonly string[]): string[][] {
  let from = 0;
  const starts = headings.map((heading) => {
    const at = output.slice(from).search(new RegExp(`${heading}(?!\\d)`));
    return (from = at < 0 ? output.length : from + at);
  });
  return starts.map((start, index) => linesOf(output.slice(start, starts.at(index + 1))));
}

/** For each case, the line of its heading and the first or last rows that have the board's width. */
function caseReader(end: 'first' | 'last'): AnswerReader {
  const rowsIn = (lines: readonly string[], right: Answer): string[] => {
    if (typeof right === 'number') return [];
    const rows = lines.filter((line) => ROW.test(line) && line.split(' ').length === right.length);
    return end === 'first' ? rows.slice(0, right.length) : rows.slice(-right.length);
  };
  return (output, { problem: { batch }, answers }) => {
    if (!batch) return rowsIn(linesOf(output), answers[0]).join('\n');
    const headings = answers.map((_, index) => batch.heading(index + 1));
    return linesByCase(output, headings)
      .flatMap(([heading, ...lines], index) => [heading, ...rowsIn(lines, answers[index])])
      .join('\n');
  };
}

const CASE_READERS = [caseReader('last'), caseReader('first')];

export function hasExtraText({ verdict, actual, expected }: Trial): boolean {
  if (verdict !== 'wrong-answer' || !/\d/.test(actual)) return false;
  return typeof expected === 'number'
    ? !/^\s*[-+]?[\d.]+(?:e[-+]?\d+)?\s*$/i.test(actual)
    : linesOf(actual).filter(Boolean).length > linesOf(expected).length;
}

/**
 * The way of reading its output that gives the most right answers. For a program that is nearly
 * always wrong, a number on a line of its own will do, if each output has just one.
 */
export async function findAnswerReader(
  runner: TrialRunner,
  failure: Trial,
): Promise<AnswerReader | undefined> {
  const { kit } = runner;
  // The suite's first tests are made to be failed, so these are random.
  const random = new Random(3);
  // A print before a case's heading looks like one after the case before it.
  const tests = times(PROBES, (probe) =>
    times(kit.problem.batch ? 1 + (probe % 2) : 1, () => kit.smallCase(random)),
  );
  const runs = await runner.mapAll(tests, (test) => runner.observe(test));
  const isNumber = typeof failure.expected === 'number';
  const hits = (isNumber ? NUMBER_READERS : CASE_READERS).map((read) => {
    const right = runs.filter(({ cases, trial }) => {
      const expected = expectedOf(kit.problem, cases);
      return expected.isPrinted(read(trial.actual, expected));
    });
    return { read, count: right.length, answers: new Set(right.map(({ trial }) => trial.expected)).size };
  });
  const [best] = hits.filter(({ answers }) => answers >= LEAST_ANSWERS).sort((a, b) => b.count - a.count);
  const hasOneNumber = isNumber && runs.every(({ trial }) => trial.actual.match(LONE_NUMBERS)?.length === 1);
  return best?.read ?? (hasOneNumber ? NUMBER_READERS[1] : undefined);
}
