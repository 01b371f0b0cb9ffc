// What the worker can be asked, and the messages that carry it.

import type { ProblemId } from '../../core/problems/problem';
import type { Puzzle } from '../../core/puzzle';
import type { ProblemAnswer } from '../../core/stated-answer';
import type { Solved, Task } from '../../core/task';
import type { Board } from '../../core/tiles/board';
import type { Hints, PlayedLine } from '../../core/tiles/hints';
import type { SearchResult } from '../../core/tiles/search';
import type { PruningCounts } from '../../core/tiles/textbook';
import type { OwnTest } from '../../judge';
import type { WrongExpected } from '../../shared/report';

export interface Jobs {
  solve: { input: Task; progress: SearchResult; result: Solved };
  answers: {
    input: { puzzle: Puzzle; problems: readonly ProblemId[] };
    progress: never;
    result: ProblemAnswer[];
  };
  expected: {
    input: { tests: readonly OwnTest[]; problem: ProblemId };
    progress: never;
    result: WrongExpected[];
  };
  hints: { input: PlayedLine; progress: never; result: Hints };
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
