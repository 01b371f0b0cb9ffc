// A case as a program meets it. Its input and its output are always the problem's to write.

import type { Answer } from '../core/answer';
import { type Problem, outputOf } from '../core/problems/problem';
import type { Puzzle } from '../core/puzzle';
import { solve } from '../core/solve';
import { answerOf, taskFor } from '../core/task';
import type { Trial } from '../shared/report';
import type { Reduction } from './kit';

export interface Expected {
  readonly answer: Answer;
  readonly reported: Trial['expected'];
  /** Whether a program's output is the problem's way to give `answer`, or else the right answer. */
  readonly isPrinted: (output: string, answer?: Answer) => boolean;
}

/** Spaces at the end of a line, and around the whole, do not count. */
function trimmed(output: string): string {
  return output
    .trim()
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n');
}

export function expectedOf(problem: Problem, puzzle: Puzzle): Expected {
  const right = answerOf(solve(taskFor(puzzle, problem.id)));
  return {
    answer: right,
    reported: typeof right === 'number' && !problem.batch ? right : outputOf(problem, [right]),
    isPrinted: (output, answer = right) => trimmed(output) === trimmed(outputOf(problem, [answer])),
  };
}

/** Those that the problem allows, each once, in order. */
export function legalCases<Case extends Puzzle>(problem: Problem<Case>, puzzles: readonly Case[]): Case[] {
  const allowed = puzzles.filter((puzzle) => problem.allows(puzzle));
  return [...new Map(allowed.map((puzzle) => [problem.write([puzzle]), puzzle])).values()];
}

export function smallerCases(problem: Problem, reduction: Reduction, puzzle: Puzzle): Puzzle[] {
  const input = problem.write([puzzle]);
  return legalCases(problem, reduction.candidates(puzzle)).filter(
    (smaller) => problem.write([smaller]) !== input,
  );
}
