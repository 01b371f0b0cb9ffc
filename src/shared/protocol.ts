// Every message between the extension and the webview.

import type { ProblemId } from '../core/problems/problem';
import type { Solved } from '../core/task';
import type { Hints, PlayedLine } from '../core/tiles/hints';
import type { PruningCounts } from '../core/tiles/textbook';
import type { Bundle } from '../core/translate';
import type { JudgeProgress } from './judge-events';
import type { Report, SingleRun } from './report';
import type { SavedCase } from './stored/panel';

/** Where the shown case came from. */
export interface Origin {
  readonly name: string;
  /** The case's place among those of its text, from 0, damaged ones included. */
  readonly caseIndex: number;
  readonly caseCount: number;
  readonly stated?: number;
  /** False if 12094 is only the default, so that a stated answer may be for 12100. */
  readonly isProblemKnown: boolean;
  readonly warnings: readonly string[];
  /** Gears: the line of each turn, from 1. */
  readonly turnLines: readonly number[];
}

export interface Replay {
  readonly solved: Solved;
  /** The webview hands this back after a reload of the window. */
  readonly saved: SavedCase;
}

export interface SearchProgress {
  readonly limit: number;
  readonly depthProved: number;
  readonly best: number;
  readonly boardsVisited: number;
}

export interface Fault {
  readonly message: string;
  /** Whether there is a place in the text to go to. */
  readonly hasPlace: boolean;
}

/** A solution being judged or run, and then the outcome. */
export type Judging = {
  readonly name: string;
  readonly problem: ProblemId;
  readonly isSingleRun: boolean;
} & (
  | { readonly stage: 'running'; readonly progress: JudgeProgress }
  | { readonly stage: 'judged'; readonly report: Report }
  | { readonly stage: 'ran'; readonly run: SingleRun }
  | { readonly stage: 'stopped'; readonly message: string; readonly line?: number }
);

/** All that the panel shows. A fault beside a replay means that the replay is out of date. */
export interface PanelState {
  readonly origin: Origin | null;
  readonly replay: Replay | null;
  readonly fault: Fault | null;
  readonly judging: Judging | null;
  readonly searching: SearchProgress | null;
  /** `key` names the position, so that the view can tell whether the hints are still for it. */
  readonly hints: { readonly key: string; readonly hints?: Hints; readonly failure?: string } | null;
  readonly pruning: {
    readonly counts: PruningCounts;
    readonly isRunning: boolean;
    readonly failure?: string;
  } | null;
  /** Text selected in an editor, for Check My Trace. A new `serial` makes it a new request. */
  readonly trace: { readonly text: string; readonly serial: number } | null;
}

export const EMPTY_STATE: PanelState = {
  origin: null,
  replay: null,
  fault: null,
  judging: null,
  searching: null,
  hints: null,
  pruning: null,
  trace: null,
};

export interface ToView {
  readonly type: 'update';
  readonly changes: Partial<PanelState>;
}

export type ToHost =
  | { readonly type: 'ready' }
  | { readonly type: 'set-problem'; readonly problem: ProblemId }
  | { readonly type: 'set-limit'; readonly limit: number }
  | { readonly type: 'stop-search' }
  | { readonly type: 'go-to-case'; readonly index: number }
  | { readonly type: 'reveal'; readonly turn?: number }
  | { readonly type: 'ask-hints'; readonly key: string; readonly position: PlayedLine }
  | { readonly type: 'stop-hints' }
  | { readonly type: 'count-pruning' }
  | { readonly type: 'stop-pruning' }
  | { readonly type: 'judge-again' | 'keep-searching' | 'change-problem' | 'stop-judging' }
  | { readonly type: 'run-solution' | 'change-solution' }
  | { readonly type: 'reveal-solution'; readonly line: number; readonly column: number }
  | { readonly type: 'open-input'; readonly text: string }
  | { readonly type: 'copy'; readonly text: string }
  | { readonly type: 'export' };

/** Embedded in the page as JSON. An exported page has its state here, and no host. */
export interface PageData {
  readonly bundle: Bundle;
  readonly state?: PanelState;
}
