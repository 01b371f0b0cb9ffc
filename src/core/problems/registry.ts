// Every problem. Where an input fits several and names none, the first of them is taken.

import { EASY, HARD, type TilesProblem } from './best-tile';
import { FOUR_GEARS, GEAR_TRAIN, type GearsProblem, MAGNETS } from './gear-score';
import {
  CODETREE_PUSH,
  HUGE_TILES,
  KATTIS_PUSH,
  type PushProblem,
  SUPER_LARGE,
  SUPER_SMALL,
  SWEA_PUSH,
} from './one-move';
import type { GearsTask, Problem, ProblemId, PushTask, Task, TilesTask } from './problem';

export const TILES_PROBLEMS: readonly TilesProblem[] = [HARD, EASY];
export const GEARS_PROBLEMS: readonly GearsProblem[] = [FOUR_GEARS, GEAR_TRAIN, MAGNETS];
export const PUSH_PROBLEMS: readonly PushProblem[] = [
  SWEA_PUSH,
  SUPER_LARGE,
  SUPER_SMALL,
  KATTIS_PUSH,
  CODETREE_PUSH,
  HUGE_TILES,
];
export const PROBLEMS: readonly Problem[] = [...TILES_PROBLEMS, ...GEARS_PROBLEMS, ...PUSH_PROBLEMS];

/** For a value from outside: a command's argument, a message, stored data. */
export function isProblemId(value: unknown): value is ProblemId {
  return PROBLEMS.some(({ id }) => id === value);
}

export function problemById(id: ProblemId): Problem {
  const problem = PROBLEMS.find((candidate) => candidate.id === id);
  if (!problem) throw new Error(`there is no problem ${id}`);
  return problem;
}

/** Only a problem makes a task, so the two are of one kind. */
export function problemOf(task: Pick<TilesTask, 'kind' | 'problem'>): TilesProblem;
export function problemOf(task: Pick<GearsTask, 'kind' | 'problem'>): GearsProblem;
export function problemOf(task: Pick<PushTask, 'kind' | 'problem'>): PushProblem;
export function problemOf(task: Pick<Task, 'kind' | 'problem'>): Problem;
export function problemOf({ problem }: Pick<Task, 'problem'>): Problem {
  return problemById(problem);
}
