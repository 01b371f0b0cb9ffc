// The first turn at which a program's train departs from the rules, and the lines that wrong turns run.

import { times } from '../../../../core/arrays';
import { type Gear, afterTurn } from '../../../../core/gears/train';
import type { GearsPuzzle } from '../../../../core/puzzle';
import type { Evidence } from '../../../../shared/where';
import type { StageFinding } from '../../../checking/inspection';
import { spectrumOf } from '../../../explaining/spectrum';
import type { Site, TrainLog } from './train-log';

export type Watch = (puzzles: readonly GearsPuzzle[]) => Promise<(TrainLog | undefined)[]>;

const MOST_STEPS = 24;

/** No point of a trace is sure to lie between two turns, but a run on the first few ends with their train. */
async function statesOf(site: Site, log: TrainLog, watch: Watch): Promise<(readonly Gear[])[]> {
  const { puzzle } = log.run;
  const shorter = times(Math.min(puzzle.turns.length - 1, MOST_STEPS), (last) => ({
    ...puzzle,
    turns: puzzle.turns.slice(0, last + 1),
  }));
  const states = [puzzle.gears];
  for (const each of [...(await watch(shorter)), log]) {
    const train =
      each?.run.puzzle.turns.length === states.length && each.trainAt(site.reading, each.endOf(site));
    if (!train) break;
    states.push(train);
  }
  return states;
}

function firstWrongTurn({ turns }: GearsPuzzle, states: (readonly Gear[])[]): Evidence | undefined {
  for (let step = 1; step < states.length; step++) {
    const [turn, before, own] = [turns[step - 1], states[step - 1], states[step]];
    const right = afterTurn(before, turn);
    if (own.join() !== right.join()) return { kind: 'wrong-turn', step, turn, before, own, right, states };
  }
  return undefined;
}

/** `logs` start with the counterexample's. */
export async function explainWrongTurn(
  site: Site,
  logs: readonly TrainLog[],
  watch: Watch,
): Promise<StageFinding> {
  const turning = (log: TrainLog): Set<number> => log.lines(log.inputAt(site), log.endOf(site));
  const singles = logs.filter(({ run }) => run.puzzle.turns.length === 1);
  const { region, suspects } = spectrumOf(
    singles.filter((log) => !log.isRight(site)).map(turning),
    singles.filter((log) => log.isRight(site)).map(turning),
  );
  return {
    stage: 'rules',
    evidence: firstWrongTurn(logs[0].run.puzzle, await statesOf(site, logs[0], watch)),
    region: [...new Set([...region, ...logs.flatMap((log) => [...turning(log)])])],
    suspects,
  };
}
