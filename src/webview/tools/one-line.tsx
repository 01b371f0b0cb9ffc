import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { clamp, times } from '../../core/arrays';
import { DIRECTIONS, type Direction, isToEnd, isVertical, lineCells, tileAt } from '../../core/tiles/board';
import { pushLine } from '../../core/tiles/move';
import { type TilesTimeline, boardAt } from '../../core/timeline';
import { t } from '../../core/translate';
import { ARROWS, directionName } from '../../shared/wording/names';
import { useWidth } from '../hooks';
import type { Playback } from '../playback';
import { gridStyle } from '../tiles/grid';
import { tileLook } from '../tiles/tile';

/** The walls at both ends of a strip. */
const WALLS = 6;
const CELL = { smallest: 21, largest: 44 };

interface Stage {
  readonly title: string;
  /** From the wall outwards. A group of two is a pair. */
  readonly groups: readonly (readonly number[])[];
  readonly merged?: readonly boolean[];
}

function stagesOf(line: readonly number[]): Stage[] {
  const landings = pushLine(line);
  return [
    { title: t('Before'), groups: line.map((tile) => [tile]) },
    { title: t('1. Close the gaps'), groups: line.filter(Boolean).map((tile) => [tile]) },
    {
      title: t('2. Pair equal tiles, starting from the wall'),
      groups: landings.map(({ from }) => from.map((place) => line[place])),
    },
    {
      title: t('3. Merge each pair, once'),
      groups: landings.map(({ value }) => [value]),
      merged: landings.map(({ from }) => from.length > 1),
    },
  ];
}

function Tile({
  value,
  cellSize,
  isMerged,
}: {
  value: number;
  cellSize: number;
  isMerged?: boolean;
}): JSX.Element {
  const { label, classes } = tileLook(value, cellSize);
  return <span class={`tile ${classes} ${isMerged ? 'merged' : ''}`}>{label}</span>;
}

function StageView({
  stage,
  size,
  cellSize,
  isReversed,
}: {
  stage: Stage;
  size: number;
  cellSize: number;
  isReversed: boolean;
}): JSX.Element {
  const description = stage.groups.map((group) => group.join(' + ')).join(', ');
  return (
    <figure>
      <figcaption>{stage.title}</figcaption>
      <div
        class={`strip tight ${isReversed ? 'reversed' : ''}`}
        style={gridStyle(cellSize, size)}
        role="img"
        aria-label={t('From the wall: {0}', description || t('empty'))}
      >
        {stage.groups.map((group, index) => (
          <span class={group.length > 1 ? 'group pair' : 'group'}>
            {group.map((value) => (
              <span class="place" title={String(value)}>
                {value > 0 && <Tile value={value} cellSize={cellSize} isMerged={stage.merged?.[index]} />}
              </span>
            ))}
          </span>
        ))}
      </div>
    </figure>
  );
}

/** One row or column of the move that led to this step (at the input: of the first move). */
export function OneLine({
  playback: { timeline, cursor },
}: {
  playback: Playback<TilesTimeline>;
}): JSX.Element {
  const from = Math.max(0, cursor.step - 1);
  const board = boardAt(timeline, from);
  const size = board.length;
  const [chosen, choose] = useState<{ from: number; direction: Direction }>();
  const direction = chosen?.from === from ? chosen.direction : (timeline.moves.at(from)?.direction ?? 'L');
  const lines = times(size, (line) => lineCells(size, direction, line).map((cell) => tileAt(board, cell)));
  const merges = lines.map((line) => line.filter(Boolean).length - pushLine(line).length);
  const [picked, pick] = useState<number>();
  const line = picked ?? merges.indexOf(Math.max(...merges));
  const [frame, width] = useWidth();
  const cellSize = clamp(Math.floor((width - WALLS) / size), CELL.smallest, CELL.largest);
  const scrolls = cellSize * size + WALLS > width;
  const isReversed = isToEnd(direction);
  // A line that is too long for the panel is shown from its wall.
  useLayoutEffect(() => frame.current?.scrollTo(isReversed ? cellSize * size : 0, 0), [isReversed, width]);
  return (
    <div class="stack">
      <div class="row">
        <select
          aria-label={t('Row or column')}
          value={line}
          onChange={(event) => pick(Number(event.currentTarget.value))}
        >
          {times(size, (index) => (
            <option value={index}>
              {isVertical(direction) ? t('Column {0}', index + 1) : t('Row {0}', index + 1)}
            </option>
          ))}
        </select>
        <div class="segments" role="group" aria-label={t('Direction')}>
          {DIRECTIONS.map((option) => (
            <button
              aria-label={directionName(option)}
              aria-pressed={option === direction}
              onClick={() => choose({ from, direction: option })}
            >
              {ARROWS[option]}
            </button>
          ))}
        </div>
        <span class="muted">
          {t('from step {0}', from)}
          {isVertical(direction) && `; ${t('its top is on the left')}`}
        </span>
      </div>
      <div
        class="stack line-stages"
        role="group"
        aria-label={t('One line')}
        ref={frame}
        {...(scrolls && { tabIndex: 0, 'data-keeps-arrows': true })}
      >
        {stagesOf(lines[line]).map((stage) => (
          <StageView stage={stage} size={size} cellSize={cellSize} isReversed={isReversed} />
        ))}
      </div>
    </div>
  );
}
