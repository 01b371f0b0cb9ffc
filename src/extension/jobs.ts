// What the worker can be asked, and the messages that carry it.

import type { Solved, Task } from '../core/task';
import type { Board } from '../core/tiles/board';
import type { Hints, Position } from '../core/tiles/hints';
import type { TilesSolution } from '../core/tiles/search';
import type { PruningCounts } from '../core/tiles/textbook';

export interface Jobs {
  solve: { input: Task; progress: TilesSolution; result: Solved };
  hints: { input: Position; progress: never; result: Hints };
  pruning: { input: { board: Board; limit: number }; progress: PruningCounts; result: PruningCounts };
}

export type JobName = keyof Jobs;

export type JobRequest = {
  [Name in JobName]: {
    readonly name: Name;
    readonly input: Jobs[Name]['input'];
    /** Shared memory, since a busy worker reads no messages. Anything but 0 means stop. */
    readonly stopFlag: Int32Array;
  };
}[JobName];

export type JobReply = { readonly type: 'progress' | 'result'; readonly value: unknown };
