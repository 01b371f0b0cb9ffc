// The checks of the rules, from the trains that a program is left with after one turn. Each way of turning
// is judged where nothing meshes. A spread is then judged by the program's own way of turning, so that a
// fault of the one does not hide or feign a fault of the other.

import { times } from '../../../../core/arrays';
import {
  type Gear,
  type Spin,
  TEETH,
  isMoved,
  rotated,
  spinAt,
  spreadOf,
  teethDiffer,
  writeGear,
} from '../../../../core/gears/train';
import type { GearsPuzzle } from '../../../../core/puzzle';
import type { Check, CheckId } from '../../../../shared/where';
import { SPINS } from './probes';
import type { SeenGear } from './readings';
import type { TrainLog } from './train-log';

/** Towards the left or the right. */
export type Way = -1 | 1;
export const WAYS: readonly Way[] = [-1, 1];

export const checkOfSpin = (spin: Spin): CheckId => (spin === 1 ? 'clockwise' : 'counter-clockwise');
export const checkOfWay = (way: Way): CheckId => (way === 1 ? 'spread-right' : 'spread-left');

export interface Outcome {
  readonly puzzle: GearsPuzzle;
  readonly end: readonly SeenGear[];
}

export interface Sighting extends Outcome {
  readonly log: TrainLog;
}

export interface TurnCheck extends Check {
  /** Whether an outcome of one turn shows its fault. */
  readonly shows: (outcome: Outcome) => boolean;
  /** How it goes wrong. Two checks with the same symptom are taken to have the same fault. */
  readonly symptom: string;
}

/** What a gear becomes. Nothing if that cannot be told. */
type Rotation = (gear: Gear, spin: Spin) => SeenGear | undefined;

const byTheRules: Rotation = (gear, spin) => writeGear(rotated(gear, spin));

export function isUnmeshed({ gears }: GearsPuzzle): boolean {
  return gears.every((gear, index) => index === 0 || !teethDiffer(gears[index - 1], gear));
}

export function spreads({ gears, turns: [turn] }: GearsPuzzle, way: Way): boolean {
  return isMoved(spreadOf(gears, turn), turn.gear + way);
}

/** The nearest first. */
export function gearsTowards({ gears, turns: [turn] }: GearsPuzzle, way: Way): number[] {
  return times(way > 0 ? gears.length - 1 - turn.gear : turn.gear, (step) => turn.gear + way * (step + 1));
}

/** How far a gear went. Nothing if it was damaged. */
export function stepOf({ puzzle, end }: Outcome, gear: number): number | undefined {
  return [0, ...SPINS].find((step) => end[gear] === writeGear(rotated(puzzle.gears[gear], step)));
}

/** Nothing if that cannot be told. */
function fits({ puzzle, end }: Outcome, gear: number, rotation: Rotation): boolean | undefined {
  const { gears, turns } = puzzle;
  const wanted = isMoved(spreadOf(gears, turns[0]), gear)
    ? rotation(gears[gear], spinAt(turns[0], gear))
    : writeGear(gears[gear]);
  return wanted === undefined ? undefined : wanted === end[gear];
}

const driverOf = ({ puzzle }: Outcome): number => puzzle.turns[0].gear;

function aloneBy(spin: Spin, outcomes: readonly Outcome[]): Outcome[] {
  return outcomes.filter(({ puzzle }) => isUnmeshed(puzzle) && puzzle.turns[0].spin === spin);
}

/** For each tooth, the one that it comes from or what it always is. Nothing if that is not all that happens. */
function shuffleIn(alone: readonly Outcome[]): ((gear: Gear) => SeenGear) | undefined {
  const sources = [
    ...['0', '1', '?'].map((sign) => () => sign),
    ...times(TEETH, (tooth) => (gear: Gear) => writeGear(gear)[tooth]),
  ];
  const found = times(TEETH, (tooth) =>
    sources.filter((source) =>
      alone.every((each) => source(each.puzzle.gears[driverOf(each)]) === each.end[driverOf(each)][tooth]),
    ),
  );
  if (found.some(({ length }) => length !== 1)) return undefined;
  return (gear) => found.map(([source]) => source(gear)).join('');
}

function symptomOf(signs: readonly unknown[]): string {
  return [...new Set(signs.map(String))].sort().join();
}

function checkSpin(spin: Spin, outcomes: readonly Outcome[], isWhole: boolean): TurnCheck {
  const isWrong = (each: Outcome): boolean => !fits(each, driverOf(each), byTheRules);
  const alone = aloneBy(spin, outcomes);
  // A spread that should not have begun may come back to the gear.
  const undisturbed = alone.filter((each) =>
    each.end.every((_, gear) => gear === driverOf(each) || stepOf(each, gear) === 0),
  );
  const wrong = (alone.every(isWrong) ? alone : undisturbed).filter(isWrong);
  return {
    id: checkOfSpin(spin),
    state: wrong.length > 0 ? 'wrong' : isWhole && !alone.some(isWrong) ? 'right' : 'unsettled',
    shows: (each) => each.puzzle.turns[0].spin === spin && isUnmeshed(each.puzzle) && isWrong(each),
    symptom: symptomOf(wrong.map((each) => spin * (stepOf(each, driverOf(each)) ?? NaN))),
  };
}

function checkSpreads(outcomes: readonly Outcome[], isWhole: boolean): TurnCheck[] {
  const shuffles = new Map(
    SPINS.map((spin) => {
      const alone = aloneBy(spin, outcomes);
      const isRight = alone.length > 0 && alone.every((each) => fits(each, driverOf(each), byTheRules));
      return [spin, isRight ? (gear: Gear) => byTheRules(gear, spin) : shuffleIn(alone)];
    }),
  );
  const own: Rotation = (gear, spin) => shuffles.get(spin)?.(gear);
  // The chosen gear may be turned by other code than its neighbours are.
  const rotations = [byTheRules, own];
  const firstMisfit = (each: Outcome, way: Way): number | undefined =>
    gearsTowards(each.puzzle, way).find((gear) => rotations.every((by) => fits(each, gear, by) === false));
  const isOneSided = ({ puzzle }: Outcome, way: Way): boolean => !spreads(puzzle, -way as Way);
  const failsAlone = (each: Outcome, way: Way): boolean =>
    isOneSided(each, way) && firstMisfit(each, way) !== undefined;
  // A wrong spread may spoil the other side, when both mesh.
  const needsBothSides = !WAYS.some((way) => outcomes.some((each) => failsAlone(each, way)));
  const tellsSpinsApart = (by: Rotation): boolean =>
    outcomes.some(({ puzzle: { gears } }) => by(gears[0], 1) !== by(gears[0], -1));

  return WAYS.map((way) => {
    const shows = (each: Outcome): boolean =>
      needsBothSides ? firstMisfit(each, way) !== undefined : failsAlone(each, way);
    const wrong = outcomes.filter(shows).map((each) => {
      const gear = firstMisfit(each, way) ?? 0;
      const shouldTurn = isMoved(spreadOf(each.puzzle.gears, each.puzzle.turns[0]), gear);
      return { distance: way * (gear - driverOf(each)), kind: [shouldTurn, stepOf(each, gear) === 0] };
    });
    const isRight = rotations
      .filter(tellsSpinsApart)
      .some((by) =>
        outcomes.every((each) => gearsTowards(each.puzzle, way).every((gear) => fits(each, gear, by))),
      );
    return {
      id: checkOfWay(way),
      state: wrong.length > 0 ? 'wrong' : isWhole && isRight ? 'right' : 'unsettled',
      shows,
      symptom: symptomOf([
        Math.min(...wrong.map((each) => each.distance)),
        ...wrong.map((each) => each.kind),
      ]),
    };
  });
}

/** `isWhole` says that no probe is missing, as one on which the program crashed is. */
export function checkTurns(outcomes: readonly Outcome[], isWhole: boolean): TurnCheck[] {
  return [...SPINS.map((spin) => checkSpin(spin, outcomes, isWhole)), ...checkSpreads(outcomes, isWhole)];
}
