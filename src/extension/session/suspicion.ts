// What the editor marks in the judged file. It is derived, so it goes with the text that it is about.

import type { ProblemId } from '../../core/problems/problem';
import { shownReport } from '../../shared/card';
import type { LineNote } from '../../shared/sections/blocks';
import { marksOf } from '../../shared/sections/marks';
import type { Fix } from '../../shared/where';
import type { Session } from './session';

export interface Suspicion {
  readonly uri: string;
  /** Of the text that was judged. */
  readonly fingerprint: string;
  readonly problem: ProblemId;
  readonly marks: readonly LineNote[];
  readonly fix?: Fix;
}

export function suspicionOf({ judging }: Session): Suspicion | undefined {
  const report = shownReport(judging?.stage);
  if (!judging || judging.change || judging.hasModuleChanged || !report?.where) return undefined;
  const { file, fingerprint, problem } = judging;
  return { uri: file.uri, fingerprint, problem, marks: marksOf(report), fix: report.fix };
}
