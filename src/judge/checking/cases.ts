// What the judge asks of one case, whichever input it is in.

import type { Answer } from '../../core/answer';
import type { Problem } from '../../core/problems/problem';
import type { Puzzle } from '../../core/puzzle';
import { solve } from '../../core/solve';
import { answerOf, taskFor } from '../../core/task';
import type { Reduction } from './kit';

export function rightAnswer(problem: Problem, puzzle: Puzzle): Answer {
  return answerOf(solve(taskFor(puzzle, problem.id)));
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
