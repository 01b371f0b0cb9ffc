import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { clamp } from '../../core/arrays';
import { type Board, type Cell, tileAt } from '../../core/tiles/board';
import { lineage, winningCell } from '../../core/tiles/lineage';
import { type TilesTimeline, boardAt, lastStep } from '../../core/timeline';
import { t } from '../../core/translate';
import { IconButton } from '../buttons';
import { useWidth, useWindowHeight } from '../hooks';
import type { Playback } from '../playback';
import { BoardFigure, differences } from '../side-by-side';
import { BoardView } from './board-view';

const CELL = { smallest: 6, worthPairing: 14, worthShrinking: 21, comfortable: 40, largest: 84 };
const FRAME = 8;
/** The height of what stays in view with the board: the heading, controls and caption. */
const SURROUNDINGS = 250;
/** Between the program's own board and ours. */
const GAP = 12;
const ZOOMS = [1, 1.5, 2.25, 3];

interface Pick {
  readonly timeline: TilesTimeline;
  readonly step: number;
  readonly cell: Cell;
}

function winningPick(timeline: TilesTimeline): Pick {
  const step = lastStep(timeline);
  return { timeline, step, cell: winningCell(boardAt(timeline, step)) };
}

/** Someone else's board, which stands beside ours. */
interface Rival {
  readonly board: Board;
  readonly label: string;
  readonly differs: ReadonlySet<Cell>;
  readonly ourLabel: string;
  readonly ourDiffers?: ReadonlySet<Cell>;
}

/** A stated board keeps its place and its marks at the input too, so that a step moves nothing but tiles. */
function rivalOf(
  { timeline, cursor: { step, detour }, lead }: Playback<TilesTimeline>,
  stated?: Board,
): Rival | undefined {
  const own = lead?.boards?.[step];
  if (own) {
    const differs = differences(own, boardAt(timeline, step));
    return { board: own, label: t('Your program'), differs, ourLabel: t('By the rules') };
  }
  if (!stated || detour) return undefined;
  const differs = differences(stated, boardAt(timeline, lastStep(timeline)));
  const ours =
    step === 0 ? { ourLabel: t('Input') } : { ourLabel: `✓ ${t('Right answer')}`, ourDiffers: differs };
  return { board: stated, label: `✗ ${t('Stated')}`, differs, ...ours };
}

export function TilesStage({
  playback,
  stated,
}: {
  playback: Playback<TilesTimeline>;
  stated?: Board;
}): JSX.Element {
  const { solved, timeline, cursor, lead } = playback;
  const { step } = cursor;
  const board = boardAt(timeline, step);
  const size = board.length;
  const [frame, width] = useWidth();
  const byHeight = Math.max(CELL.worthShrinking, (useWindowHeight() - SURROUNDINGS) / size);
  const rival = rivalOf(playback, stated);
  const half = (width - GAP) / 2;
  const room = rival && half >= size * CELL.worthPairing + FRAME ? half : width;
  const fitted = clamp(Math.floor(Math.min((room - FRAME) / size, byHeight)), CELL.smallest, CELL.largest);
  const [zoom, setZoom] = useState(0);
  const canZoom = !rival && fitted < CELL.comfortable;
  // A stamp is sharp only if it repeats at a whole number of the screen's pixels.
  const cellSize = Math.floor(fitted * (canZoom ? ZOOMS[zoom] : 1) * devicePixelRatio) / devicePixelRatio;

  const [clicked, setClicked] = useState<Pick>();
  const pick = useMemo(
    () => (clicked?.timeline === timeline ? clicked : winningPick(timeline)),
    [clicked, timeline],
  );
  // Beside another board, only what differs should catch the eye; and a given move has no winning tile.
  const followsWinner = !rival && solved.kind === 'tiles';
  const pickedTile = !followsWinner && pick !== clicked ? 0 : tileAt(boardAt(timeline, pick.step), pick.cell);
  const followed = useMemo(
    () => lineage(timeline.moves, pick.step, pick.cell).map((cells) => new Set(pickedTile ? cells : [])),
    [pick, pickedTile],
  );
  const onPick = (cell: Cell): void => {
    const isPickedAgain = pick === clicked && pick.step === step && pick.cell === cell;
    setClicked(tileAt(board, cell) === 0 || isPickedAgain ? undefined : { timeline, step, cell });
  };

  const ours = (
    <div class="board-window" style={{ maxHeight: `${fitted * size + FRAME}px` }}>
      {width > 0 && (
        <BoardView
          timeline={timeline}
          cursor={cursor}
          cellSize={cellSize}
          isTight={cellSize < CELL.comfortable}
          followed={followed}
          differs={rival?.ourDiffers}
          onPick={onPick}
        />
      )}
    </div>
  );
  return (
    <div class="stage" ref={frame}>
      {rival ? (
        <div class="beside" style={{ gap: `${GAP}px` }}>
          <BoardFigure
            board={rival.board}
            label={rival.label}
            traits={{ differs: rival.differs }}
            cellSize={cellSize}
            isTight={cellSize < CELL.comfortable}
          />
          <figure>
            <figcaption>{rival.ourLabel}</figcaption>
            {ours}
          </figure>
        </div>
      ) : (
        ours
      )}
      <div class="legend">
        {pickedTile > 0 && (
          <span>
            <i class="key-followed" />
            {pick === clicked
              ? t('Makes the {0} of step {1}', pickedTile, pick.step)
              : t('Makes the {0}', pickedTile)}
          </span>
        )}
        {pickedTile === 0 && !rival && solved.kind === 'push' && solved.result.answer > 0 && (
          <span>{t('Click a tile to follow it')}</span>
        )}
        <span>
          <i class="key-merged" />
          {t('Just merged')}
        </span>
        {rival && lead && <span>{t('A board held rotated or mirrored is turned to match.')}</span>}
        {canZoom && (
          <span class="zoom">
            <IconButton
              icon="minus"
              label={t('Zoom out')}
              disabled={zoom === 0}
              onClick={() => setZoom(zoom - 1)}
            />
            <IconButton
              icon="plus"
              label={t('Zoom in')}
              disabled={zoom === ZOOMS.length - 1}
              onClick={() => setZoom(zoom + 1)}
            />
          </span>
        )}
      </div>
    </div>
  );
}
