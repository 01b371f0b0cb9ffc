// All the checks of a program whose train can be seen, and what shows each fault.

import { times } from '../../../../core/arrays';
import { type Gear, afterTurn, writeGear } from '../../../../core/gears/train';
import type { GearsProblem } from '../../../../core/problems/gear-score';
import type { GearsPuzzle } from '../../../../core/puzzle';
import type { Check, CheckId } from '../../../../shared/where';
import { GEAR_COUNT, SPINS, longRuns, singleTurns } from './probes';
import { trainOf } from './readings';
import {
  type Outcome,
  type Sighting,
  type TurnCheck,
  WAYS,
  checkOfWay,
  checkTurns,
  gearsTowards,
  spreads,
  stepOf,
} from './turns';
import { scoreOf } from './viewpoint';

/** The first wrong turn of a longer run is not looked for past this. Each step costs a run. */
const MOST_STEPS = 24;

/** Leaves out the runs that do not end well. */
export type See = (puzzles: readonly GearsPuzzle[]) => Promise<Sighting[]>;

/** One turn of a run, as if it were the only one. */
export interface Step extends Outcome {
  /** The run up to and with this turn. */
  readonly run: Sighting;
  /** The program's train before each turn so far. */
  readonly states: readonly (readonly Gear[])[];
}

export interface Examination {
  readonly singles: readonly Sighting[];
  readonly longs: readonly Sighting[];
  readonly turns: readonly TurnCheck[];
  /** A wrong turn that the single turns do not account for, such as one that an earlier turn spoils. */
  readonly stray?: Step;
  readonly misscored: readonly Sighting[];
  readonly checks: readonly Check[];
}

export function wrongGears({ puzzle, end }: Outcome): number[] {
  const right = puzzle.turns.reduce(afterTurn, puzzle.gears);
  return [...right.keys()].filter((gear) => end[gear] !== writeGear(right[gear]));
}

export function isMisscored({ end, log }: Sighting, problem: GearsProblem): boolean {
  return !end.some((teeth) => teeth.startsWith('?')) && String(scoreOf(end, problem)) !== log.run.answer;
}

function lastStep(run: Sighting, states: readonly (readonly Gear[])[]): Step {
  const puzzle = { ...run.puzzle, gears: states[states.length - 1], turns: run.puzzle.turns.slice(-1) };
  return { puzzle, end: run.end, run, states };
}

/** No point of a trace is sure to lie between two turns, but a run on the first few ends with their train. */
export async function firstWrongStep(see: See, puzzle: GearsPuzzle): Promise<Step | undefined> {
  const states = [puzzle.gears];
  for (let count = 1; count <= Math.min(puzzle.turns.length, MOST_STEPS); count++) {
    const run = (await see([{ ...puzzle, turns: puzzle.turns.slice(0, count) }])).at(0);
    const step = run && lastStep(run, states);
    if (!step || wrongGears(step).length > 0) return step;
    states.push(afterTurn(step.puzzle.gears, step.puzzle.turns[0]));
  }
  return undefined;
}

/** A second turn must do what it does as a first, whether or not that is right. */
async function spoiledSecondTurn(see: See, singles: readonly Sighting[]): Promise<Step | undefined> {
  const firsts = singles.filter(({ puzzle }) => WAYS.every((way) => spreads(puzzle, way)));
  for (const [index, { puzzle, end }] of firsts.entries()) {
    const gears = trainOf(end);
    if (!gears) continue;
    const turn = { gear: index % GEAR_COUNT, spin: SPINS[Math.floor(index / GEAR_COUNT) % 2] };
    const [both, second] = (await see([
      { ...puzzle, turns: [...puzzle.turns, turn] },
      { ...puzzle, gears, turns: [turn] },
    ])) as [Sighting, Sighting?];
    if (!second || both.end.join() === second.end.join()) continue;
    const step = lastStep(both, [puzzle.gears, gears]);
    if (wrongGears(step).length > 0) return step;
  }
  return undefined;
}

export function isDamaging(step: Outcome): boolean {
  return wrongGears(step).some((gear) => stepOf(step, gear) === undefined);
}

/** The sides on which whole gears went wrong. */
export function checksOfStray(step: Step): CheckId[] {
  const wrong = isDamaging(step) ? [] : wrongGears(step);
  return WAYS.filter((way) => gearsTowards(step.puzzle, way).some((gear) => wrong.includes(gear))).map(
    checkOfWay,
  );
}

function despite(stray: Step | undefined, { id, state }: Check): Check {
  if (!stray || state === 'wrong') return { id, state };
  const sides = checksOfStray(stray);
  if (sides.includes(id)) return { id, state: 'wrong' };
  const isSpread = WAYS.some((way) => checkOfWay(way) === id);
  const isDriverRight = !wrongGears(stray).includes(stray.puzzle.turns[0].gear);
  return { id, state: !isSpread && sides.length > 0 && isDriverRight ? state : 'unsettled' };
}

/** Nothing if no single turn moves anything: its turns may be misread as well as misplayed. */
export async function examine(
  see: See,
  problem: GearsProblem,
  counterexample: GearsPuzzle,
): Promise<Examination | undefined> {
  const [singleProbes, longProbes] = [singleTurns(), [counterexample, ...longRuns(problem)]];
  const [singles, longs] = [await see(singleProbes), await see(longProbes)];
  const isStill = (each: Outcome): boolean =>
    times(GEAR_COUNT, (gear) => stepOf(each, gear)).every((by) => by === 0);
  if (singles.every(isStill)) return undefined;
  const isWhole = singles.length + longs.length === singleProbes.length + longProbes.length;
  const turns = checkTurns(singles, isWhole);

  const isAccounted = turns.some(({ state }) => state === 'wrong');
  const failed = isAccounted ? undefined : [...longs, ...singles].find((each) => wrongGears(each).length > 0);
  const stray =
    (failed && (await firstWrongStep(see, failed.puzzle))) ?? (await spoiledSecondTurn(see, singles));
  const rules = turns.map((check) =>
    failed && !stray ? { id: check.id, state: 'unsettled' as const } : despite(stray, check),
  );

  const misscored = [...longs, ...singles].filter((each) => isMisscored(each, problem));
  // A turn that goes the other way, or not at all, may have been misread. One that damages its gear has not.
  const readsTurns = turns
    .slice(0, SPINS.length)
    .every(({ state, symptom }) => state === 'right' || symptom === 'NaN');
  const checks: Check[] = [
    { id: 'input', state: readsTurns && !(stray && isStill(stray)) ? 'right' : 'unsettled' },
    ...rules,
    { id: 'score', state: misscored.length > 0 ? 'wrong' : isWhole ? 'right' : 'unsettled' },
  ];
  return { singles, longs, turns, stray, misscored, checks };
}
