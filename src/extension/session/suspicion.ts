// What the editor marks in the judged file. It is derived, so it goes with the text that it is about.

import type { ProblemId } from '../../core/problems/problem';
import { shownReport } from '../../shared/card';
import type { Repair, Suspect } from '../../shared/where';
import type { Session } from './session';

export interface Suspicion {
  readonly uri: string;
  /** Of the text that was judged. */
  readonly fingerprint: string;
  readonly problem: ProblemId;
  readonly suspects: readonly Suspect[];
  readonly repair?: Repair;
}

export function suspicionOf({ judging }: Session): Suspicion | undefined {
  const { where, repair } = shownReport(judging?.stage) ?? {};
  if (!judging || judging.change || judging.hasModuleChanged || !where) return undefined;
  const { file, fingerprint, problem } = judging;
  return { uri: file.uri, fingerprint, problem, suspects: where.suspects, repair };
}
