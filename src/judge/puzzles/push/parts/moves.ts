// The check of each direction, from the boards that a program prints, and the smallest example of a wrong move.

import { sameAnswer } from '../../../../core/answer';
import { times } from '../../../../core/arrays';
import type { PushProblem } from '../../../../core/problems/one-move';
import type { PushPuzzle } from '../../../../core/puzzle';
import { Random } from '../../../../core/random';
import type { Board, Direction } from '../../../../core/tiles/board';
import type { Check, Evidence } from '../../../../shared/where';
import { type Line, linesOf, puzzleOfLines, rightBoard } from '../lines';

/** Four cells hold two pairs, or a pair across a gap beside another tile. Every problem allows this size. */
const SHORT_LINE = 4;
const TILES = [0, 2, 4];
/** Of the wrong lines, so many are tried alone. A fault that needs a second line shows in none. */
const MOST_LINES_ALONE = 4;

/** The boards that the program makes. Nothing for a run that gives none. */
export type Play = (puzzles: readonly PushPuzzle[]) => Promise<(Board | undefined)[]>;

export interface Move {
  readonly puzzle: PushPuzzle;
  readonly own: Board;
}

export interface MoveCheck {
  readonly direction: Direction;
  readonly state: Check['state'];
  readonly wrong: readonly Move[];
}

/** Every line of `TILES` whose first tile is the smaller, and one whose merge makes a new pair. */
const SHORT_LINES: readonly Line[] = [
  ...times(TILES.length ** SHORT_LINE, (code) =>
    times(SHORT_LINE, (place) => TILES[Math.floor(code / TILES.length ** place) % TILES.length]),
  ).filter((line) => line.find(Boolean) === TILES[1]),
  [4, 2, 2, 0],
  [2, 2, 4, 8],
  [8, 4, 2, 2],
  [2, 4, 8, 16],
];

export function shortProbes({ batch, size: fixed }: PushProblem, direction: Direction): PushPuzzle[] {
  const size = batch ? SHORT_LINE : fixed;
  const random = new Random(1);
  const count = Math.ceil(SHORT_LINES.length / size);
  // A longer line goes on with other short ones.
  const lineAt = (index: number): Line =>
    times(size / SHORT_LINE, (part) =>
      part ? random.pick(SHORT_LINES) : SHORT_LINES[index % SHORT_LINES.length],
    ).flat();
  return times(count, (board) =>
    puzzleOfLines(
      size,
      direction,
      times(size, (line) => lineAt(board + line * count)),
    ),
  );
}

/** The same lines, pushed another way. */
export function turnedTo(direction: Direction, puzzle: PushPuzzle): PushPuzzle {
  return puzzleOfLines(puzzle.board.length, direction, linesOf(puzzle));
}

export const isRight = (puzzle: PushPuzzle, own?: Board): boolean =>
  !!own && sameAnswer(own, rightBoard(puzzle));

export async function checkMove(play: Play, probes: readonly PushPuzzle[]): Promise<MoveCheck> {
  const boards = await play(probes);
  const wrong = boards.flatMap((own, at) =>
    own && !isRight(probes[at], own) ? { puzzle: probes[at], own } : [],
  );
  const state = wrong.length > 0 ? 'wrong' : boards.includes(undefined) ? 'unsettled' : 'right';
  return { direction: probes[0].direction, state, wrong };
}

const tilesIn = (line: Line): number => line.filter(Boolean).length;

/** Each wrong line by itself, where it was. Those with the fewest tiles come first. */
function wrongLinesAlone({ puzzle, own }: Move): PushPuzzle[] {
  const [before, made, right] = [puzzle.board, own, rightBoard(puzzle)].map((board) =>
    linesOf({ ...puzzle, board }),
  );
  return before.flatMap((line, kept) =>
    tilesIn(line) === 0 || made[kept].join() === right[kept].join()
      ? []
      : puzzleOfLines(
          before.length,
          puzzle.direction,
          before.map((_, index) => (index === kept ? line : [])),
        ),
  );
}

/** Nothing if it has tiles, or makes some, outside one row or column. */
function rowOf({ puzzle, own }: Move): Evidence | undefined {
  const { direction } = puzzle;
  const fromCorner = direction === 'L' || direction === 'R' ? 'L' : 'U';
  const all = [puzzle.board, own, rightBoard(puzzle)].map((board) =>
    linesOf({ ...puzzle, board, direction: fromCorner }),
  );
  const used = [...puzzle.board.keys()].filter((index) => all.some((lines) => tilesIn(lines[index]) > 0));
  if (used.length !== 1) return undefined;
  const [before, made, right] = all.map((lines) => lines[used[0]]);
  return { kind: 'wrong-row', direction, before, own: made, right };
}

export function evidenceOf(move: Move, isCounterexample: boolean): Evidence {
  const { puzzle, own } = move;
  return (
    rowOf(move) ?? {
      kind: 'wrong-move',
      before: puzzle.board,
      own,
      right: rightBoard(puzzle),
      direction: puzzle.direction,
      isDirectionSure: true,
      isTurned: false,
      hasHoles: false,
      path: isCounterexample ? [] : undefined,
    }
  );
}

/** The first of `wrong` if it is one row already, or if no row is wrong by itself. */
export async function smallestMove(play: Play, wrong: readonly Move[]): Promise<Move> {
  if (rowOf(wrong[0])) return wrong[0];
  const alone = wrong
    .flatMap(wrongLinesAlone)
    .sort((a, b) => tilesIn(a.board.flat()) - tilesIn(b.board.flat()))
    .slice(0, MOST_LINES_ALONE);
  const found = alone.length > 0 ? (await checkMove(play, alone)).wrong : [];
  return found.find(rowOf) ?? wrong[0];
}
