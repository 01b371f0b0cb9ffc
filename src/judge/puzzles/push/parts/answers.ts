// What a program's answers alone show of its reading and its printing, in any language.

import { sameAnswer } from '../../../../core/answer';
import { times } from '../../../../core/arrays';
import type { PushProblem } from '../../../../core/problems/one-move';
import type { PushPuzzle } from '../../../../core/puzzle';
import { type Board, DIRECTIONS } from '../../../../core/tiles/board';
import { symmetries } from '../../../../core/tiles/generate';
import type { Trial } from '../../../../shared/report';
import type { Inspection } from '../../../checking/inspection';
import { linesOf, puzzleOfLines, rightBoard } from '../lines';

/** On a smaller board, a move that misses one row may move nothing. Every problem allows this size. */
const LEAST_LOOSE_SIZE = 4;

/** Tiles that look the same in no rotation or reflection, and of which no two neighbours are equal. */
function varied(line: number, place: number): number {
  return 2 << ((3 * line + place) % 10);
}

/** No move changes it. */
function stuckBoard(size: number): Board {
  return times(size, (row) => times(size, (column) => varied(row, column)));
}

/** The case with its empty lines filled. A shrunk board is too plain to be told from another. */
export function enriched(puzzle: PushPuzzle): PushPuzzle {
  const lines = linesOf(puzzle).map((line, index) =>
    line.some(Boolean) ? line : line.map((_, place) => varied(index, place)),
  );
  return puzzleOfLines(lines.length, puzzle.direction, lines);
}

/** A case that each direction takes to another board. */
export function looseCase({ board, direction }: PushPuzzle): PushPuzzle {
  const size = Math.max(board.length, LEAST_LOOSE_SIZE);
  const cell = (row: number, column: number): number => ((row + 2 * column) % 3 ? varied(row, column) : 0);
  return { kind: 'push', board: times(size, (row) => times(size, (column) => cell(row, column))), direction };
}

export function inEveryDirection(board: Board): PushPuzzle[] {
  return DIRECTIONS.map((direction) => ({ kind: 'push', board, direction }));
}

/** What it printed, if that is a board of the right size. */
export function printedBoard({ verdict, ownBoard }: Trial, puzzle: PushPuzzle): Board | undefined {
  if (verdict === 'accepted') return rightBoard(puzzle);
  const { length } = puzzle.board;
  return ownBoard?.length === length && ownBoard.every((row) => row.length === length) ? ownBoard : undefined;
}

function isTurnOf(a: Board, b: Board): boolean {
  return symmetries(a).some((turned) => sameAnswer(turned, b));
}

export interface Answers {
  /** A board that cannot move comes back as it went in, in some direction. */
  readonly echoes: boolean;
  /** It answers the counterexample's board rightly in another direction. */
  readonly readsBoard: boolean;
  /** It prints the right board when that is the answer to another case. */
  readonly printsAnswer: boolean;
  /** Where it is wrong, it prints the right board rotated or mirrored. */
  readonly isOnlyTurned: boolean;
}

export async function questionAnswers(
  problem: PushProblem,
  inspection: Inspection<PushPuzzle>,
): Promise<Answers> {
  const { puzzle } = inspection;
  const passesAny = async (puzzles: readonly PushPuzzle[]): Promise<boolean> => {
    const replies = await inspection.ask(puzzles.filter((each) => problem.allows(each)));
    return replies.some(({ trial }) => trial.verdict === 'accepted');
  };
  const printedFor = async (each: PushPuzzle): Promise<Board | undefined> =>
    printedBoard((await inspection.ask([each]))[0].trial, each);

  const right = rightBoard(puzzle);
  const [loose, rich] = [looseCase(puzzle), enriched(puzzle)];
  const [ownLoose, ownRich] = [await printedFor(loose), await printedFor(rich)];
  const isTurned = (own: Board | undefined, each: PushPuzzle): boolean =>
    own !== undefined && isTurnOf(own, rightBoard(each));
  return {
    echoes: await passesAny(inEveryDirection(stuckBoard(right.length))),
    readsBoard: await passesAny(inEveryDirection(puzzle.board)),
    printsAnswer: await passesAny(
      inEveryDirection(right).filter((each) => sameAnswer(rightBoard(each), right)),
    ),
    isOnlyTurned:
      isTurned(ownLoose, loose) && isTurned(ownRich, rich) && !sameAnswer(ownLoose ?? [], rightBoard(loose)),
  };
}
