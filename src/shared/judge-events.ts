// What the judge reports while it works, and how a listener folds that into one line of progress.

import type { Trial } from './report';

export type Phase = 'building' | 'testing' | 'timing' | 'shrinking' | 'explaining';

export type JudgeEvent =
  | { readonly type: 'phase-began'; readonly phase: Phase }
  | {
      readonly type: 'test-finished';
      /** From 1, in the order in which the tests finish. */
      readonly number: number;
      /** As now planned: a quick program is given more tests. */
      readonly total: number;
      readonly verdict: Trial['verdict'];
    }
  /** Shrunk, but not yet explained. The report may have a smaller one still. */
  | { readonly type: 'counterexample-found'; readonly failure: Trial };

export interface JudgeProgress {
  readonly phase: Phase;
  readonly done?: number;
  readonly total?: number;
  /** The counterexample, which need not wait for its diagnosis. */
  readonly failure?: Trial;
}

export const FIRST_PROGRESS: JudgeProgress = { phase: 'building' };

export function progressAfter(progress: JudgeProgress, event: JudgeEvent): JudgeProgress {
  switch (event.type) {
    case 'phase-began': {
      const { phase } = event;
      // The timed tests are the last of one count, which means nothing in any later phase.
      return phase === 'timing' ? { ...progress, phase } : { phase, failure: progress.failure };
    }
    case 'test-finished':
      return { ...progress, done: event.number, total: event.total };
    case 'counterexample-found':
      return { ...progress, failure: event.failure };
  }
}
