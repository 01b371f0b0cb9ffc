// How far a solution had come at one judging, so that the next can say what has changed.

import * as v from 'valibot';
import { COUNT, PROBLEM_ID, list } from './schemas';
import { CHECK } from './where';

/** The same small tests at each judging, as far as the budget went. One that timed out is not counted. */
export const SAMPLE = v.object({ passed: COUNT, total: COUNT });
export type Sample = Readonly<v.InferOutput<typeof SAMPLE>>;

export const MILESTONE = v.object({
  problem: PROBLEM_ID,
  /** A fingerprint of every file that was judged. */
  build: v.string(),
  isAccepted: v.boolean(),
  checks: v.optional(list(CHECK)),
  sample: v.optional(SAMPLE),
});
export type Milestone = Readonly<v.InferOutput<typeof MILESTONE>>;

function isSameVersion(a: Milestone, b: Milestone): boolean {
  return a.build === b.build && a.problem === b.problem;
}

/** The last two versions, the latest first. Judging a version again does not push out the one before it. */
export function withMilestone(kept: readonly Milestone[], news: Milestone): readonly Milestone[] {
  if (!news.isAccepted && !news.checks && !news.sample) return kept;
  return [news, ...kept.filter((each) => !isSameVersion(each, news))].slice(0, 2);
}

export function milestoneBefore(kept: readonly Milestone[], now: Milestone): Milestone | undefined {
  return kept.find((each) => each.problem === now.problem && !isSameVersion(each, now));
}
