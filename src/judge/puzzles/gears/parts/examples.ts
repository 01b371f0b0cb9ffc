// The smallest example of a fault.

import { afterTurn } from '../../../../core/gears/train';
import type { GearsProblem } from '../../../../core/problems/gear-score';
import type { Evidence } from '../../../../shared/where';
import { legalCases } from '../../../checking/cases';
import { TRAIN_REDUCTIONS } from '../reductions';
import type { See, Step } from './examine';
import { trainOf } from './readings';
import type { Sighting } from './turns';
import { scoreOf } from './viewpoint';

/** Enough to drop or blank every gear that plays no part, and some teeth. The checklist waits for them. */
const MOST_RUNS = 20;

export async function shrunk(
  see: See,
  problem: GearsProblem,
  start: Sighting,
  shows: (sighting: Sighting) => boolean,
): Promise<Sighting> {
  const tried = new Set([problem.write([start.puzzle])]);
  let smallest = start;
  for (const reduce of TRAIN_REDUCTIONS)
    while (tried.size <= MOST_RUNS) {
      const next = legalCases(problem, reduce(smallest.puzzle)).find(
        (puzzle) => !tried.has(problem.write([puzzle])),
      );
      if (!next) break;
      tried.add(problem.write([next]));
      smallest = (await see([next])).find(shows) ?? smallest;
    }
  return smallest;
}

export function onlyStep(run: Sighting): Step {
  return { ...run, run, states: [run.puzzle.gears] };
}

/** Nothing if a gear has lost a tooth, and cannot be drawn. */
export function wrongTurn({ puzzle, end, states }: Step): Evidence | undefined {
  const [own, before, [turn]] = [trainOf(end), puzzle.gears, puzzle.turns];
  const right = afterTurn(before, turn);
  return (
    own && { kind: 'wrong-turn', step: states.length, turn, before, own, right, states: [...states, own] }
  );
}

export function misscoredTrain({ end, log }: Sighting, problem: GearsProblem): Evidence | undefined {
  const own = trainOf(end);
  return own && { kind: 'misscored-train', own, reached: scoreOf(end, problem), printed: log.run.answer };
}
