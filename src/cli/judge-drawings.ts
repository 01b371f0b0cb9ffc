// Boards and gears in plain text, with what differs in brackets:
//
//     Before    Your program    By the rules
//      2  2      [2][2]          [4][0]
//      0  4       4  0            4  0

import { times } from '../core/arrays';
import { type Gear, TEETH, toothOf } from '../core/gears/train';
import type { Board } from '../core/tiles/board';
import { t } from '../core/translate';
import type { Evidence } from '../shared/where';
import { padEnd, widthOf } from './width';

/** A title, and the lines under it. */
type Column = readonly string[];

const GAP = '    ';
const MOST_COLUMNS = 100;
const MOST_GEARS = 8;

const ownTitle = (): string => t('Your program');
const rulesTitle = (): string => t('By the rules');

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
function boards(...columns: Column[]): string[] {
  const lines = beside(columns);
  return widest(lines) <= MOST_COLUMNS ? lines : columns.flatMap((each) => ['', ...beside([each])]).slice(1);
}

/** Of a long train, only the first gears that differ from `right`, or the first gears if there is none. */
function trains(
  titled: { own: readonly Gear[]; right?: readonly Gear[]; before?: readonly Gear[] },
  rightTitle = rulesTitle(),
): string[] {
  const { own, right, before } = titled;
  const count = (right ?? own).length;
  const worthShowing = times(count, (gear) => gear).filter(
    (gear) => count <= MOST_GEARS || own[gear] !== right?.[gear],
  );
  const shown = worthShowing.slice(0, MOST_GEARS);
  const teeth = (train: readonly Gear[]): Board =>
    shown.map((gear) => (gear < train.length ? times(TEETH, (tooth) => toothOf(train[gear], tooth)) : []));
  const rest = worthShowing.length - shown.length;
  return [
    ...beside([
      [t('Gear'), ...shown.map((gear) => String(gear + 1))],
      ...(before ? [column(t('Before the turn'), teeth(before))] : []),
      column(ownTitle(), teeth(own), teeth(right ?? own)),
      ...(right ? [column(rightTitle, teeth(right), teeth(own))] : []),
    ]),
    ...(rest > 0 ? [right ? t('More gears that differ: {0}', rest) : t('More gears: {0}', rest)] : []),
  ];
}

/** The board that a program printed, beside the right one. */
export function drawBoards(own: Board, right: Board): string[] {
  return boards(column(ownTitle(), own, right), column(rulesTitle(), right, own));
}

export function drawEvidence(evidence: Evidence): string[] {
  switch (evidence.kind) {
    case 'wrong-move': {
      const { before, own, right } = evidence;
      return boards(
        column(t('Before'), before),
        column(ownTitle(), own, right),
        column(rulesTitle(), right, own),
      );
    }
    case 'damaged-start': {
      const { own, right, after } = evidence;
      return boards(
        column(t('Should start from'), right, own),
        ...(own ? [column(t('Starts from'), own, right)] : []),
        column(t('Then makes'), after),
      );
    }
    case 'too-deep':
    case 'misscored-board':
      return boards(column(ownTitle(), evidence.own));
    case 'misread-board':
      return boards(
        column(ownTitle(), evidence.own, evidence.right),
        column(t('Input'), evidence.right, evidence.own),
      );
    case 'one-sided':
      return boards(column(t('Answered rightly'), evidence.passing));
    case 'wrong-turn':
    case 'misscored-train':
      return trains(evidence);
    case 'misread-train':
      return trains(evidence, t('Input'));
    case 'lost-line':
    case 'gears-differ':
      return [];
  }
}
