import { solveGears } from './solve-gears';
import type { ProblemId } from './problems/problem';
import type { Puzzle } from './puzzle';
import type { ProblemAnswer } from './stated-answer';
import { type Solved, type Task, answerOf, taskFor } from './task';
import { solvePush } from './tiles/push';
import { type SearchResult, type Watcher, searchTiles } from './tiles/search';

export function solve(task: Task, watch?: Watcher<SearchResult>): Solved {
  if (task.kind === 'gears') return { ...task, result: solveGears(task) };
  if (task.kind === 'push') return { ...task, result: solvePush(task) };
  return { ...task, result: searchTiles(task.board, task.limit, watch) };
}

/** The puzzle's answer to each problem, with the problem's own limits. */
export function answersTo(puzzle: Puzzle, problems: readonly ProblemId[]): ProblemAnswer[] {
  return problems.map((problem) => ({ problem, answer: answerOf(solve(taskFor(puzzle, problem))) }));
}
