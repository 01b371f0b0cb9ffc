import type { JSX } from 'preact';
import { type Gear, type Spread, TOP_TOOTH, toothOf } from '../../core/gears/train';
import { t } from '../../core/translate';

interface OverviewProps {
  readonly gears: readonly Gear[];
  readonly spread?: Spread;
  /** The part in view, in gears. */
  readonly from: number;
  readonly span: number;
  readonly onCentre: (gear: number) => void;
}

const MOST_BARS = 200;

/** Each bar is as tall as its share of gears with S on top. */
function barsPath(gears: readonly Gear[]): string {
  const stride = Math.ceil(gears.length / MOST_BARS);
  let path = '';
  for (let start = 0; start < gears.length; start += stride) {
    const group = gears.slice(start, start + stride);
    const height = (14 * group.reduce((sum, gear) => sum + toothOf(gear, TOP_TOOTH), 0)) / group.length;
    if (height > 0) path += `M${start + 0.1 * stride} 18v${-height}h${group.length * 0.8}v${height}z`;
  }
  return path;
}

/** The whole train in one strip: where S is on top, what turned, and what is in view. */
export function Overview({ gears, spread, from, span, onCentre }: OverviewProps): JSX.Element {
  const onPointer = (event: PointerEvent): void => {
    const strip = event.currentTarget as SVGElement;
    if (event.type === 'pointerdown') strip.setPointerCapture(event.pointerId);
    const { left, width } = strip.getBoundingClientRect();
    if (event.buttons === 1) onCentre(((event.clientX - left) / width) * gears.length);
  };
  return (
    <svg
      class="overview"
      viewBox={`0 0 ${gears.length} 26`}
      preserveAspectRatio="none"
      role="img"
      aria-label={t('Overview of all {0} gears', gears.length)}
      onPointerDown={onPointer}
      onPointerMove={onPointer}
    >
      <path class="bars" d={barsPath(gears)} />
      {spread && (
        <rect class="turned" x={spread.first} y={21} width={spread.last + 1 - spread.first} height={2} />
      )}
      <rect class="window" x={from} y={1} width={span} height={24} />
    </svg>
  );
}
