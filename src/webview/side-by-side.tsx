// A wrong and a right state beside each other, with the cells or teeth that differ marked.

import type { JSX } from 'preact';
import { clamp, times } from '../core/arrays';
import { type Gear, TEETH, poleOf, toothOf } from '../core/gears/train';
import type { Board, Cell } from '../core/tiles/board';
import { t } from '../core/translate';
import { useWidth } from './hooks';
import { Grid, gridStyle } from './tiles/grid';
import type { Traits } from './tiles/use-cells';

interface Sides<State> {
  readonly before?: State;
  readonly wrong: State;
  readonly right: State;
  readonly wrongLabel: string;
  readonly rightLabel?: string;
}

export interface Side {
  readonly board: Board;
  readonly label: string;
  readonly traits?: Traits;
}

const CELL = { smallest: 6, worthWrapping: 18, legible: 24, largest: 44 };
/** What each board takes besides its cells: its frame, and its share of the gaps. */
const GUTTER = 18;
/** The room that a caption takes, however small its board. */
const CAPTION = 100;
const MOST_GEARS = 8;

export function differences(a: Board, b: Board): Set<Cell> {
  const others = b.flat();
  return new Set(a.flat().flatMap((tile, cell) => (tile === others[cell] ? [] : [cell])));
}

export function BoardFigure({
  board,
  label,
  traits = {},
  cellSize,
  isTight,
}: Side & { cellSize: number; isTight: boolean }): JSX.Element {
  return (
    <figure>
      <figcaption>{label}</figcaption>
      <div class={isTight ? 'board tight' : 'board'} style={gridStyle(cellSize, board.length)}>
        <Grid board={board} cellSize={cellSize} label={label} traits={traits} />
      </div>
    </figure>
  );
}

/** Of three that are too many for a row, the last two stay together. */
export function Boards({ sides }: { sides: readonly Side[] }): JSX.Element {
  const [frame, width] = useWidth();
  const cellIn = (count: number): number => Math.floor((width / count - GUTTER) / sides[0].board.length);
  const isCrowded =
    sides.length > 2 && (cellIn(sides.length) < CELL.legible || width / sides.length < CAPTION);
  const cellSize = clamp(
    cellIn(isCrowded ? 2 : sides.length),
    clamp(cellIn(1), CELL.smallest, CELL.worthWrapping),
    isCrowded ? CELL.legible + 4 : CELL.largest,
  );
  return (
    <div class={isCrowded ? 'sides crowded' : 'sides'} ref={frame}>
      {sides.map((side) => (
        <BoardFigure {...side} cellSize={cellSize} isTight />
      ))}
    </div>
  );
}

export function BoardsSideBySide({
  before,
  wrong,
  right,
  wrongLabel,
  rightLabel = t('By the rules'),
  beforeLabel = t('Before'),
}: Sides<Board> & { readonly beforeLabel?: string }): JSX.Element {
  const traits = { differs: differences(wrong, right) };
  const sides = [
    { board: wrong, label: `✗ ${wrongLabel}`, traits },
    { board: right, label: `✓ ${rightLabel}`, traits },
  ];
  return <Boards sides={before ? [{ board: before, label: beforeLabel }, ...sides] : sides} />;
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

interface Column {
  readonly gears: readonly Gear[];
  readonly label: string;
  /** The teeth that differ from these are marked. */
  readonly others?: readonly Gear[];
}

/** Of a long train, the first gears that differ; or the first of all, if none does. */
export function Trains({ columns }: { columns: readonly Column[] }): JSX.Element {
  const all = [...columns[0].gears.keys()];
  const differing = all.filter((gear) =>
    columns.some(({ gears, others = gears }) => gears[gear] !== others[gear]),
  );
  const listed = all.length <= MOST_GEARS || differing.length === 0 ? all : differing;
  const more = listed.length - MOST_GEARS;
  return (
    <>
      <table
        class={columns.length > 2 ? 'trains crowded' : 'trains'}
        style={{ '--trains': columns.length, '--digits': String(all.length).length }}
      >
        <thead>
          <tr>
            <th scope="col">
              <span>{t('Gear')}</span>
            </th>
            {columns.map(({ label }) => (
              <th scope="col">{label}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {listed.slice(0, MOST_GEARS).map((gear) => (
            <tr>
              <th scope="row">{gear + 1}</th>
              {columns.map(({ gears, others = gears }) => (
                <Teeth gear={gears[gear]} other={others[gear]} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {more > 0 && (
        <p class="muted">
          {listed === all ? t('More gears: {0}', more) : t('More gears that differ: {0}', more)}
        </p>
      )}
    </>
  );
}

export function TrainsSideBySide({
  before,
  wrong,
  right,
  wrongLabel,
  rightLabel = t('By the rules'),
}: Sides<readonly Gear[]>): JSX.Element {
  const isSame = wrong.join() === right.join();
  const columns = [
    { gears: wrong, label: `${isSame ? '✓' : '✗'} ${wrongLabel}`, others: right },
    { gears: right, label: `✓ ${rightLabel}`, others: wrong },
  ];
  return <Trains columns={before ? [{ gears: before, label: t('Before the turn') }, ...columns] : columns} />;
}
