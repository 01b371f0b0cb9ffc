// Holds printed boards to the rules. A board is called wrong only if nothing else explains it. From
// `2 2 4`, pushed left:
//
//     4 4 0   is right, also rotated or mirrored
//     4 0 4   may be the middle of the move
//     8 0 0   may be two moves on, with the first not printed
//     4 2 4   is wrong

import { problemOf } from '../problems/registry';
import type { PushTask, TilesTask } from '../task';
import { type Board, DIRECTIONS, transposed } from '../tiles/board';
import { symmetries } from '../tiles/generate';
import { movesUnderWay } from './half-finished';
import { KnownBoards, type Nearest, type Play, type Reach, reachOf } from './known-boards';
import { type Printed, type PrintedState, readPrintedBoards } from './read-trace';

export type Doubt = 'half-finished' | 'moves-skipped' | 'no-board' | 'cut';

/** A board that does not follow from those before it. Without a doubt, it is wrong. */
export interface OddBoard {
  readonly state: PrintedState;
  readonly doubt?: Doubt;
  readonly nearest?: Nearest;
}

export interface BoardsCheck {
  readonly printed: Printed;
  /** The first wrong board, or else the first in doubt. */
  readonly odd?: OddBoard;
  /** The first board that is right only when rotated or mirrored. */
  readonly turnedLine?: number;
}

/** Labels are a few counters: a longer line of numbers is a row. */
const LONGEST_LABEL = 4;
const LARGEST_COUNTER = 31;

function sumOf(board: Board): number {
  return board.flat().reduce((sum, tile) => sum + tile, 0);
}

function hasOnlyTiles(board: Board): boolean {
  return board.flat().every((tile) => tile === 0 || Number.isInteger(Math.log2(tile)));
}

/** Even a wrong move makes no small odd number; depths, directions and flags have them. */
function hasCounter(input: Board, board: Board): boolean {
  const isCounter = (cell: number): boolean => cell % 2 !== 0 && Math.abs(cell) <= LARGEST_COUNTER;
  return board.some((row) => row.some(isCounter)) && !input.some((row) => row.includes(1));
}

/** Moves keep the sum of the tiles, except that the middle of one may lack whole lines. */
function hasOtherTiles(input: Board, board: Board, mayLackLines: boolean): boolean {
  const lost = sumOf(input) - sumOf(board);
  const hasEmptyLine = [...board, ...transposed(board)].some((line) => line.every((tile) => tile === 0));
  return !hasOnlyTiles(board) || lost < 0 || (lost > 0 && !(mayLackLines && hasEmptyLine));
}

function checkReading(input: Board, play: Play, printed: Printed, reach: () => Reach): BoardsCheck {
  const { states } = printed;
  // Any board of such a text may have been put together from a label and rows.
  const counters = states.find(({ rows }) => hasCounter(input, rows));
  if (counters) return { printed, odd: { state: counters, doubt: 'no-board' } };

  const known = new KnownBoards(input, play.directions);
  const seen = new Set<string>();
  let odd: OddBoard | undefined;
  let turnedLine: number | undefined;
  for (const state of states) {
    const { rows, line, cuts, isGuessed } = state;
    if (seen.has(rows.join())) continue;
    seen.add(rows.join());
    const views = symmetries(rows);
    const isReached = (): boolean => views.some((view) => reach().boards.has(view.join()));
    const follows = views.some((view) => known.has(view));
    if (follows && !known.has(rows)) turnedLine ??= line;
    if (follows || (cuts > 0 && isReached())) {
      if (play.moves > 1) known.add(rows, line);
      continue;
    }

    const nearest = (): Nearest => known.nearest(rows, turnedLine !== undefined);
    const isLost = odd !== undefined || cuts > 0;
    // Once there is a doubt, all that matters of a board is whether it is clearly wrong.
    const end = odd ? undefined : known.endOfMove(views);
    const isUnderWay = (): boolean =>
      (play.moves > 1 ? [...reach().boards.values()] : [input]).some((from) =>
        views.some((view) => movesUnderWay(from, view, play.directions).length > 0),
      );
    const isImpossible = (): boolean => reach().isComplete && !isReached() && !isUnderWay();
    if (end) odd = { state, doubt: 'half-finished', nearest: end };
    else if (!hasOtherTiles(input, rows, isLost) && !isImpossible())
      odd ??= { state, doubt: 'moves-skipped', nearest: nearest() };
    else if (isGuessed) odd ??= { state, doubt: 'cut' };
    else return { printed, turnedLine, odd: { state, nearest: nearest() } };
  }
  return { printed, turnedLine, odd };
}

/** The share of a reading's states that have the input's tiles, merged or not. */
function plausibility(input: Board, { states, broken }: Printed): number {
  const whole = states.filter(({ rows }) => !hasOtherTiles(input, rows, false));
  return whole.length / Math.max(1, states.length + (broken ? 1 : 0));
}

/** Lower is better. */
function rankOf({ printed, odd }: BoardsCheck): number {
  if (printed.states.length === 0 || printed.broken || odd?.doubt === 'no-board') return 2;
  return !odd ? 0 : odd.doubt ? 1 : 2;
}

function playOf(task: TilesTask | PushTask): Play {
  if (task.kind === 'push') return { directions: [task.direction], moves: 1 };
  // A search may make one move more before it looks at its depth.
  return { directions: DIRECTIONS, moves: Math.max(task.limit, problemOf(task).moves) + 1 };
}

/** Where labels may look like rows, the reading that is kindest to the program is taken. */
export function checkBoardTrace(task: TilesTask | PushTask, text: string): BoardsCheck {
  const [input, play] = [task.board, playOf(task)];
  let found: Reach | undefined;
  const reach = (): Reach => (found ??= reachOf(input, play));
  const plain = checkReading(input, play, readPrintedBoards(text, input.length), reach);
  if (rankOf(plain) === 0 || input.length > LONGEST_LABEL) return plain;

  const labelled = (['above', 'below'] as const).map((labels) =>
    checkReading(input, play, readPrintedBoards(text, input.length, labels), reach),
  );
  return [plain, ...labelled]
    .map((check) => ({ check, rank: rankOf(check), share: plausibility(input, check.printed) }))
    .sort((a, b) => a.rank - b.rank || b.share - a.share)[0].check;
}
