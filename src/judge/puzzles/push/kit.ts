import type { PushProblem } from '../../../core/problems/one-move';
import type { PushPuzzle } from '../../../core/puzzle';
import { DIRECTIONS } from '../../../core/tiles/board';
import { symmetries } from '../../../core/tiles/generate';
import { legalCases } from '../../checking/cases';
import type { Kit } from '../../checking/kit';
import { boardEffort } from '../tiles/reductions';
import { pushModels } from './mistakes';
import { PUSH_REDUCTIONS } from './reductions';
import { chartPush } from './parts/chart';
import { findPushStage } from './parts/find-stage';
import { randomCase, sizeIn, timedCases, untimedCases } from './tests';

export function pushKit(problem: PushProblem): Kit<PushPuzzle> {
  return {
    problem,
    suite: (round) => ({
      untimed: legalCases(problem, untimedCases(problem, round)),
      timed: timedCases(problem),
    }),
    smallCase: (random) => randomCase(random, problem, sizeIn(problem, random.between(2, 4))),
    mayBeSlow: () => false,
    reductions: PUSH_REDUCTIONS,
    effort: ({ board }) => boardEffort(board),
    findStage: (inspection) => findPushStage(problem, inspection),
    chart: (charting) => chartPush(charting, problem),
    models: () => pushModels(problem),
    isSmall: () => true,
    neighbours: (puzzle) =>
      symmetries(puzzle.board).flatMap((board) =>
        DIRECTIONS.map((direction) => ({ ...puzzle, board, direction })),
      ),
  };
}
