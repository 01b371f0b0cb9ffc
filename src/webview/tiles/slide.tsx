import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Cell, tileAt } from '../../core/tiles/board';
import type { Move } from '../../core/tiles/move';
import { Tile } from './tile';

interface SlideProps {
  readonly move: Move;
  readonly isBackwards: boolean;
  readonly cellSize: number;
  /** Cells of the board before the move. */
  readonly followed: ReadonlySet<Cell>;
}

/**
 * Stands in for the board's tiles while they slide. The board already holds the new step, so no
 * timing can leave a stale picture. Tiles that go equally far share one animated layer.
 */
export function Slide({ move, isBackwards, cellSize, followed }: SlideProps): JSX.Element | null {
  const [isDone, setDone] = useState(
    matchMedia('(prefers-reduced-motion: reduce)').matches ||
      document.body.classList.contains('vscode-reduce-motion'),
  );
  if (isDone) return null;
  const size = move.before.length;
  const layers = new Map<number, Cell[]>();
  for (const [to, { from }] of move.landings) {
    for (const source of from) layers.set(to - source, [...(layers.get(to - source) ?? []), source]);
  }
  const offset = (cells: number): [string, string] => [
    `${(cells % size) * cellSize}px`,
    `${Math.trunc(cells / size) * cellSize}px`,
  ];
  return (
    <div class={isBackwards ? 'slide back' : 'slide'} aria-hidden="true" onAnimationEnd={() => setDone(true)}>
      {[...layers].map(([distance, cells]) => (
        <div class="layer" style={{ '--travel': `translate(${offset(distance).join()})` }}>
          {cells.map((cell) => {
            const [left, top] = offset(cell);
            return (
              <Tile
                value={tileAt(move.before, cell)}
                cellSize={cellSize}
                traits={followed.has(cell) ? 'followed' : ''}
                style={{ left, top }}
              />
            );
          })}
        </div>
      ))}
    </div>
  );
}
