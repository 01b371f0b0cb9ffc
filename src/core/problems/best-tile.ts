// 2048 as a search: the largest tile within a number of moves.

import { LIMITS, isCellValue } from '../limits';
import type { TilesPuzzle } from '../puzzle';
import { boardOf, largestTile, writeRows } from '../tiles/board';
import { t } from '../translate';
import { type Problem, oneAnswerALine, writeLines } from './problem';

export interface TilesProblem extends Problem<TilesPuzzle> {
  readonly moves: number;
  /** Its title where the puzzle goes without saying. */
  shortTitle(): string;
}

export const LEGAL_BOARD = { size: 20, smallestTile: 2, largestTile: 1024 } as const;

export function isLegalCell(cell: number): boolean {
  return (
    cell === 0 || (cell >= LEGAL_BOARD.smallestTile && cell <= LEGAL_BOARD.largestTile && isCellValue(cell))
  );
}

function write([{ board }]: readonly TilesPuzzle[]): string {
  return writeLines([board.length, ...writeRows(board)]);
}

function parse(input: string): TilesPuzzle[] | undefined {
  const [size, ...cells] = input.trim().split(/\s/).map(Number);
  const isBoard = size >= 1 && size <= LIMITS.boardSize && cells.length === size * size;
  if (!isBoard || !cells.every(isCellValue)) return undefined;
  const cases: TilesPuzzle[] = [{ kind: 'tiles', board: boardOf(size, cells) }];
  return write(cases) === input ? cases : undefined;
}

function bestTile(
  facts: Pick<TilesProblem, 'id' | 'aliases' | 'title' | 'shortTitle' | 'moves'>,
): TilesProblem {
  return {
    ...facts,
    kind: 'tiles',
    seconds: 1,
    megabytes: 512,
    summary: () => t('at most {0} moves', facts.moves),
    allows: ({ board }) =>
      board.length <= LEGAL_BOARD.size &&
      largestTile(board) > 0 &&
      board.every((row) => row.every(isLegalCell)),
    taskFor: (puzzle) =>
      puzzle.kind === 'tiles'
        ? { kind: 'tiles', board: puzzle.board, problem: facts.id, limit: facts.moves }
        : undefined,
    parse,
    write,
    output: oneAnswerALine,
  };
}

export const HARD = bestTile({
  id: 12094,
  aliases: [/2048[\W_]{0,3}(?:hard(?![a-z])|하드)/i, /(?<![a-z])hard[ _-]?2048/i],
  title: () => t('2048 Hard'),
  shortTitle: () => t('Hard'),
  moves: 10,
});

export const EASY = bestTile({
  id: 12100,
  aliases: [/2048[\W_]{0,3}easy|2048[ _(-]{0,3}이지(?![가-힣])/i, /(?<![a-z])easy[ _-]?2048/i],
  title: () => t('2048 Easy'),
  shortTitle: () => t('Easy'),
  moves: 5,
});
