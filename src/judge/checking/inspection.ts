// What a puzzle is given to find the stage at which a program goes wrong, and what it gives back.

import type { Puzzle } from '../../core/puzzle';
import type { MistakeId } from '../../shared/diagnosis';
import type { Trial } from '../../shared/report';
import type { Suspect, Where } from '../../shared/where';
import type { Trace } from '../explaining/trace';

export interface WatchedRun<Case extends Puzzle = Puzzle> {
  readonly puzzle: Case;
  readonly trace: Trace;
  /** What the original printed as its answer, as the watched copy did, without the case's heading. */
  readonly answer: string;
}

export interface Reply {
  readonly trial: Trial;
  /** Without the case's heading. */
  readonly answer: string;
}

/** Each puzzle is run as an input of its own. */
export interface Inspection<Case extends Puzzle = Puzzle> {
  readonly puzzle: Case;
  readonly mistake?: MistakeId;
  /** Runs the original. */
  ask(puzzles: readonly Case[]): Promise<Reply[]>;
  /**
   * Runs the watched copy; `instrument/order.ts` says what `side` and `bytes` mean. Nothing for a run
   * that ends otherwise than the original does, and for every run in a language that cannot be watched.
   */
  watch(puzzles: readonly Case[], side: number, bytes: number): Promise<(WatchedRun<Case> | undefined)[]>;
}

export interface StageFinding extends Pick<Where, 'stage' | 'evidence'> {
  /** The lines that do the work of that stage, the likeliest first. Edits are tried there first. */
  readonly region?: readonly number[];
  /** Those of them against which the runs say something. */
  readonly suspects?: readonly Suspect[];
}
