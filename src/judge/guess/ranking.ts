// From how each input was answered to the likeliest problems.

import type { ProblemId } from '../../core/problems/problem';
import { FIT } from './fit';

/** How well a program's output for each of a problem's inputs fits that problem. */
export interface Showing {
  readonly problem: ProblemId;
  /** By input. One that was not run has `FIT.none`. */
  readonly fits: ReadonlyMap<string, number>;
}

export interface Ranking {
  /** Every problem, the likeliest first. */
  readonly ranked: readonly ProblemId[];
  /** The first of them, if no other comes close. */
  readonly clear?: ProblemId;
  /** The first few of them, of whose format the program showed some understanding. */
  readonly likely: readonly ProblemId[];
}

const CLEAR = { leastScore: 0.5, timesTheNext: 2 };
const LIKELY_SCORE = 0.2;

/** Where problems share an input, it counts only for those that explain the output best. */
function scoreOf({ fits }: Showing, all: readonly Showing[]): number {
  const earned = [...fits].filter(([input, fit]) =>
    all.every((other) => (other.fits.get(input) ?? 0) <= fit),
  );
  return earned.reduce((sum, [, fit]) => sum + fit, 0) / fits.size;
}

/** `small` is `large` with lower limits, and the program copes beyond them. It is then held to the higher. */
function isOutgrown(small: Showing, large: Showing): boolean {
  return (
    small.fits.size < large.fits.size &&
    [...small.fits].every(([input, fit]) => large.fits.get(input) === fit) &&
    [...large.fits].every(([input, fit]) => small.fits.has(input) || fit >= FIT.buried)
  );
}

/** Whether the program gave the rival's answer where the two problems differ. */
function isContested(leader: Showing, rival: Showing): boolean {
  return [...leader.fits].some(([input, fit]) => fit < FIT.right && rival.fits.get(input) === FIT.right);
}

export function rank(showings: readonly Showing[]): Ranking {
  const scored = showings.map((showing) => ({ ...showing, score: scoreOf(showing, showings) }));
  const largerOf = (small: Showing): (typeof scored)[number] | undefined =>
    scored.find((large) => isOutgrown(small, large));
  const [leader, ...rivals] = scored.filter((each) => !largerOf(each)).sort((a, b) => b.score - a.score);
  const isAlone = leader.score >= LIKELY_SCORE && rivals.every(({ score }) => score <= FIT.slow);
  const isFarAhead =
    leader.score >= CLEAR.leastScore &&
    rivals.every((rival) => leader.score > CLEAR.timesTheNext * rival.score && !isContested(leader, rival));
  const ordered = [leader, ...rivals].flatMap((each) => [
    each,
    ...scored.filter((small) => largerOf(small) === each),
  ]);
  return {
    ranked: ordered.map(({ problem }) => problem),
    clear: isAlone || isFarAhead ? leader.problem : undefined,
    likely: ordered
      .filter((each) => (largerOf(each) ?? each).score >= LIKELY_SCORE)
      .map(({ problem }) => problem),
  };
}
