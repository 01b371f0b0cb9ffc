// A program's output, case by case, however it is headed and spaced. For a judge that wants `#1 10`
// and `#2 4`, each of these gives the answers 10 and 4:
//
//   #0 10        Case #1: 10      10      1 10      #110#24
//   #1 4         Case #2: 4       4       2 4

import { type Answer, sameAnswer } from '../../../core/answer';
import { times } from '../../../core/arrays';
import type { Trial } from '../../../shared/report';
import type { Expected } from './expected';

export interface PrintedCase {
  /** Empty if it has none. */
  readonly heading: string;
  /** All from its heading to the next case. */
  readonly body: string;
  /** If the body is as many numbers as the answer has, and nothing else but punctuation. */
  readonly answer?: Answer;
}

const HEADING = /(?:(?:test[ _]?)?case[ \t]?#?|#)[ \t]{0,3}\d{1,9}(?:[ \t]?:)?/gi;
const NUMBER = /-?\d{1,20}(?:\.0+)?/g;
const PUNCTUATION = /^[\s,[\]]*$/;

function cellsOf(answer: Answer): number[] {
  return typeof answer === 'number' ? [answer] : answer.flat();
}

/** Nothing if the text has words, or anything else that is no part of a list. */
function numbersIn(text: string): number[] | undefined {
  return PUNCTUATION.test(text.replace(NUMBER, '')) ? (text.match(NUMBER) ?? []).map(Number) : undefined;
}

function answerIn(body: string, right: Answer): Answer | undefined {
  const [numbers, cells] = [numbersIn(body), cellsOf(right)];
  // Numbers that touch cannot be told apart, but the right ones can be recognised.
  if (numbers?.length !== cells.length) return body.replace(/\s/g, '') === cells.join('') ? right : undefined;
  if (typeof right === 'number') return numbers[0];
  return times(right.length, (row) => numbers.slice(row * right.length, (row + 1) * right.length));
}

function splitAtHeadings(output: string, headings: readonly RegExpExecArray[]): PrintedCase[] | undefined {
  if (output.slice(0, headings[0].index).trim()) return undefined;
  return headings.map(({ 0: heading, index: start }, index) => {
    const body = output.slice(start + heading.length, headings.at(index + 1)?.index);
    const touching = !body.trim() && new RegExp(`^(\\D+${index + 1})(\\d+)$`).exec(heading);
    return touching ? { heading: touching[1], body: touching[2] + body } : { heading, body };
  });
}

/** With no sign to go by, the count of numbers says whether each case starts with its own. */
function splitByCount(output: string, { answers, problem }: Expected): PrintedCase[] | undefined {
  const sizes = answers.map((answer) => cellsOf(answer).length);
  const numbers = numbersIn(output) ? [...output.matchAll(NUMBER)] : [];
  const spare = numbers.length - sizes.reduce((sum, size) => sum + size);
  const isNumbered = problem.batch !== undefined && spare === answers.length;
  if (spare !== 0 && !isNumbered) return undefined;
  let next = 0;
  const cases = sizes.map((size) => {
    const start = next === 0 ? 0 : numbers[next].index;
    const heading = isNumbered ? numbers[next][0] : '';
    next += size + Number(isNumbered);
    return { heading, body: output.slice(start, numbers.at(next)?.index).replace(heading, '') };
  });
  const countsFrom = (first: number): boolean =>
    cases.every(({ heading }, index) => heading === String(first + index));
  return !isNumbered || countsFrom(0) || countsFrom(1) ? cases : undefined;
}

/** It may have fewer cases than the input. Nothing if the output does not show where they start. */
export function printedCases(output: string, expected: Expected): PrintedCase[] | undefined {
  const { answers, problem } = expected;
  const headings = problem.batch ? [...output.matchAll(HEADING)] : [];
  if (headings.length > answers.length) return undefined;
  const cases =
    headings.length > 0
      ? splitAtHeadings(output, headings)
      : (splitByCount(output, expected) ??
        (answers.length === 1 ? [{ heading: '', body: output }] : undefined));
  return cases?.map((each, index) => ({ ...each, answer: answerIn(each.body, answers[index]) }));
}

/** Rows of the wrong length are still its board, but more rows than the board has are something else. */
function raggedBoard(body: string, size: number): number[][] | undefined {
  const rows = body.trim().split('\n').map(numbersIn);
  const isRow = (row?: number[]): row is number[] => !!row && row.length > 0 && row.length <= 2 * size;
  return rows.length <= size && rows.every(isRow) ? rows : undefined;
}

/** Which case of a wrong output is the first wrong one, and the board printed for it. */
export function firstWrongCase(output: string, expected: Expected): Pick<Trial, 'wrongCase' | 'ownBoard'> {
  const { answers } = expected;
  const cases = printedCases(output, expected);
  if (!cases) return {};
  const index = answers.findIndex((right, at) => {
    const own = cases.at(at)?.answer;
    return own === undefined || !sameAnswer(own, right);
  });
  if (index < 0) return {};
  const [right, own] = [answers[index], cases.at(index)];
  const board =
    typeof right === 'number' || !own ? undefined : (own.answer ?? raggedBoard(own.body, right.length));
  return {
    ...(answers.length > 1 && { wrongCase: index }),
    ...(typeof board === 'object' && { ownBoard: board }),
  };
}
