import type { JSX } from 'preact';
import { type Board, type Cell, tileAt } from '../../core/tiles/board';
import { type Outlines, addSquare, stampOf, stamped } from './stamps';

interface PictureProps {
  readonly board: Board;
  readonly followed: ReadonlySet<Cell>;
  readonly merged?: ReadonlySet<Cell>;
  readonly squares: readonly string[];
}

/** A board at rest as one path for each kind of tile, to lie under a blank `Grid`. */
export function Picture({ board, followed, merged, squares }: PictureProps): JSX.Element {
  const outlines: Outlines = new Map();
  squares.forEach((square, cell) =>
    addSquare(outlines, stampOf(tileAt(board, cell), followed.has(cell)), square),
  );
  merged?.forEach((cell) =>
    addSquare(outlines, followed.has(cell) ? 'followed-fold' : 'fold', squares[cell]),
  );
  return (
    <svg class="picture" aria-hidden="true">
      {stamped(outlines)}
    </svg>
  );
}
