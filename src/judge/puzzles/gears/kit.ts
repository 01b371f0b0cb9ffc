import { replaced, times } from '../../../core/arrays';
import type { Train } from '../../../core/gears/train';
import type { GearsProblem } from '../../../core/problems/gear-score';
import type { GearsPuzzle } from '../../../core/puzzle';
import { legalCases } from '../../checking/cases';
import { adapted } from '../../checking/model';
import type { Kit } from '../../checking/kit';
import { GEAR_MODELS } from './mistakes';
import { TRAIN_REDUCTIONS } from './reductions';
import { chartGears } from './parts/chart';
import { findGearsStage } from './parts/find-stage';
import { smallTrain, timedTrains, untimedTrains } from './tests';

const NEIGHBOURS = 24;

function puzzleOf(train: Train): GearsPuzzle {
  return { kind: 'gears', ...train };
}

export function gearsKit(problem: GearsProblem): Kit<GearsPuzzle> {
  return {
    problem,
    suite: (round) => ({
      untimed: legalCases(problem, untimedTrains(problem, round).map(puzzleOf)),
      timed: timedTrains(problem).map(puzzleOf),
    }),
    smallCase: (random) => puzzleOf(smallTrain(random, problem)),
    mayBeSlow: () => false,
    reductions: TRAIN_REDUCTIONS.map((candidates) => ({ candidates })),
    effort: ({ gears, turns }) => gears.length + 2 * turns.length,
    findStage: (inspection) => findGearsStage(inspection, problem),
    chart: (charting) => chartGears(charting, problem),
    models: () =>
      GEAR_MODELS.map((model) => adapted(model, (puzzle) => ({ ...puzzle, points: problem.points }))),
    isSmall: ({ gears, turns }) => gears.length <= 10 && turns.length <= 20,
    neighbours: ({ gears, turns }, random) =>
      times(NEIGHBOURS, () =>
        puzzleOf({
          gears: replaced(gears, random.between(0, gears.length - 1), random.between(0, 255)),
          turns,
        }),
      ),
  };
}
