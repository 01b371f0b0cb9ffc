// One move: the wrong engines. A whole board is the answer, so they can be told apart direction by direction.

import { times } from '../../../core/arrays';
import type { PushProblem } from '../../../core/problems/one-move';
import type { PushPuzzle } from '../../../core/puzzle';
import { type Board, DIRECTIONS, type Direction, isToEnd } from '../../../core/tiles/board';
import { symmetries } from '../../../core/tiles/generate';
import { move, pushLine } from '../../../core/tiles/move';
import type { MistakeId } from '../../../shared/diagnosis';
import type { Model } from '../../checking/model';
import type { LineRule } from '../tiles/graph';
import { mapTiles } from '../tiles/reductions';
import { WRONG_RULES, onlyIn } from '../tiles/wrong-rules';
import { boardOfLines, linesOf, rightBoard } from './lines';

const LARGEST_INT = 2 ** 31 - 1;
const TURNS = 8;

/** Every choice of directions but none. */
const SOME_DIRECTIONS = times(2 ** DIRECTIONS.length - 1, (index) =>
  DIRECTIONS.filter((_, bit) => (index + 1) & (1 << bit)),
);

/** Its departure is the one move that there is. */
function moveModel(mistake: MistakeId, predict: (puzzle: PushPuzzle) => Board): Model<PushPuzzle> {
  return {
    mistake,
    predict,
    departure: (puzzle) => ({
      kind: 'move',
      moves: [puzzle.direction],
      before: puzzle.board,
      wrong: predict(puzzle),
      right: rightBoard(puzzle),
    }),
  };
}

const gapAfterMerge: LineRule = (line) =>
  pushLine(line).flatMap(({ value, from }) => (from.length > 1 ? [value, 0] : [value]));

function ruleModels(): Model<PushPuzzle>[] {
  const rules = [...WRONG_RULES, { mistake: 'gap-after-merge', rule: gapAfterMerge } as const];
  return rules.flatMap(({ mistake, rule }) =>
    SOME_DIRECTIONS.map((directions) =>
      moveModel(mistake, (puzzle) => {
        const lines = linesOf(puzzle).map((line) => onlyIn(directions, rule)(line, puzzle.direction));
        return boardOfLines(lines.length, puzzle.direction, lines);
      }),
    ),
  );
}

/** Every way to take each direction for some direction, but the right one. */
function directionModels(): Model<PushPuzzle>[] {
  const { length } = DIRECTIONS;
  return times(length ** length, (code) =>
    times(length, (place) => DIRECTIONS[Math.floor(code / length ** place) % length]),
  )
    .filter((taken) => taken.join() !== DIRECTIONS.join())
    .map((taken) =>
      moveModel(
        'directions-mixed-up',
        ({ board, direction }) => move(board, taken[DIRECTIONS.indexOf(direction)]).after,
      ),
    );
}

function turnedLeft(board: Board, quarters: number): Board {
  if (quarters === 0) return board;
  const turned = board.map((_, r) => board.map((row) => row[board.length - 1 - r]));
  return turnedLeft(turned, quarters - 1);
}

function turnedModels(): Model<PushPuzzle>[] {
  // A quarter turn to the left takes each of these to the one before it.
  const around: readonly Direction[] = ['L', 'U', 'R', 'D'];
  const turns: ((board: Board, direction: Direction) => Board)[] = [
    ...times(TURNS - 1, (index) => index + 1).flatMap((turn) =>
      SOME_DIRECTIONS.map(
        (directions) => (board: Board, direction: Direction) =>
          directions.includes(direction) ? symmetries(board)[turn] : board,
      ),
    ),
    // The lines are reversed to be pushed, and not reversed again.
    ...[true, false].map((toEnd) => (board: Board, direction: Direction) => {
      if (isToEnd(direction) !== toEnd) return board;
      const lines = linesOf({ kind: 'push', board, direction }).map((line) => line.reverse());
      return boardOfLines(board.length, direction, lines);
    }),
    // It is rotated so that every move goes one way, and not rotated back.
    ...around.map(
      (_, way) => (board: Board, direction: Direction) =>
        turnedLeft(board, (around.indexOf(direction) + way) % around.length),
    ),
  ];
  return turns.map((turn) => ({
    mistake: 'board-left-turned',
    predict: (puzzle) => turn(rightBoard(puzzle), puzzle.direction),
  }));
}

const OVERFLOW: Model<PushPuzzle> = {
  mistake: 'tile-overflow',
  predict: (puzzle) => mapTiles(rightBoard(puzzle), (tile) => tile | 0),
};

export function pushModels({ largestTile }: PushProblem): Model<PushPuzzle>[] {
  const canOverflow = 2 * largestTile > LARGEST_INT;
  return [...ruleModels(), ...directionModels(), ...turnedModels(), ...(canOverflow ? [OVERFLOW] : [])];
}
