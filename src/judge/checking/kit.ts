import type { Problem } from '../../core/problems/problem';
import type { Puzzle } from '../../core/puzzle';
import type { Random } from '../../core/random';
import type { Guide } from '../../shared/guide';
import type { Slow } from '../../shared/slow';
import type { Model } from './model';
import type { Charting, Inspection, StageFinding } from './inspection';

export interface Suite<Case extends Puzzle = Puzzle> {
  /** For correctness alone, small ones first. */
  readonly untimed: readonly Case[];
  /** Held to the time limit, one at a time. */
  readonly timed: readonly Case[];
}

/** One way to make a case smaller. */
export interface Reduction<Case extends Puzzle = Puzzle> {
  /** Some may be illegal, or the case itself; `smallerCases` drops those. */
  candidates(puzzle: Case): Case[];
}

/** A run whose time or memory is to be explained. */
export interface Overrunning<Case extends Puzzle = Puzzle> extends Pick<
  Inspection<Case>,
  'puzzle' | 'recorder'
> {
  /** The one that it broke or came near. */
  readonly limit?: 'time' | 'memory';
}

/** All that the judge needs to know of one problem and its puzzle. A kit is given only its own cases. */
export interface Kit<Case extends Puzzle = Puzzle> {
  readonly problem: Problem<Case>;

  /** The same cases for the same round. Round 0 has the designed ones; later rounds are new. */
  suite(round: number): Suite<Case>;
  smallCase(random: Random): Case;
  /** Whether a right textbook solution may take very long on it, so that a time-out proves nothing. */
  mayBeSlow(puzzle: Case): boolean;

  /** Boldest first. */
  readonly reductions: readonly Reduction<Case>[];
  /** Roughly how much there is to follow by hand. */
  effort(puzzle: Case): number;

  /** Where a program that gave a wrong answer first goes wrong, as far as runs of it show. */
  findStage(inspection: Inspection<Case>): Promise<StageFinding>;
  /** Where the moves or turns of one run are, and the first place that is worth a look. */
  chart(charting: Charting<Case>): Promise<Guide>;
  /** What makes a search so large or so slow. Missing for a puzzle that needs no search. */
  findCauses?(overrunning: Overrunning<Case>): Promise<Slow | undefined>;

  /** Every wrong engine. Running them all on one case before the next is fastest. */
  models(): Model<Case>[];
  /** Whether the wrong engines are quick on it. */
  isSmall(puzzle: Case): boolean;
  /** Cases close to a failure, where a rare mistake is likely to show again. Some may be illegal. */
  neighbours(puzzle: Case, random: Random): Case[];
}
