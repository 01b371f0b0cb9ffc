// What the judge tells the command line and the panel.

import type { Gear, Turn } from '../core/gears/train';
import type { ProblemId } from '../core/problems/problem';
import type { Board, Direction } from '../core/tiles/board';

export type Verdict =
  | 'accepted'
  | 'wrong-answer'
  | 'time-limit'
  | 'memory-limit'
  | 'output-limit'
  | 'runtime-error'
  | 'compile-error';

export type MistakeId =
  | 'chain-merge'
  | 'full-collapse'
  | 'no-merge-across-gap'
  | 'fixed-pairs'
  | 'merge-from-far-end'
  | 'merged-flags-kept'
  | 'board-not-restored'
  | 'one-move-too-many'
  | 'one-move-too-few'
  | 'scored-only-at-full-depth'
  | 'starting-tiles-ignored'
  | 'never-repeats-direction'
  | 'axes-must-alternate'
  | 'cut-when-no-growth'
  | 'per-depth-record'
  | 'greedy'
  | 'compared-after-turning'
  | 'turned-while-spreading'
  | 'one-hop'
  | 'spread-does-not-stop'
  | 'stale-plan'
  | 'smearing-shift'
  | 'driver-turned-twice'
  | 'directions-swapped'
  | 'wrong-contact-tooth'
  | 'wrong-weights'
  | 'poles-swapped';

/** Where a mistake shows on the counterexample. Steps count from 1. */
export type Departure =
  | {
      readonly kind: 'move';
      readonly moves: readonly Direction[];
      readonly before: Board;
      readonly wrong: Board;
      readonly right: Board;
    }
  | {
      readonly kind: 'turn';
      readonly step: number;
      readonly turn: Turn;
      readonly wrong: readonly Gear[];
      readonly right: readonly Gear[];
    }
  /** The move of the winning line that the program misses; step 0 is the input itself. */
  | { readonly kind: 'untried' | 'unscored'; readonly step: number };

export interface Diagnosis {
  readonly mistake: MistakeId;
  /** On how many inputs the mistake predicted the program's output. */
  readonly predictions: number;
  readonly departure?: Departure;
}

/** One run of the program on one input. */
export interface Trial {
  readonly verdict: Exclude<Verdict, 'compile-error'>;
  readonly input: string;
  readonly expected: number;
  readonly actual: string;
  readonly stderr: string;
  /** How a crashed program ended: a signal's name or an exit code. */
  readonly ending?: string;
  readonly ms: number;
}

export interface CompilerOutput {
  readonly text: string;
  /** Lines and columns count from 1. */
  readonly errors: readonly { readonly line: number; readonly column: number; readonly message: string }[];
}

export type Advice =
  | { readonly code: 'close-to-limit' | 'extra-text' | 'not-minimal' | 'use-pypy' | 'hang' }
  | { readonly code: 'slow-on-hard-boards' | 'tests-unrun'; readonly count: number };

export interface Report {
  readonly problem: ProblemId;
  readonly verdict: Verdict;
  readonly passed: number;
  readonly total: number;
  /** The time limit on this machine, and the slowest of the timed tests. */
  readonly limitMs?: number;
  readonly slowestMs?: number;
  readonly failure?: Trial;
  readonly diagnosis?: Diagnosis;
  readonly compiler?: CompilerOutput;
  readonly advice: readonly Advice[];
}

/** Why there is no verdict. */
export type Obstacle =
  | { readonly code: 'unknown-language' }
  | { readonly code: 'missing-tool'; readonly language: string; readonly tools: readonly string[] }
  | { readonly code: 'bad-language-setting'; readonly language: string }
  | { readonly code: 'ignores-input'; readonly line: number };

export interface JudgeProgress {
  readonly phase: 'building' | 'testing' | 'timing' | 'shrinking' | 'explaining';
  readonly done?: number;
  readonly total?: number;
  /** While explaining: the shrunk counterexample, which need not wait for its diagnosis. */
  readonly failure?: Trial;
}

/** The result of Run my solution. */
export type SingleRun =
  | { readonly trial: Trial; readonly compiler?: undefined }
  | { readonly compiler: CompilerOutput; readonly trial?: undefined };
