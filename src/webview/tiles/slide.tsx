import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Cell, tileAt } from '../../core/tiles/board';
import type { Move } from '../../core/tiles/move';
import { type Outlines, type Stamp, addSquare, stampOf, stamped } from './stamps';

interface SlideProps {
  readonly move: Move;
  readonly isBackwards: boolean;
  readonly cellSize: number;
  /** Cells of the board before the move. */
  readonly followed: ReadonlySet<Cell>;
  readonly squares: readonly string[];
}

function drawSlide({ move, isBackwards, cellSize, followed, squares }: SlideProps): JSX.Element[] {
  const cover: Outlines = new Map();
  const layers = new Map<number, Outlines>();
  move.landings.forEach(({ from }, to) => {
    if (from.length === 1 && from[0] === to) return;
    if (!isBackwards) addSquare(cover, 0, squares[to]);
    for (const cell of from) {
      if (isBackwards) addSquare(cover, 0, squares[cell]);
      let layer = layers.get(to - cell);
      if (!layer) layers.set(to - cell, (layer = new Map<Stamp, string>()));
      addSquare(layer, stampOf(tileAt(move.before, cell), followed.has(cell)), squares[cell]);
    }
  });
  const size = move.before.length;
  const travel = (cells: number): string =>
    `translate(${(cells % size) * cellSize}px, ${Math.trunc(cells / size) * cellSize}px)`;
  return [
    <svg>{stamped(cover)}</svg>,
    ...[...layers].map(([distance, tiles]) => (
      <svg class="layer" style={{ transform: travel(distance) }}>
        {stamped(tiles)}
      </svg>
    )),
  ];
}

const REDUCED_MOTION = matchMedia('(prefers-reduced-motion: reduce)');

function prefersStillness(): boolean {
  return REDUCED_MOTION.matches || document.body.classList.contains('vscode-reduce-motion');
}

/**
 * Covers the tiles that a move changes, and slides stand-ins over them. The board already holds the
 * new step, so no timing can leave a stale picture. Tiles that go equally far share one layer.
 */
export function Slide(props: SlideProps): JSX.Element | null {
  const [isDone, setDone] = useState(prefersStillness);
  if (isDone) return null;
  return (
    <div
      class={props.isBackwards ? 'slide back' : 'slide'}
      aria-hidden="true"
      onAnimationEnd={() => setDone(true)}
    >
      {drawSlide(props)}
    </div>
  );
}
