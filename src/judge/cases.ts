// A case as a program meets it. Its input and its output are always the problem's to write.

import type { Problem } from '../core/problems/problem';
import type { Puzzle } from '../core/puzzle';
import { solve } from '../core/solve';
import { type Solved, taskFor } from '../core/task';
import type { Reduction } from './kit';

export interface Expected {
  readonly answer: number;
  /** Whether a program's output is the problem's way to give `answer`, or else the right answer. */
  readonly isPrinted: (output: string, answer?: number) => boolean;
}

function withAnswer<Case extends Solved>(solved: Case, answer: number): Case {
  return { ...solved, result: { ...solved.result, answer } };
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
  const solved = solve(taskFor(puzzle, problem.id));
  return {
    answer: solved.result.answer,
    isPrinted: (output, answer = solved.result.answer) =>
      trimmed(output) === trimmed(problem.output([withAnswer(solved, answer)])),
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
