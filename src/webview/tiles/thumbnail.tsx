import type { JSX } from 'preact';
import type { Board } from '../../core/tiles/board';
import { tileColour } from './tile';

/** A board as a mosaic of its tiles' colours. */
export function Thumbnail({ board }: { board: Board }): JSX.Element {
  return (
    <svg class="thumbnail" viewBox={`0 0 ${board.length} ${board.length}`} aria-hidden="true">
      {board.flatMap((row, y) =>
        row.map((tile, x) => (
          <rect
            class={tile ? tileColour(tile) : undefined}
            x={x + 0.06}
            y={y + 0.06}
            width={0.88}
            height={0.88}
            rx={0.18}
          />
        )),
      )}
    </svg>
  );
}
