// One gear, drawn around the origin, in units where neighbours stand 100 apart.

import type { JSX } from 'preact';
import { times } from '../../core/arrays';
import { type Gear, type Pole, type Spin, TEETH, poleOf } from '../../core/gears/train';

export const PITCH = 100;
const TOOTH_ANGLE = 360 / TEETH;

/** Neighbours touch tip to tip, as the rules have them, and do not mesh. */
const TOOTH = 'M-9.5-29 L-9-40 L-7.5-47 Q-7-49 -5-49 H5 Q7-49 7.5-47 L9-40 L9.5-29 Z';
const LETTER_RADIUS = 40.5;
/** Strokes, since SVG text is laid out again whenever it changes or turns. */
const LETTERS: Record<Pole, string> = {
  N: 'M-2.8 3.5 V-3.5 L2.8 3.5 V-3.5',
  S: 'M2.3-2.9 C0.8-4.1 -2.5-3.9 -2.5-1.8 C-2.5 0.4 2.6-0.5 2.6 1.8 C2.6 3.9 -0.9 4.1 -2.5 2.9',
};

function drawTooth(tooth: number, pole: Pole, isCompared: boolean): JSX.Element {
  const angle = tooth * TOOTH_ANGLE;
  return (
    <g class={`tooth pole-${pole} ${isCompared ? 'compared' : ''}`} transform={`rotate(${angle})`}>
      <path class="block" d={TOOTH} />
      <g transform={`translate(0 ${-LETTER_RADIUS}) rotate(${-angle})`}>
        <path class="letter" d={LETTERS[pole]} />
      </g>
    </g>
  );
}
// Preact passes over an element that it drew last time, so every part of a gear is made once.
const TOOTH_SHAPES = times(TEETH, (tooth) => ({
  plain: { N: drawTooth(tooth, 'N', false), S: drawTooth(tooth, 'S', false) },
  compared: { N: drawTooth(tooth, 'N', true), S: drawTooth(tooth, 'S', true) },
}));
const DISC = <circle class="rim" r={32} />;

interface GearProps {
  readonly gear: Gear;
  /** The turn that brought the gear here, if it is to be animated. */
  readonly spin?: Spin;
  /** The teeth that were compared, at their present places. */
  readonly compared: readonly number[];
}

/** Shows the gear as it ends; an animation only brings it there from one tooth before. */
export function GearShape({ gear, spin, compared }: GearProps): JSX.Element {
  return (
    <g class={spin ? 'wheel spinning' : 'wheel'} style={spin && { '--from': `${-spin * TOOTH_ANGLE}deg` }}>
      {TOOTH_SHAPES.map(
        (shapes, tooth) => shapes[compared.includes(tooth) ? 'compared' : 'plain'][poleOf(gear, tooth)],
      )}
      {DISC}
    </g>
  );
}
