import * as v from 'valibot';
import type { ProblemId } from '../core/problems/problem';
import { type Solved, stoppedAfter } from '../core/task';
import { COUNT, DIRECTION, TURN, list } from './schemas';

/** A place in one replay, with the user's own steps. */
export const BOOKMARK = v.object({
  key: v.string(),
  step: COUNT,
  detour: v.optional(
    v.variant('kind', [
      v.object({ kind: v.literal('tiles'), from: COUNT, steps: list(DIRECTION) }),
      v.object({ kind: v.literal('gears'), from: COUNT, steps: list(TURN) }),
    ]),
  ),
});

export type Bookmark = v.InferOutput<typeof BOOKMARK>;

export function taskKey(task: { problem: ProblemId; limit?: number; input: string }): string {
  return `${task.problem} ${task.limit} ${task.input}`;
}

/** Two replays with the same key have the same steps. A stopped search may have found another line. */
export function replayKey(keyOfTask: string, solved: Solved): string {
  return keyOfTask + (stoppedAfter(solved) ?? '');
}
