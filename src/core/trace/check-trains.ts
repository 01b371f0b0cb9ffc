import { type TrainResult, gearsAt } from '../gears/solve';
import { type Gear, applySpread } from '../gears/train';
import type { PrintedState } from './read-trace';

export interface WrongTrain {
  readonly line: number;
  readonly step: number;
  readonly printed: readonly Gear[];
  /** Missing if there are more states than turns. */
  readonly expected?: readonly Gear[];
}

export interface TrainCheck {
  /** The step that the first state is taken for. */
  readonly firstStep: number;
  readonly wrong?: WrongTrain;
}

function gearsOf({ rows }: PrintedState): Gear[] {
  return rows.map((teeth) => parseInt(teeth.join(''), 2));
}

function countDifferences(a: readonly Gear[], b: readonly Gear[]): number {
  let teeth = 0;
  for (let gear = 0; gear < a.length; gear++) {
    for (let differing = a[gear] ^ b[gear]; differing; differing &= differing - 1) teeth++;
  }
  return teeth;
}

/** The steps at which the printed run may start, likeliest first. */
function likelyStarts(result: TrainResult, first: readonly Gear[], count: number): number[] {
  const turns = result.spreads.length;
  const gears = gearsAt(result, 0);
  const distances = [countDifferences(gears, first)];
  if (count > turns) return [0];
  for (const spread of result.spreads.slice(0, turns + 1 - count)) {
    applySpread(gears, spread);
    distances.push(countDifferences(gears, first));
  }
  const matches = distances.flatMap((distance, step) => (distance === 0 ? [step] : []));
  if (matches.length > 0) return matches;
  // A run most likely starts after the first turn, and a lone state is most likely the last.
  return [count > 1 ? 1 : distances.lastIndexOf(Math.min(...distances))];
}

function checkFrom(result: TrainResult, states: readonly PrintedState[], firstStep: number): TrainCheck {
  const expected = gearsAt(result, firstStep);
  for (const [index, state] of states.entries()) {
    const wrong = { line: state.line, step: firstStep + index, printed: gearsOf(state) };
    if (wrong.step > result.spreads.length) return { firstStep, wrong };
    if (index > 0) applySpread(expected, result.spreads[wrong.step - 1]);
    if (countDifferences(expected, wrong.printed) > 0) return { firstStep, wrong: { ...wrong, expected } };
  }
  return { firstStep };
}

/** Holds consecutive printed states to the known turns, from the start that they follow longest. */
export function checkTrains(result: TrainResult, states: readonly PrintedState[]): TrainCheck {
  const agreeing = ({ firstStep, wrong }: TrainCheck): number => (wrong ? wrong.step - firstStep : Infinity);
  let best: TrainCheck | undefined;
  for (const start of likelyStarts(result, gearsOf(states[0]), states.length)) {
    const check = checkFrom(result, states, start);
    if (!best || agreeing(check) > agreeing(best)) best = check;
    if (!best.wrong) break;
  }
  return best as TrainCheck;
}
