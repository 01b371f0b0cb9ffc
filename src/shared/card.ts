// What the panel shows of a solution that is being judged or run, and then of the outcome.

import * as v from 'valibot';
import type { ProblemId } from '../core/problems/problem';
import type { JudgeProgress, Phase } from './judge-events';
import { REPORT, type Report, SINGLE_RUN, type Trial } from './report';
import { COUNT } from './schemas';

export const ENDED_STAGE = v.variant('name', [
  v.object({ name: v.literal('judged'), report: REPORT }),
  v.object({ name: v.literal('ran'), run: SINGLE_RUN }),
  v.object({ name: v.literal('stopped'), message: v.string(), line: v.optional(COUNT) }),
]);

export type EndedStage = v.InferOutput<typeof ENDED_STAGE>;
export type Stage = { readonly name: 'running'; readonly progress: JudgeProgress } | EndedStage;

const AFTER_SHRINKING: readonly Phase[] = ['explaining', 'watching', 'repairing'];

/** The verdict, or as much of it as is known. A failure that is still being shrunk is not worth a look yet. */
export function shownReport(stage: Stage | undefined): Report | undefined {
  if (stage?.name === 'judged') return stage.report;
  return stage?.name === 'running' && AFTER_SHRINKING.includes(stage.progress.phase)
    ? stage.progress.report
    : undefined;
}

/**
 * Which of a failed input's `count` cases to look at, from 0. Where the output does not show it, a
 * shrunk input ends with the case that fails, and a slow one has no such case.
 */
export function failedCaseOf({ wrongCase, verdict }: Trial, count: number): number {
  return Math.min(wrongCase ?? (verdict === 'time-limit' ? 0 : count - 1), count - 1);
}

/** A judging and a single run have a card each. */
export const SLOT = v.picklist(['judging', 'run']);
export type Slot = v.InferOutput<typeof SLOT>;

/** A `module` is any other file in its build. */
export type SolutionChange = 'edited' | 'missing' | 'module';

export interface Card {
  readonly name: string;
  readonly problem: ProblemId;
  /** With a change, the card is about a text that the file no longer has. */
  readonly change?: SolutionChange;
  readonly stage: Stage;
  /** The replay is of something else, so the card keeps its own inputs and answers folded away. */
  readonly isAside?: boolean;
}
