// All that the panel is about. Only `transition` makes a new session.

import type { ProblemId } from '../../core/problems/problem';
import type { ProblemAnswer } from '../../core/stated-answer';
import type { Solved } from '../../core/task';
import type { PlayedLine } from '../../core/tiles/hints';
import { fingerprintOf } from '../../judge';
import type { Bookmark } from '../../shared/bookmark';
import type { SolutionChange, Stage } from '../../shared/card';
import type { PanelState, SearchProgress } from '../../shared/protocol';
import type { FileRef } from './source';
import type { Goal, Subject } from './subject';

/** The user's program, put to the judge's suite or run on one case. */
export interface Attempt {
  /** Names it to the judge's events, so that those of a replaced one are dropped. */
  readonly ticket: number;
  readonly file: FileRef;
  /** Of the text that was submitted. */
  readonly fingerprint: string;
  /** That text. A panel stored before version 3 lacks it. */
  readonly text?: string;
  /** What has become of that text since. */
  readonly change?: Exclude<SolutionChange, 'module'>;
  /** The record's word on the other files in its build. */
  readonly hasModuleChanged?: boolean;
  readonly problem: ProblemId;
  /** What the file named when it was submitted. */
  readonly named?: ProblemId;
  readonly round: number;
  readonly stage: Stage;
}

export interface Session {
  readonly isOpen: boolean;
  readonly subject?: Subject;
  /** The last result for the subject. Its goal is an earlier one while the search goes on. */
  readonly replay?: { readonly goal: Goal; readonly solved: Solved };
  /** What is known of the search for the subject's goal, before it has a result. */
  readonly search?: { readonly key: string; readonly progress?: SearchProgress; readonly failure?: string };
  /** What the case's stated answer is held to. */
  readonly answers?: { readonly key: string; readonly list: readonly ProblemAnswer[] };
  readonly hints?: NonNullable<PanelState['hints']> & { readonly line: PlayedLine };
  /** For the replay. */
  readonly pruning?: NonNullable<PanelState['pruning']>;
  readonly judging?: Attempt;
  /** On the subject's goal. */
  readonly run?: Attempt;
  readonly tickets: number;
  /** Shown only with the input that it was given for. */
  readonly trace?: NonNullable<PanelState['trace']> & { readonly input: string };
  /** The webview's last word on its place in a replay. */
  readonly bookmark?: Bookmark;
  /** Why there is nothing to show. */
  readonly notice?: string;
}

export const CLOSED: Session = { isOpen: false, tickets: 0 };

export function changeOf({ fingerprint }: Pick<Attempt, 'fingerprint'>, text?: string): Attempt['change'] {
  if (text === undefined) return 'missing';
  return fingerprintOf(text) === fingerprint ? undefined : 'edited';
}

/** The files whose changes the session must hear of. */
export function filesOf({ subject, judging, run }: Session): string[] {
  const files = [subject?.place?.source.file, judging?.file, run?.file];
  return [...new Set(files.flatMap((file) => file?.uri ?? []))];
}
