// What a program must print for an input. The text is always the problem's to write.

import type { Answer } from '../../../core/answer';
import { type Problem, outputOf } from '../../../core/problems/problem';
import type { Trial } from '../../../shared/report';
import { rightAnswer } from '../cases';
import type { Test } from '../inputs';

export interface Expected {
  readonly problem: Problem;
  /** One for each case. */
  readonly answers: readonly Answer[];
  readonly reported: Trial['expected'];
  /** Whether a program's output is the problem's way to give `answers`, or else the right ones. */
  readonly isPrinted: (output: string, answers?: readonly Answer[]) => boolean;
}

/** Turns a program's output into what it would be without a fault that is known already. */
export type AnswerReader = (output: string, expected: Expected) => string;

/** Spaces at the end of a line, and around the whole, do not count. */
export function linesOf(output: string): string[] {
  return output
    .trim()
    .split('\n')
    .map((line) => line.trimEnd());
}

export function expectedOf(problem: Problem, test: Test): Expected {
  const right = test.map((puzzle) => rightAnswer(problem, puzzle));
  const [first] = right;
  return {
    problem,
    answers: right,
    reported: typeof first === 'number' && !problem.batch ? first : outputOf(problem, right),
    isPrinted: (output, answers = right) =>
      linesOf(output).join('\n') === outputOf(problem, answers).trimEnd(),
  };
}

/** The answer in the output for an input of one case. */
export function withoutHeading({ batch }: Problem, output: string): string {
  const text = linesOf(output).join('\n');
  const heading = batch?.heading(1) ?? '';
  return text.startsWith(heading) ? text.slice(heading.length).trimStart() : text;
}
