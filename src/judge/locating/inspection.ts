// What a puzzle is given to find the stage at which a program goes wrong, and what it gives back.

import type { Puzzle } from '../../core/puzzle';
import type { MistakeId } from '../../shared/diagnosis';
import type { Suspect, Where } from '../../shared/where';
import type { Observation } from '../trial-runner';
import type { Trace } from './trace';

export interface WatchedRun<Case extends Puzzle = Puzzle> {
  readonly puzzle: Case;
  readonly trace: Trace;
  /** What the original printed as its answer, as the watched copy did. */
  readonly answer: string;
}

export interface Inspection<Case extends Puzzle = Puzzle> {
  readonly puzzle: Case;
  readonly mistake?: MistakeId;
  /** Runs the original. */
  ask(puzzles: readonly Case[]): Promise<Observation[]>;
  /**
   * Runs the watched copy; `trace.ts` says what `side` and `bytes` mean. Nothing for a run that did
   * not end as the original does, and for every run in a language that cannot be watched.
   */
  watch(puzzles: readonly Case[], side: number, bytes: number): Promise<(WatchedRun<Case> | undefined)[]>;
}

export interface StageFinding extends Pick<Where, 'stage' | 'evidence'> {
  /** The lines that do the work of that stage, the likeliest first. Edits are tried there first. */
  readonly region?: readonly number[];
  /** Those of them against which the runs say something. */
  readonly suspects?: readonly Suspect[];
}
