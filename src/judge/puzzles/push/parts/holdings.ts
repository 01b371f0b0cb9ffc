// The boards that a watched program holds on one case.

import { isCellValue } from '../../../../core/limits';
import type { PushPuzzle } from '../../../../core/puzzle';
import type { Board } from '../../../../core/tiles/board';
import type { Inspection, WatchedRun } from '../../../checking/inspection';
import { linesBetween } from '../../../instrument/trace';
import { Views } from '../../tiles/parts/views';
import { rightBoard } from '../lines';
import { printedBoard } from './answers';

const TRACE_BYTES = 2 ** 21;

export class Holdings {
  /** Each board by its key, with the first point at which a variable holds it. */
  private readonly held = new Map<string, { board: Board; point: number }>();

  constructor(readonly run: WatchedRun<PushPuzzle>) {
    const views = new Views(run.puzzle.board.length);
    for (const { index, values, call } of run.trace.points)
      for (const value of values.values())
        for (const { key, board, hasHoles } of views.of(value, call.depth).values())
          if (!hasHoles && !this.held.has(key)) this.held.set(key, { board, point: index });
  }

  has(board: Board): boolean {
    return this.held.has(board.join());
  }

  /** The first board that it holds, other than `own`, from which a right move gives `own`. */
  sourceOf(own: Board): Board | undefined {
    return [...this.held.values()]
      .map(({ board }) => board)
      .filter((board) => board.join() !== own.join() && board.flat().every(isCellValue))
      .find((board) => rightBoard({ ...this.run.puzzle, board }).join() === own.join());
  }

  /** The lines that run from when it first holds one board until it first holds the other. */
  linesBetween(from?: Board, to?: Board): Set<number> {
    const { trace } = this.run;
    const pointOf = (board?: Board): number | undefined => board && this.held.get(board.join())?.point;
    return linesBetween(trace, pointOf(from) ?? -1, pointOf(to) ?? trace.points.length - 1);
  }
}

export interface Sighted {
  readonly puzzle: PushPuzzle;
  readonly isRight: boolean;
  readonly own?: Board;
  /** Missing if the program cannot be watched. */
  readonly holdings?: Holdings;
}

export async function sight(
  inspection: Inspection<PushPuzzle>,
  puzzles: readonly PushPuzzle[],
): Promise<Sighted[]> {
  const replies = await inspection.ask(puzzles);
  const size = Math.max(...puzzles.map(({ board }) => board.length));
  const runs = await inspection.watch(puzzles, size + 2, TRACE_BYTES);
  return puzzles.map((puzzle, index) => {
    const [{ trial }, run] = [replies[index], runs[index]];
    const holdings = run?.trace.isComplete ? new Holdings(run) : undefined;
    return { puzzle, isRight: trial.verdict === 'accepted', own: printedBoard(trial, puzzle), holdings };
  });
}
