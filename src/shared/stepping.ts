// Where a debugger's command stops. The editor looks in its window, and the judge in the rest of the run.

import type { Path, Place } from './recording';

export interface Goal {
  readonly direction: 1 | -1;
  /** Sites. */
  readonly breakpoints: readonly number[];
  /** It also stops at a step that is at most so many calls deeper than the one that it starts from. */
  readonly deeper?: number;
  readonly stopsAtSilent?: boolean;
}

export interface Reached {
  readonly step: number;
  /** If the path ended first: what is left of the goal, from that step. */
  readonly rest?: Goal;
}

/** The path holds `from`. */
export function follow(
  { first, sites, depths }: Path,
  places: readonly Place[],
  from: number,
  goal: Goal,
): Reached {
  const { direction, deeper, stopsAtSilent } = goal;
  const breakpoints = new Set(goal.breakpoints);
  let at = from - first;
  const deepest = depths[at] + (deeper ?? -Infinity);
  while (at + direction >= 0 && at + direction < sites.length) {
    at += direction;
    if (
      breakpoints.has(sites[at]) ||
      (depths[at] <= deepest && (stopsAtSilent || !places[sites[at]].isSilent))
    )
      return { step: first + at };
  }
  return {
    step: first + at,
    rest: { ...goal, deeper: deeper === undefined ? deeper : deepest - depths[at] },
  };
}

/** The line at or after this one on which a breakpoint can stop, and its sites. */
export function breakpointAt(
  places: readonly Place[],
  wanted: number,
): { line: number; sites: number[] } | undefined {
  const stops = [...places.entries()].filter(
    ([, { line, isSilent, isUnwritten }]) => line >= wanted && !isSilent && !isUnwritten,
  );
  if (stops.length === 0) return undefined;
  const line = Math.min(...stops.map(([, place]) => place.line));
  const onLine = stops.filter(([, place]) => place.line === line);
  // A `return` is passed as a statement and then as an exit, and is to stop once.
  const leading = onLine.filter(([, { kind }]) => kind !== 'exit');
  return { line, sites: (leading.length > 0 ? leading : onLine).map(([site]) => site) };
}
