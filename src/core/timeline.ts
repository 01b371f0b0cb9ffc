// A replay as fixed data: a start and its steps. Step 0 is the input.

import { type TrainResult, gearsAt, solveGears } from './solve-gears';
import type { Turn } from './gears/train';
import type { GearsTask, Solved, SolvedGears, SolvedPush, SolvedTiles, Task } from './task';
import type { Board, Direction } from './tiles/board';
import { type Move, playMoves } from './tiles/move';

export interface TilesTimeline {
  readonly kind: 'tiles';
  readonly board: Board;
  readonly moves: readonly Move[];
}

export interface GearsTimeline extends GearsTask {
  readonly result: TrainResult;
}

export type Timeline = TilesTimeline | GearsTimeline;

/** The user's own steps, which leave the solution after its step `from`. */
export type Detour = { readonly from: number } & (
  | { readonly kind: 'tiles'; readonly steps: readonly Direction[] }
  | { readonly kind: 'gears'; readonly steps: readonly Turn[] }
);

function tilesTimeline({ board, result }: SolvedTiles | SolvedPush, detour?: Detour): TilesTimeline {
  const directions =
    detour?.kind === 'tiles' ? [...result.moves.slice(0, detour.from), ...detour.steps] : result.moves;
  return { kind: 'tiles', board, moves: playMoves(board, directions) };
}

function gearsTimeline(solved: SolvedGears, detour?: Detour): GearsTimeline {
  if (detour?.kind !== 'gears') return solved;
  const puzzle = { ...solved, turns: [...solved.turns.slice(0, detour.from), ...detour.steps] };
  return { ...puzzle, result: solveGears(puzzle) };
}

export function timelineOf(solved: Solved, detour?: Detour): Timeline {
  return solved.kind === 'gears' ? gearsTimeline(solved, detour) : tilesTimeline(solved, detour);
}

export function lastStep(timeline: Timeline): number {
  return timeline.kind === 'tiles' ? timeline.moves.length : timeline.turns.length;
}

export function boardAt({ board, moves }: TilesTimeline, step: number): Board {
  return step === 0 ? board : moves[step - 1].after;
}

/** The state at a step as a case of its own. It keeps the turns, or the given move, still to come. */
export function taskAt(solved: Solved, timeline: Timeline, step: number): Task {
  const state =
    timeline.kind === 'tiles'
      ? {
          board: boardAt(timeline, step),
          ...(step < timeline.moves.length && { direction: timeline.moves[step].direction }),
        }
      : { gears: gearsAt(timeline.result, step), turns: timeline.turns.slice(step) };
  return { ...solved, ...state };
}
