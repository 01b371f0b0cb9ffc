import type { JSX } from 'preact';
import { clamp, times } from '../../core/arrays';
import { TEETH, poleOf, toothOf } from '../../core/gears/train';
import { t } from '../../core/translate';
import { BROKEN_GEAR } from '../../shared/guide';
import { GearShape } from '../gears/gear';

const MOST_GEARS = 8;

interface TrainProps {
  readonly label: string;
  readonly gears: readonly number[];
  /** The teeth that differ from these are marked. */
  readonly was?: readonly number[];
  /** A long train is shown around this gear. */
  readonly centre: number;
  readonly onPick?: (gear: number) => void;
}

function Wheel({ index, gear, was }: { index: number; gear: number; was: number }): JSX.Element {
  const written = times(TEETH, (tooth) => tooth).filter(
    (tooth) => was === BROKEN_GEAR || toothOf(gear, tooth) !== toothOf(was, tooth),
  );
  const teeth =
    gear === BROKEN_GEAR ? t('not eight teeth') : times(TEETH, (tooth) => poleOf(gear, tooth)).join(' ');
  const name = [t('Gear {0}: {1}', index + 1, teeth), ...(gear === was ? [] : [t('just written')])].join(
    ', ',
  );
  return (
    <svg viewBox="-51 -51 102 102" role="img" aria-label={name} class={gear === was ? undefined : 'written'}>
      {gear === BROKEN_GEAR ? (
        <circle class="rim broken" r={40} />
      ) : (
        <GearShape gear={gear} compared={written} />
      )}
      <circle class="hub" r={15} />
      <text class="number" dy="0.36em">
        {index + 1}
      </text>
    </svg>
  );
}

export function TrainFigure({ label, gears, was = gears, centre, onPick }: TrainProps): JSX.Element {
  const count = Math.min(gears.length, MOST_GEARS);
  const first = clamp(centre - MOST_GEARS / 2, 0, gears.length - count);
  return (
    <figure>
      <figcaption>{label}</figcaption>
      <div class="wheels">
        {times(count, (at) => {
          const index = first + at;
          const wheel = <Wheel index={index} gear={gears[index]} was={was[index]} />;
          return onPick ? <button onClick={() => onPick(index)}>{wheel}</button> : <div>{wheel}</div>;
        })}
      </div>
    </figure>
  );
}
