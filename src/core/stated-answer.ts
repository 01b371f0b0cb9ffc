// Whether the answer that a text states is right, for the lens, the panel and the command line.

import { type Answer, sameAnswer } from './answer';
import type { ProblemId } from './problems/problem';

/** A case's answer to one of the problems that it may be for. */
export interface ProblemAnswer {
  readonly problem: ProblemId;
  readonly answer: Answer;
}

/** The first problem that the stated answer is right for. It is wrong if there is none. */
export function problemAnswered(stated: Answer, answers: readonly ProblemAnswer[]): ProblemId | undefined {
  return answers.find(({ answer }) => sameAnswer(stated, answer))?.problem;
}
