import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Cell, tileAt } from '../../core/tiles/board';
import type { Move } from '../../core/tiles/move';
import { looseTile } from './tile';

interface SlideProps {
  readonly move: Move;
  readonly isBackwards: boolean;
  readonly cellSize: number;
  /** Cells of the board before the move. */
  readonly followed: ReadonlySet<Cell>;
}

/** The tiles that slide or merge, each as the cell it ends in and the cells it comes from. */
function changes({ landings }: Move): [Cell, readonly Cell[]][] {
  return [...landings]
    .filter(([to, { from }]) => from.length > 1 || from[0] !== to)
    .map(([to, { from }]) => [to, from]);
}

/** Paints cells as empty with one shape, which costs far less than restyling each of them twice. */
function Cover({ outline, cellSize }: { outline: string; cellSize: number }): JSX.Element {
  return (
    <svg class="cover">
      <pattern id="empty-cell" patternUnits="userSpaceOnUse" width={cellSize} height={cellSize}>
        <rect class="paper" width={cellSize} height={cellSize} />
        <rect class="slot" />
      </pattern>
      <path d={outline} fill="url(#empty-cell)" />
    </svg>
  );
}

function prefersStillness(): boolean {
  return (
    matchMedia('(prefers-reduced-motion: reduce)').matches ||
    document.body.classList.contains('vscode-reduce-motion')
  );
}

/**
 * Stands in for the board's tiles while they slide. The board already holds the new step, so no
 * timing can leave a stale picture. Tiles that go equally far share one animated layer.
 */
export function Slide({ move, isBackwards, cellSize, followed }: SlideProps): JSX.Element | null {
  const [isDone, setDone] = useState(prefersStillness);
  if (isDone) return null;
  const size = move.before.length;
  const across = (cells: number): number => (cells % size) * cellSize;
  const down = (cells: number): number => Math.trunc(cells / size) * cellSize;
  const layers = new Map<number, JSX.Element[]>();
  let covered = '';
  for (const [to, from] of changes(move)) {
    for (const cell of isBackwards ? from : [to])
      covered += `M${across(cell)} ${down(cell)}h${cellSize}v${cellSize}h${-cellSize}z`;
    for (const cell of from) {
      const layer = layers.get(to - cell) ?? [];
      layer.push(
        looseTile(
          tileAt(move.before, cell),
          cellSize,
          followed.has(cell) ? 'followed' : '',
          `left:${across(cell)}px;top:${down(cell)}px`,
        ),
      );
      layers.set(to - cell, layer);
    }
  }
  return (
    <div class={isBackwards ? 'slide back' : 'slide'} aria-hidden="true" onAnimationEnd={() => setDone(true)}>
      <Cover outline={covered} cellSize={cellSize} />
      {[...layers].map(([distance, tiles]) => (
        <div class="layer" style={{ transform: `translate(${across(distance)}px, ${down(distance)}px)` }}>
          {tiles}
        </div>
      ))}
    </div>
  );
}
