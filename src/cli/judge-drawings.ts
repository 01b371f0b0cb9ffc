// Boards and gears in plain text, with what differs in brackets:
//
//     Before    Your program    By the rules
//      2  2      [2][2]          [4][0]
//      0  4       4  0            4  0

import { times } from '../core/arrays';
import { TEETH, toothOf } from '../core/gears/train';
import type { Board } from '../core/tiles/board';
import { t } from '../core/translate';
import { type Side, type Train, gearsToShow } from '../shared/sections/blocks';
import { padEnd, widthOf } from './width';

/** A title, and the lines under it. */
type Column = readonly string[];

const GAP = '    ';
const MOST_COLUMNS = 100;

function widest(lines: readonly string[]): number {
  return Math.max(...lines.map(widthOf));
}

function beside(columns: readonly Column[]): string[] {
  const widths = columns.map(widest);
  return times(Math.max(...columns.map((column) => column.length)), (row) =>
    columns
      .map((column, index) => padEnd(column.at(row) ?? '', widths[index]))
      .join(GAP)
      .trimEnd(),
  );
}

/** A program's own rows may be of any length, so `other` may lack a cell. */
function column(title: string, rows: Board, other: Board = rows): Column {
  const width = widest(rows.flat().map(String)) + 2;
  const cell = (value: number, r: number, c: number): string =>
    (value === other.at(r)?.at(c) ? ` ${value} ` : `[${value}]`).padStart(width);
  return [title, ...rows.map((row, r) => row.map((value, c) => cell(value, r, c)).join(''))];
}

/** Side by side, unless a terminal would wrap them. */
export function drawBoards(sides: readonly Side<Board>[]): string[] {
  const columns = sides.map(({ label, state, other }) => column(label, state, other));
  const lines = beside(columns);
  return widest(lines) <= MOST_COLUMNS ? lines : columns.flatMap((each) => ['', ...beside([each])]).slice(1);
}

export function drawGears(sides: readonly Side<Train>[]): string[] {
  const { gears, rest } = gearsToShow(sides);
  const teeth = (train: Train): Board =>
    gears.map((gear) => (gear < train.length ? times(TEETH, (tooth) => toothOf(train[gear], tooth)) : []));
  const lines = beside([
    [t('Gear'), ...gears.map((gear) => String(gear + 1))],
    ...sides.map(({ label, state, other = state }) => column(label, teeth(state), teeth(other))),
  ]);
  return rest ? [...lines, rest] : lines;
}

/** Each column is set to the right. */
export function drawTable(rows: readonly (readonly string[])[]): string[] {
  const columns = rows[0].map((_, index) => rows.map((row) => row[index]));
  return beside(
    columns.map((cells) => cells.map((text) => padEnd('', widest(cells) - widthOf(text)) + text)),
  );
}
