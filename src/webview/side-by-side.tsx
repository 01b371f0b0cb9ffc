// A wrong and a right state beside each other, with the cells or teeth that differ marked.

import type { JSX } from 'preact';
import { clamp, times } from '../core/arrays';
import { type Gear, TEETH, poleOf, toothOf } from '../core/gears/train';
import type { Board, Cell } from '../core/tiles/board';
import { winningCell } from '../core/tiles/lineage';
import { t } from '../core/translate';
import { type Block, type Side, type Train, gearsToShow } from '../shared/sections/blocks';
import { useWidth } from './hooks';
import { Grid, gridStyle } from './tiles/grid';
import { tileLook } from './tiles/tile';
import type { Traits } from './tiles/use-cells';

const CELL = { smallest: 6, worthWrapping: 18, legible: 24, largest: 44 };
/** What each board takes besides its cells: its frame, and its share of the gaps. */
const GUTTER = 18;
/** The room that a caption takes, however small its board. */
const CAPTION = 100;

function labelOf({ label, tone }: Side<unknown>): string {
  return tone ? `${tone === 'right' ? '✓' : '✗'} ${label}` : label;
}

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
  onPick,
}: {
  board: Board;
  label: string;
  traits?: Traits;
  cellSize: number;
  isTight: boolean;
  onPick?: (cell: Cell) => void;
}): JSX.Element {
  return (
    <figure>
      <figcaption>{label}</figcaption>
      <div class={isTight ? 'board tight' : 'board'} style={gridStyle(cellSize, board.length)}>
        <Grid board={board} cellSize={cellSize} label={label} traits={traits} onPick={onPick} />
      </div>
    </figure>
  );
}

/** A board of a program that is being stepped through has more to it. */
interface BoardSide extends Side<Board> {
  readonly written?: ReadonlySet<Cell>;
  readonly onPick?: (cell: Cell) => void;
}

/** Of three that are too many for a row, the last two stay together. */
export function Boards({
  sides,
  marksLargest,
}: {
  sides: readonly BoardSide[];
  marksLargest?: boolean;
}): JSX.Element {
  const [frame, width] = useWidth();
  const cellIn = (count: number): number => Math.floor((width / count - GUTTER) / sides[0].state.length);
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
        <BoardFigure
          board={side.state}
          label={labelOf(side)}
          traits={{
            differs: side.other && differences(side.state, side.other),
            written: side.written,
            followed: marksLargest ? new Set([winningCell(side.state)]) : undefined,
          }}
          cellSize={cellSize}
          isTight
          onPick={side.onPick}
        />
      ))}
    </div>
  );
}

/** One row or column of a board, at each side. */
export function Lines({ sides, isColumn }: Block<'line'>): JSX.Element {
  const [frame, width] = useWidth();
  const { length } = sides[0].state;
  const cellSize = clamp(Math.floor((width - GUTTER) / length), CELL.smallest, CELL.legible + 8);
  const isCrowded = width < sides.length * Math.max(CAPTION, isColumn ? 0 : length * cellSize + GUTTER);
  const cellsOf = ({ state, other = state }: Side<readonly number[]>): JSX.Element[] =>
    state.map((value, at) => {
      const look = value === 0 ? undefined : tileLook(value, cellSize);
      const classes = [look && `tile ${look.classes}`, value !== other[at] && 'differs'];
      return <td class={classes.filter(Boolean).join(' ')}>{look?.label}</td>;
    });
  return (
    <div class={isCrowded ? 'sides crowded' : 'sides'} ref={frame}>
      {sides.map((side) => (
        <figure>
          <figcaption>{labelOf(side)}</figcaption>
          <div class="board tight" style={gridStyle(cellSize, length)}>
            <table class="grid" style={{ [isColumn ? 'width' : 'height']: 'var(--cell)' }}>
              <tbody>
                {isColumn ? cellsOf(side).map((cell) => <tr>{cell}</tr>) : <tr>{cellsOf(side)}</tr>}
              </tbody>
            </table>
          </div>
        </figure>
      ))}
    </div>
  );
}

/** A program's own train may lack a gear. */
function Teeth({ gear, other }: { gear?: Gear; other?: Gear }): JSX.Element {
  if (gear === undefined) return <td />;
  return (
    <td class="teeth">
      {times(TEETH, (tooth) => {
        const Tag = other !== undefined && toothOf(gear, tooth) === toothOf(other, tooth) ? 'span' : 'mark';
        return <Tag class={`pole-${poleOf(gear, tooth)}`}>{toothOf(gear, tooth)}</Tag>;
      })}
    </td>
  );
}

export function Trains({ sides }: { sides: readonly Side<Train>[] }): JSX.Element {
  const { gears, rest } = gearsToShow(sides);
  return (
    <>
      <table
        class={sides.length > 2 ? 'trains crowded' : 'trains'}
        style={{ '--trains': sides.length, '--digits': String(sides[0].state.length).length }}
      >
        <thead>
          <tr>
            <th scope="col">
              <span>{t('Gear')}</span>
            </th>
            {sides.map((side) => (
              <th scope="col">{labelOf(side)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {gears.map((gear) => (
            <tr>
              <th scope="row">{gear + 1}</th>
              {sides.map(({ state, other = state }) => (
                <Teeth gear={state.at(gear)} other={other.at(gear)} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rest && <p class="muted">{rest}</p>}
    </>
  );
}
