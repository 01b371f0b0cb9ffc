import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { times } from '../../core/arrays';
import type { Cell } from '../../core/tiles/board';
import { mergedCells } from '../../core/tiles/move';
import { type TilesTimeline, boardAt } from '../../core/timeline';
import { t } from '../../core/translate';
import type { Cursor } from '../cursor';
import { Grid, gridStyle } from './grid';
import { Picture } from './picture';
import { Slide } from './slide';
import { Stamps } from './stamps';

/** Above this size a step has too many labels to lay out in one frame, so the tiles are stamped. */
const LARGEST_LAID_OUT = 12;

interface BoardViewProps {
  readonly timeline: TilesTimeline;
  readonly cursor: Cursor;
  readonly cellSize: number;
  readonly isTight: boolean;
  /** The followed cells at each step. */
  readonly followed: readonly ReadonlySet<Cell>[];
  readonly differs?: ReadonlySet<Cell>;
  readonly onPick: (cell: Cell) => void;
}

/** The SVG path data of each cell. */
function squaresOf(size: number, side: number): string[] {
  return times(
    size * size,
    (cell) => `M${(cell % size) * side} ${Math.floor(cell / size) * side}h${side}v${side}h${-side}z`,
  );
}

export function BoardView({
  timeline,
  cursor: { step, motion, serial },
  cellSize,
  isTight,
  followed,
  differs,
  onPick,
}: BoardViewProps): JSX.Element {
  const board = boardAt(timeline, step);
  const size = board.length;
  const isStamped = size > LARGEST_LAID_OUT;
  const squares = useMemo(() => squaresOf(size, cellSize), [size, cellSize]);
  const marks = {
    followed: followed[step],
    merged: step > 0 ? mergedCells(timeline.moves[step - 1]) : undefined,
  };
  const slidFrom = motion === 'back' ? step : step - 1;
  const isOpening = serial === 0 && motion !== 'jump';
  return (
    <div
      class={`board${isTight ? ' tight' : ''}${isOpening ? ' opening' : ''}`}
      style={gridStyle(cellSize, size)}
    >
      <Stamps timeline={timeline} cellSize={cellSize} />
      {isStamped && <Picture board={board} squares={squares} {...marks} />}
      <Grid
        board={board}
        cellSize={cellSize}
        label={t('Board')}
        traits={{ ...marks, differs }}
        isBlank={isStamped}
        onPick={onPick}
      />
      {motion !== 'jump' && (
        <Slide
          key={serial}
          move={timeline.moves[slidFrom]}
          isBackwards={motion === 'back'}
          cellSize={cellSize}
          followed={followed[slidFrom]}
          squares={squares}
        />
      )}
    </div>
  );
}
