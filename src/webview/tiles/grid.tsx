import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { clamp, times } from '../../core/arrays';
import type { Board, Cell } from '../../core/tiles/board';
import { keepArrowsForStepping } from '../keys';
import { type Traits, useCells } from './use-cells';

interface GridProps {
  readonly board: Board;
  readonly cellSize: number;
  readonly label: string;
  readonly traits: Traits;
  /** Leaves the drawing to a picture underneath. The cells keep their names. */
  readonly isBlank?: boolean;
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

/** With a `tabStop`, every cell can take the focus. */
function emptyBody(size: number, tabStop?: Cell): JSX.Element {
  const tabIndex = (cell: Cell): number | undefined =>
    tabStop === undefined ? undefined : cell === tabStop ? 0 : -1;
  return (
    <tbody>
      {times(size, (r) => (
        <tr>
          {times(size, (c) => (
            <td tabIndex={tabIndex(r * size + c)} />
          ))}
        </tr>
      ))}
    </tbody>
  );
}

/** A board as a real table, so that a screen reader can read it by row and column. */
export function Grid({ board, cellSize, label, traits, isBlank = false, onPick }: GridProps): JSX.Element {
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

  const table = useCells(board, traits, cellSize, isBlank);
  const body = useMemo(() => emptyBody(size, onPick && focused), [size, focused]);

  return (
    <table
      ref={table}
      class={isBlank ? 'grid blank' : 'grid'}
      aria-label={label}
      {...(onPick && { role: 'grid' as const, onKeyDown, onClick, onMouseDown: keepArrowsForStepping })}
    >
      {body}
    </table>
  );
}
