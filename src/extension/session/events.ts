// What can happen to a session, and what it can ask to have done.

import type { ProblemId } from '../../core/problems/problem';
import type { JudgeRequest, Submission } from '../../judge';
import type { JudgeEvent } from '../../shared/judge-events';
import type { ToHost } from '../../shared/protocol';
import type { SavedPanel } from '../../shared/stored/panel';
import type { Judgement, SolutionRecord } from './record';
import type { ChildJob, Outcome } from '../child/jobs';
import type { JobName, Jobs } from '../workers/jobs';
import type { Place } from './follow';
import type { Session } from './session';
import type { FileRef, Snapshot } from './source';

type SearchName = Exclude<JobName, 'expected'>;

export type JobReport = {
  [Name in SearchName]: { readonly job: Name; readonly key: string } & (
    | { readonly stage: 'progress'; readonly value: Jobs[Name]['progress'] }
    | { readonly stage: 'result'; readonly value: Jobs[Name]['result'] }
    | { readonly stage: 'failure'; readonly reason: string }
  );
}[SearchName];

export type SessionEvent =
  // The user's commands. A problem that is given is a choice.
  | { readonly type: 'solve'; readonly place: Place; readonly problem?: ProblemId }
  | { readonly type: 'judge'; readonly file: FileRef; readonly request: JudgeRequest }
  | {
      readonly type: 'run';
      readonly file: FileRef;
      readonly submission: Submission;
      readonly problem: ProblemId;
    }
  // From the other views: what the record has, why it has nothing, and an input that has no verdict.
  | { readonly type: 'show-judgement'; readonly file: FileRef; readonly judgement: Judgement }
  | { readonly type: 'show-notice'; readonly message: string }
  | {
      readonly type: 'show-input';
      readonly title: string;
      readonly input: string;
      readonly problem: ProblemId;
    }
  | { readonly type: 'check-trace'; readonly text: string }
  // The panel's own requests that need nothing of the editor.
  | Extract<ToHost, { type: SessionRequest }>
  // The world. After a rename, `uri` is the old one and the snapshot has the new.
  | { readonly type: 'file-read'; readonly uri: string; readonly snapshot: Snapshot }
  | { readonly type: 'restored'; readonly saved?: SavedPanel; readonly snapshots: readonly Snapshot[] }
  | { readonly type: 'record-changed'; readonly before: SolutionRecord; readonly now: SolutionRecord }
  | { readonly type: 'closed' }
  // Results, each naming what it is for.
  | { readonly type: 'job-report'; readonly report: JobReport }
  | { readonly type: 'judge-events'; readonly ticket: number; readonly events: readonly JudgeEvent[] }
  | { readonly type: 'judge-outcome'; readonly ticket: number; readonly outcome: Outcome };

export type SessionRequest =
  | 'set-problem'
  | 'set-limit'
  | 'stop-search'
  | 'go-to-case'
  | 'ask-hints'
  | 'stop-hints'
  | 'count-pruning'
  | 'stop-pruning'
  | 'stop-attempt'
  | 'show-verdict'
  | 'set-trace'
  | 'moved';

export type JobOrder = {
  [Name in SearchName]: { readonly job: Name; readonly key: string; readonly input: Jobs[Name]['input'] };
}[SearchName];

export type Work =
  | { readonly type: 'start-job'; readonly order: JobOrder }
  /** A stopped job reports what it has; a dropped one is not heard from again. */
  | { readonly type: 'stop-job' | 'drop-job'; readonly job: JobName }
  | { readonly type: 'start-judge'; readonly ticket: number; readonly uri: string; readonly job: ChildJob }
  | { readonly type: 'stop-judge'; readonly ticket: number }
  | { readonly type: 'read-file'; readonly uri: string };

export interface Step {
  readonly session: Session;
  readonly work: readonly Work[];
}
