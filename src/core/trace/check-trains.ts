// Holds printed gears to the known turns: one state a turn, or failing that, states that are repeated or
// printed while the gears turn one by one.

import { times } from '../arrays';
import { type TrainResult, gearsAt } from '../solve-gears';
import { type Gear, afterTurn, applySpread } from '../gears/train';
import type { PrintedState } from './read-trace';

export interface WrongTrain {
  readonly line: number;
  readonly step: number;
  readonly printed: readonly Gear[];
  /** Missing if there are more states than turns. */
  readonly expected?: readonly Gear[];
  /** What it may be, if it is not clearly wrong. */
  readonly doubt?: 'half-finished' | 'cut';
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
function likelyStarts(result: TrainResult, states: readonly PrintedState[]): number[] {
  const first = gearsOf(states[0]);
  const count = states.length;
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
  if (states[0].cuts > 0) return [turns + 1 - count];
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
function checkEachTurn(result: TrainResult, states: readonly PrintedState[]): TrainCheck {
  const agreeing = ({ firstStep, wrong }: TrainCheck): number => (wrong ? wrong.step - firstStep : Infinity);
  let best: TrainCheck | undefined;
  for (const start of likelyStarts(result, states)) {
    const check = checkFrom(result, states, start);
    if (!best || agreeing(check) > agreeing(best)) best = check;
    if (!best.wrong) break;
  }
  return best as TrainCheck;
}

/** The first state that is not even on the way from one step to the next. */
function firstStray(result: TrainResult, states: readonly PrintedState[]): WrongTrain | undefined {
  const { spreads } = result;
  const isDuring = (step: number, printed: readonly Gear[]): boolean => {
    const before = gearsAt(result, step - 1);
    const after = afterTurn(before, spreads[step - 1]);
    return printed.every((gear, index) => gear === before[index] || gear === after[index]);
  };
  let steps = times(spreads.length, (turn) => turn + 1);
  for (const state of states) {
    const printed = gearsOf(state);
    const next = [...new Set(steps.flatMap((step) => [step, step + 1]))].filter(
      (step) => step <= spreads.length,
    );
    steps = next.filter((step) => isDuring(step, printed));
    if (steps.length > 0) continue;
    const distances = next.map((step) => countDifferences(gearsAt(result, step), printed));
    const step = next.at(distances.lastIndexOf(Math.min(...distances))) ?? 0;
    return { line: state.line, step, printed, expected: gearsAt(result, step) };
  }
  return undefined;
}

function checkUncut(result: TrainResult, states: readonly PrintedState[]): TrainCheck {
  const check = checkEachTurn(result, states);
  const { firstStep, wrong } = check;
  if (!wrong) return check;
  const stray = firstStray(result, states);
  if (!stray) return { firstStep, wrong: { ...wrong, doubt: 'half-finished' } };
  if (states[0].isGuessed) return { firstStep, wrong: { ...wrong, doubt: 'cut' } };
  // A turn that was left unfinished is never caught up with, so the very next state strays.
  const spare = result.spreads.length + 1 - states.length;
  const nextLine = states.at(wrong.step - firstStep + 1)?.line ?? wrong.line;
  const isOneATurn = spare === 0 || spare === 1 || (spare > 0 && stray.line <= nextLine);
  return isOneATurn ? check : { firstStep, wrong: stray };
}

/** Each side of a cut is a run of its own. A state that is clearly wrong goes before one in doubt. */
export function checkTrains(result: TrainResult, states: readonly PrintedState[]): TrainCheck {
  const checks = [...new Set(states.map(({ cuts }) => cuts))].map((side) =>
    checkUncut(
      result,
      states.filter(({ cuts }) => cuts === side),
    ),
  );
  return checks.find(({ wrong }) => wrong && !wrong.doubt) ?? checks.find(({ wrong }) => wrong) ?? checks[0];
}
