// A wrong and a right state beside each other, with the cells or teeth that differ marked.

import type { JSX } from 'preact';
import { clamp, times } from '../core/arrays';
import { type Gear, TEETH, poleOf, toothOf } from '../core/gears/train';
import type { Board, Cell } from '../core/tiles/board';
import { t } from '../core/translate';
import { useWidth } from './hooks';
import { Grid, gridStyle } from './tiles/grid';

interface Sides<State> {
  readonly wrong: State;
  readonly right: State;
  readonly wrongLabel: string;
}

const CELL = { smallest: 18, largest: 44 };
/** What each board takes besides its cells: its frame, and its share of the gaps. */
const GUTTER = 18;
const MOST_GEARS = 8;

export function BoardsSideBySide({
  before,
  wrong,
  right,
  wrongLabel,
}: Sides<Board> & { readonly before?: Board }): JSX.Element {
  const [frame, width] = useWidth();
  const cellSize = clamp(
    Math.floor((width / (before ? 3 : 2) - GUTTER) / right.length),
    CELL.smallest,
    CELL.largest,
  );
  const rightTiles = right.flat();
  const differs = new Set(wrong.flat().flatMap((tile, cell) => (tile === rightTiles[cell] ? [] : [cell])));
  const side = (board: Board, label: string, marked?: ReadonlySet<Cell>): JSX.Element => (
    <figure>
      <figcaption>{label}</figcaption>
      <div class="board tight" style={gridStyle(cellSize, board.length)}>
        <Grid board={board} cellSize={cellSize} label={label} traits={{ differs: marked }} />
      </div>
    </figure>
  );
  return (
    <div class="sides" ref={frame}>
      {before && side(before, t('Before'))}
      {side(wrong, `✗ ${wrongLabel}`, differs)}
      {side(right, `✓ ${t('By the rules')}`, differs)}
    </div>
  );
}

function Teeth({ gear, other }: { gear: Gear; other: Gear }): JSX.Element {
  return (
    <td class="teeth">
      {times(TEETH, (tooth) => {
        const Tag = toothOf(gear, tooth) === toothOf(other, tooth) ? 'span' : 'mark';
        return <Tag class={`pole-${poleOf(gear, tooth)}`}>{toothOf(gear, tooth)}</Tag>;
      })}
    </td>
  );
}

export function TrainsSideBySide({ wrong, right, wrongLabel }: Sides<readonly Gear[]>): JSX.Element {
  const listed = right.flatMap((gear, index) =>
    right.length <= MOST_GEARS || gear !== wrong[index] ? [index] : [],
  );
  return (
    <>
      <table class="trains">
        <thead>
          <tr>
            <th scope="col">{t('Gear')}</th>
            <th scope="col">✗ {wrongLabel}</th>
            <th scope="col">✓ {t('By the rules')}</th>
          </tr>
        </thead>
        <tbody>
          {listed.slice(0, MOST_GEARS).map((index) => (
            <tr>
              <th scope="row">{index + 1}</th>
              <Teeth gear={wrong[index]} other={right[index]} />
              <Teeth gear={right[index]} other={wrong[index]} />
            </tr>
          ))}
        </tbody>
      </table>
      {listed.length > MOST_GEARS && (
        <p class="muted">{t('More gears that differ: {0}', listed.length - MOST_GEARS)}</p>
      )}
    </>
  );
}
