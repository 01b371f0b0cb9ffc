// A fault of format fails every test for that alone. It is named from the output itself, and the suite
// is run again on the answers that the output holds.

import { writeAnswer } from '../../../core/answer';
import { writeLines } from '../../../core/problems/problem';
import type { Advice } from '../../../shared/report';
import { type AnswerReader, type Expected, linesOf } from './expected';
import { type PrintedCase, printedCases } from './printed';

const QUOTED_CHARACTERS = 60;

function rewritten({ body, answer }: PrintedCase, heading: string | undefined): string {
  return answer === undefined ? `${heading ?? ''}\n${body.trim()}` : writeAnswer(answer, heading);
}

/** The program's own answers in the judge's format. */
export const inRightFormat: AnswerReader = (output, expected) => {
  const { batch } = expected.problem;
  const cases = printedCases(output, expected);
  return cases ? writeLines(cases.map((each, index) => rewritten(each, batch?.heading(index + 1)))) : output;
};

function faultOfHeadings(
  cases: readonly PrintedCase[],
  { problem: { batch } }: Expected,
): Advice | undefined {
  const index = cases.findIndex(({ heading }, at) => batch && heading !== batch.heading(at + 1));
  if (!batch || index < 0) return undefined;
  const [printed, wanted] = [cases[index].heading, batch.heading(index + 1)];
  if (!printed)
    return cases.every(({ answer }) => answer !== undefined) ? { code: 'no-heading', wanted } : undefined;
  const countsFromZero = cases.every(({ heading }, at) => heading === batch.heading(at));
  return { code: countsFromZero ? 'counted-from-zero' : 'wrong-heading', printed, wanted };
}

/** The first line that is not as the judge would write the program's own answers, under its own headings. */
function faultOfLayout(output: string, cases: readonly PrintedCase[]): Advice | undefined {
  if (cases.some(({ answer }) => answer === undefined)) return undefined;
  const printed = linesOf(output);
  const wanted = linesOf(writeLines(cases.map((each) => rewritten(each, each.heading || undefined))));
  const line = wanted.findIndex((text, index) => text !== printed[index]);
  if (line < 0) return undefined;
  const quoted = (text = ''): string =>
    text.length > QUOTED_CHARACTERS ? `${text.slice(0, QUOTED_CHARACTERS)}…` : text;
  return {
    code: 'wrong-layout',
    outputLine: line + 1,
    printed: quoted(printed[line]),
    wanted: quoted(wanted[line]),
  };
}

/** Those that the output shows. An output that is one number has no format to get wrong. */
export function faultsOfFormat(output: string, expected: Expected): Advice[] {
  const cases = typeof expected.reported === 'string' && printedCases(output, expected);
  return cases ? [faultOfHeadings(cases, expected) ?? [], faultOfLayout(output, cases) ?? []].flat() : [];
}
