// Which of a program's variables is its train, and when. A viewpoint is believed only for what it shows
// on every probe. In this order:
//
//   it ends as the rules say
//   it starts as the input, and its top teeth decide what the program prints
//   it starts otherwise, follows the rules, and gives what is printed           the input is misread
//   it starts as the input, and the program ends with it, often rightly

import type { GearsProblem } from '../../../../core/problems/gear-score';
import { type SeenGear, readingsIn } from './readings';
import type { TrainLog, Viewpoint } from './train-log';

/** With fewer different answers than this, a viewpoint could give them by chance. */
const LEAST_ANSWERS = 3;
/** Nothing but the program's train ends as the rules say on this many probes. */
const LEAST_RIGHT = 4;

type Logs = readonly TrainLog[];

export function scoreOf(gears: readonly SeenGear[], { points }: GearsProblem): number {
  return gears.reduce((sum, teeth, gear) => sum + (teeth.startsWith('1') ? points(gear) : 0), 0);
}

/** By whatever points. */
function decidesAnswers(viewpoint: Viewpoint, logs: Logs): boolean {
  const answers = new Map<string, string>();
  const isConsistent = logs.every((log) => {
    const tops = log.endOf(viewpoint)?.map(([top]) => top);
    if (!tops || (answers.get(tops.join()) ?? log.run.answer) !== log.run.answer) return false;
    return answers.set(tops.join(), log.run.answer);
  });
  return isConsistent && new Set(answers.values()).size >= LEAST_ANSWERS;
}

const rightRuns = (viewpoint: Viewpoint, logs: Logs): number =>
  logs.filter((log) => log.isRight(viewpoint)).length;

/** A place in the middle of a turn may have the top teeth already. It is right less often, and is earlier. */
function mostOftenRight(viewpoints: readonly Viewpoint[], logs: Logs): Viewpoint | undefined {
  const counts = viewpoints.map((viewpoint) => rightRuns(viewpoint, logs));
  const best = viewpoints.filter((_, index) => counts[index] === Math.max(...counts));
  return best.filter(({ reading }) => reading === best[0].reading).at(-1);
}

/** A turn may undo the misreading, so only what it held before its start counts. */
function startsOtherwise(viewpoint: Viewpoint, log: TrainLog): boolean {
  return (log.inputAt(viewpoint.reading)?.index ?? Infinity) > (log.startAt(viewpoint)?.index ?? Infinity);
}

/** The first of `logs` must be of gears that all differ. */
export function findViewpoint(
  logs: Logs,
  problem: GearsProblem,
): { viewpoint: Viewpoint; isMisread?: boolean } | undefined {
  const [first] = logs;
  const readings = readingsIn(first.run.trace, first.run.puzzle);
  const all = readings.flatMap((reading) => first.places.map((place) => ({ reading, place })));
  const holding = new Set(readings.filter((reading) => logs.every((log) => log.inputAt(reading))));
  // Teeth that never move may be turned by offsets that cannot be seen.
  const turning = all.filter(
    (each) => holding.has(each.reading) && logs.some((log) => !log.endsAs(each, log.run.puzzle.gears)),
  );
  const scored = turning.filter((each) => decidesAnswers(each, logs));

  const right = mostOftenRight(
    all.filter((each) => logs.every((log) => log.isRight(each))),
    logs,
  );
  if (right) {
    // With offsets for the top and for the sides, the one that is scored may be the one that is turned wrongly.
    const { offsets } = right.reading;
    const isDisputed =
      offsets && scored.length > 0 && scored.every(({ reading }) => reading.offsets !== offsets);
    return isDisputed ? undefined : { viewpoint: right };
  }
  const wrong = mostOftenRight(scored, logs);
  if (wrong) return { viewpoint: wrong };

  const misread = all.find(
    (each) =>
      logs.every((log) => String(scoreOf(log.endOf(each) ?? [], problem)) === log.run.answer) &&
      decidesAnswers(each, logs) &&
      logs.every((log) => log.startAt(each)) &&
      logs.some((log) => startsOtherwise(each, log)),
  );
  if (misread) return { viewpoint: misread, isMisread: true };

  // Wrong in its turns and in its score. Which way an offset counts would be a guess.
  const last = first.places.at(-1);
  const kept = mostOftenRight(
    turning.filter(({ place, reading }) => place === last && !reading.offsets),
    logs,
  );
  return kept && rightRuns(kept, logs) >= LEAST_RIGHT ? { viewpoint: kept } : undefined;
}
