import type { Answer } from './answer';
import type { TrainResult } from './solve-gears';
import type { GearsTask, Problem, ProblemId, PushTask, Task, TilesTask } from './problems/problem';
import { PROBLEMS, problemById, problemOf } from './problems/registry';
import type { Puzzle } from './puzzle';
import type { PushResult } from './tiles/push';
import type { SearchResult } from './tiles/search';

export type { GearsTask, PushTask, Task, TilesTask };

export type SolvedTiles = TilesTask & { readonly result: SearchResult };
export type SolvedPush = PushTask & { readonly result: PushResult };
export type SolvedGears = GearsTask & { readonly result: TrainResult };
export type Solved = SolvedTiles | SolvedPush | SolvedGears;

/** What its judge asks for. */
export function answerOf({ result }: Solved): Answer {
  return 'board' in result ? result.board : result.answer;
}

/** For a puzzle that is known to fit the problem. `limit` replaces a number of moves, if it has one. */
export function taskFor(puzzle: Puzzle, problem: ProblemId, limit?: number): Task {
  const task = problemById(problem).taskFor(puzzle);
  if (!task) throw new Error(`the case does not fit problem ${problem}`);
  return 'limit' in task && limit !== undefined ? { ...task, limit } : task;
}

export function writeTask(task: Task): string {
  return problemOf(task).write([task]);
}

/** The task that `writeTask` wrote. Our own data comes back this way, not through the reader. */
export function parseTask(input: string, problem: ProblemId, limit?: number): Task | undefined {
  const puzzle = problemById(problem).parse(input)?.at(0);
  return puzzle && taskFor(puzzle, problem, limit);
}

/** The problems that read the task's input as it is written, and allow it if its own does. Its own is one. */
export function problemsFitting(task: Task): Problem[] {
  const own = problemOf(task);
  const input = own.write([task]);
  const fits = (other: Problem): boolean =>
    other.taskFor(task) !== undefined &&
    other.write([task]) === input &&
    (other.allows(task) || !own.allows(task));
  return PROBLEMS.filter((other) => other === own || fits(other));
}

export function limitOf(task: Task): number | undefined {
  return 'limit' in task ? task.limit : undefined;
}

/** The move limit, if it is not the problem's. The answer is then not the problem's either. */
export function ownLimitOf(task: Task): number | undefined {
  return 'limit' in task && task.limit !== problemOf(task).moves ? task.limit : undefined;
}

/** The depth that a search proved, if it was stopped before its move limit. */
export function stoppedAfter(solved: Solved): number | undefined {
  if (!('limit' in solved)) return undefined;
  const proved = solved.result.bestByMoves.length - 1;
  return proved < solved.limit ? proved : undefined;
}

export function isPartial(solved: Solved): boolean {
  return stoppedAfter(solved) !== undefined;
}
