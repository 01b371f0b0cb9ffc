// A gear in its place in the train, with what stays still around it.

import type { JSX } from 'preact';
import { times } from '../../core/arrays';
import {
  type Gear,
  LEFT_TOOTH,
  RIGHT_TOOTH,
  type Spin,
  type Spread,
  TEETH,
  TOP_TOOTH,
  isMoved,
  poleOf,
  spinAt,
  teethDiffer,
  toothOf,
} from '../../core/gears/train';
import { t } from '../../core/translate';
import { spinName } from '../../shared/wording/names';
import { GearShape } from './gear';

/** A clockwise arc over the hub; mirrored for the other way. */
const ARC = 'M-19 11 A22 22 0 1 1 19 11';
const ARROWHEAD = 'M13.5 6.5 L25.5 12.5 L15 19 Z';

/** Whether the turn compared the teeth between `left` and the gear after it. */
export function isCompared(spread: Spread | undefined, left: number, count: number): boolean {
  return (
    spread !== undefined && left >= Math.max(0, spread.first - 1) && left <= Math.min(spread.last, count - 2)
  );
}

interface StationProps {
  readonly index: number;
  readonly x: number;
  readonly gears: readonly Gear[];
  readonly points: number;
  readonly spread?: Spread;
  /** `gears` are those from before `spread`. */
  readonly isComparing: boolean;
  readonly animatedSpin?: Spin;
  readonly isChosen: boolean;
  readonly onClick: () => void;
}

export function Station({
  index,
  x,
  gears,
  points,
  spread,
  isComparing,
  animatedSpin,
  isChosen,
  onClick,
}: StationProps): JSX.Element {
  const gear = gears[index];
  const spin = spread && !isComparing && isMoved(spread, index) ? spinAt(spread, index) : undefined;
  const compared = [
    ...(isCompared(spread, index - 1, gears.length) ? [LEFT_TOOTH] : []),
    ...(isCompared(spread, index, gears.length) ? [RIGHT_TOOTH] : []),
  ].map((tooth) => tooth + (spin ?? 0));
  const score = toothOf(gear, TOP_TOOTH) * points;
  const teeth = times(TEETH, (tooth) => poleOf(gear, tooth)).join(' ');
  const label = t('Gear {0}: {1}; scores {2}', index + 1, teeth, score) + (spin ? `; ${spinName(spin)}` : '');
  const classes = ['station', spread?.gear === index && 'driver', isChosen && 'chosen']
    .filter(Boolean)
    .join(' ');
  return (
    <g class={classes} transform={`translate(${x})`} role="img" aria-label={label} onClick={onClick}>
      <path class="noon" d="M-4.5-60 h9 L0-52.5 Z" />
      <GearShape gear={gear} spin={animatedSpin} compared={compared} />
      <circle class="hub" r={15} />
      <text class={index < 99 ? 'number' : 'number long'} dy="0.36em">
        {index + 1}
      </text>
      {spin && (
        <g class="spin" transform={`scale(${spin} 1)`}>
          <path class="arc" d={ARC} />
          <path d={ARROWHEAD} />
        </g>
      )}
      <text class={score > 0 ? 'points scoring' : 'points'} y={69}>
        {poleOf(gear, TOP_TOOTH)} → {score > 0 ? `+${score}` : 0}
      </text>
    </g>
  );
}

/** The comparison between gear `left` and the next, made on the teeth from before the turn. */
export function Comparison({
  left,
  x,
  before,
}: {
  left: number;
  x: number;
  before: readonly Gear[];
}): JSX.Element {
  const differ = teethDiffer(before[left], before[left + 1]);
  return (
    <g
      class={differ ? 'comparison passes' : 'comparison stops'}
      transform={`translate(${x})`}
      aria-hidden="true"
    >
      <path class="leader" d="M0-52 V-11" />
      <rect x={-27} y={-74} width={54} height={22} rx={differ ? 11 : 3} />
      <text y={-63} dy="0.36em">
        {poleOf(before[left], RIGHT_TOOTH)} {differ ? '≠' : '='} {poleOf(before[left + 1], LEFT_TOOTH)}
      </text>
    </g>
  );
}
