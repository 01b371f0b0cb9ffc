// Each kind of tile as an SVG pattern, so that one path can show any number of tiles of that kind.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { TilesTimeline } from '../../core/timeline';
import { tileLook } from './tile';

const FOLDS = ['fold', 'followed-fold'] as const;

/** A tile's value, negated if it is followed; 0 for an empty cell; or the mark of a merge. */
export type Stamp = number | (typeof FOLDS)[number];

/** The path data of the cells that take each stamp. */
export type Outlines = Map<Stamp, string>;

export function stampOf(value: number, isFollowed: boolean): Stamp {
  return isFollowed ? -value : value;
}

export function addSquare(outlines: Outlines, stamp: Stamp, square: string): void {
  outlines.set(stamp, (outlines.get(stamp) ?? '') + square);
}

/** `Stamps` must be in the page. */
export function stamped(outlines: Outlines): JSX.Element[] {
  return [...outlines].map(([stamp, outline]) => <path d={outline} fill={`url(#stamp_${stamp})`} />);
}

function drawStamps({ board, moves }: TilesTimeline, cellSize: number): JSX.Element {
  const pattern = (stamp: Stamp, classes: string, extra?: JSX.Element): JSX.Element => (
    <pattern
      key={stamp}
      id={`stamp_${stamp}`}
      class={classes}
      patternUnits="userSpaceOnUse"
      width={cellSize}
      height={cellSize}
    >
      {stamp === 0 && <rect class="paper" width={cellSize} height={cellSize} />}
      <rect class="face" />
      {extra}
    </pattern>
  );
  const tile = (value: number, isFollowed: boolean): JSX.Element => {
    const { label, classes } = tileLook(value, cellSize);
    return pattern(
      stampOf(value, isFollowed),
      `stamp ${classes} ${isFollowed ? 'followed' : ''}`,
      <text x={cellSize / 2} y={cellSize / 2}>
        {label}
      </text>,
    );
  };
  const values = [...new Set([board, ...moves.map(({ after }) => after)].flat(2))].filter(Boolean);
  return (
    <svg class="stamps" aria-hidden="true">
      {pattern(0, 'empty')}
      {FOLDS.map((fold) => pattern(fold, fold))}
      {values.flatMap((value) => [tile(value, false), tile(value, true)])}
    </svg>
  );
}

/** Every stamp that a step of `timeline` can need. */
export function Stamps({ timeline, cellSize }: { timeline: TilesTimeline; cellSize: number }): JSX.Element {
  return useMemo(() => drawStamps(timeline, cellSize), [timeline, cellSize]);
}
