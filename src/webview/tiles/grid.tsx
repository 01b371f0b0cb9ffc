import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { clamp } from '../../core/arrays';
import type { Board, Cell } from '../../core/tiles/board';
import { t } from '../../wording/translate';
import { keepArrowsForStepping } from '../keys';
import { tileLook } from './tile';

export type Trait = 'followed' | 'merged' | 'differs';

interface GridProps {
  readonly board: Board;
  readonly cellSize: number;
  readonly label: string;
  readonly traits: Partial<Record<Trait, ReadonlySet<Cell>>>;
  /** Makes the cells clickable, and the grid a place that arrow keys move in. */
  readonly onPick?: (cell: Cell) => void;
}

const ARROW_STEPS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

export function gridStyle(cellSize: number, size: number): Record<string, string> {
  return { '--cell': `${cellSize}px`, '--size': String(size) };
}

/** A board as a real table, so that a screen reader can read it by row and column. */
export function Grid({ board, cellSize, label, traits, onPick }: GridProps): JSX.Element {
  const size = board.length;
  const [focused, setFocused] = useState(0);
  const traitNames: Record<Trait, string> = {
    followed: t('highlighted'),
    merged: t('just merged'),
    differs: t('differs'),
  };
  const emptyName = t('empty');
  const traitSets = Object.entries(traits) as [Trait, ReadonlySet<Cell>][];

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = ARROW_STEPS[event.key];
    if (step) {
      const row = clamp(Math.floor(focused / size) + step[0], 0, size - 1);
      const column = clamp((focused % size) + step[1], 0, size - 1);
      setFocused(row * size + column);
      (event.currentTarget as HTMLTableElement).rows[row].cells[column].focus();
    } else if (event.key === 'Enter') onPick?.(focused);
    else return;
    event.preventDefault();
  };
  const onClick = ({ target }: MouseEvent): void => {
    const cell = (target as Element).closest('td');
    if (cell) onPick?.((cell.parentElement as HTMLTableRowElement).rowIndex * size + cell.cellIndex);
  };

  const drawCell = (value: number, cell: Cell): JSX.Element => {
    const look = value === 0 ? undefined : tileLook(value, cellSize);
    let classes = look?.classes ?? '';
    let name = look ? String(value) : emptyName;
    for (const [trait, cells] of traitSets) {
      if (!cells.has(cell)) continue;
      classes += ` ${trait}`;
      name += `, ${traitNames[trait]}`;
    }
    return (
      <td
        class={classes}
        aria-label={name === look?.label ? undefined : name}
        title={look ? String(value) : ''}
        tabIndex={onPick && (cell === focused ? 0 : -1)}
      >
        {look?.label ?? ''}
      </td>
    );
  };

  return (
    <table
      class="grid"
      aria-label={label}
      {...(onPick && { role: 'grid' as const, onKeyDown, onClick, onMouseDown: keepArrowsForStepping })}
    >
      <tbody>
        {board.map((row, r) => (
          <tr>{row.map((value, c) => drawCell(value, r * size + c))}</tr>
        ))}
      </tbody>
    </table>
  );
}
