import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { clamp } from '../../core/arrays';
import type { Board, Cell } from '../../core/tiles/board';
import { t } from '../../wording/translate';
import { keepArrowsForStepping } from '../keys';
import { tileLook } from './tile';

const TRAITS = ['followed', 'merged', 'differs'] as const;
export type Trait = (typeof TRAITS)[number];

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

function drawCell(value: number, cellSize: number, traits: readonly Trait[], tabIndex?: number): JSX.Element {
  const look = value === 0 ? undefined : tileLook(value, cellSize);
  const traitNames = { followed: t('highlighted'), merged: t('just merged'), differs: t('differs') };
  const name = [look ? value : t('empty'), ...traits.map((trait) => traitNames[trait])].join(', ');
  return (
    <td
      class={[look?.classes, ...traits].join(' ')}
      aria-label={name === look?.label ? undefined : name}
      title={look ? String(value) : ''}
      tabIndex={tabIndex}
    >
      {look?.label ?? ''}
    </td>
  );
}

/** A board as a real table, so that a screen reader can read it by row and column. */
export function Grid({ board, cellSize, label, traits, onPick }: GridProps): JSX.Element {
  const size = board.length;
  const [focused, setFocused] = useState(0);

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

  // Preact passes over an element that it drew last time, so cells that look alike share one.
  const drawn = useMemo(() => new Map<string, JSX.Element>(), [cellSize]);
  const cellAt = (value: number, cell: Cell): JSX.Element => {
    const own = TRAITS.filter((trait) => traits[trait]?.has(cell));
    const tabIndex = onPick && (cell === focused ? 0 : -1);
    const key = `${value} ${tabIndex} ${own.join()}`;
    const element = drawn.get(key) ?? drawCell(value, cellSize, own, tabIndex);
    drawn.set(key, element);
    return element;
  };

  return (
    <table
      class="grid"
      aria-label={label}
      {...(onPick && { role: 'grid' as const, onKeyDown, onClick, onMouseDown: keepArrowsForStepping })}
    >
      <tbody>
        {board.map((row, r) => (
          <tr>{row.map((value, c) => cellAt(value, r * size + c))}</tr>
        ))}
      </tbody>
    </table>
  );
}
