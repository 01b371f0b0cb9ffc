// The stage at which a gears program goes wrong, from the trains that it is seen to hold. A site is
// believed only for what it does on the counterexample and on every probe:
//
//   it ends as the rules say                                            score
//   it starts as the input, and its end gives what the program prints   rules
//   it starts otherwise, follows the rules, and gives what is printed   input

import { times } from '../../../../core/arrays';
import { TOP_TOOTH, toothOf } from '../../../../core/gears/train';
import type { GearsProblem } from '../../../../core/problems/gear-score';
import type { GearsPuzzle } from '../../../../core/puzzle';
import type { Evidence } from '../../../../shared/where';
import { rightAnswer } from '../../../checking/cases';
import type { Inspection, StageFinding } from '../../../checking/inspection';
import { probesOf } from './probes';
import { readingsIn } from './readings';
import { type Site, TrainLog } from './train-log';
import { type Watch, explainWrongTurn } from './wrong-turn';

const BYTES = 4 * 2 ** 20;
/** Eight teeth, with a spare place at each end. */
const LEAST_SIDE = 10;
/** A program may crash on some probes. */
const LEAST_PROBES = 12;
/** With fewer different answers than this, a site could give them by chance. */
const LEAST_ANSWERS = 3;
/** Nothing but the program's train ends as the rules say on this many probes. */
const LEAST_RIGHT = 4;

/** The counterexample's first. */
type Logs = readonly TrainLog[];

const rightRuns = (site: Site, logs: Logs): number => logs.filter((log) => log.isRight(site)).length;

function scoreOf({ right }: TrainLog, { points }: GearsProblem): number {
  return right.reduce((sum, gear, index) => sum + toothOf(gear, TOP_TOOTH) * points(index), 0);
}

function misscored(site: Site, logs: Logs, problem: GearsProblem): StageFinding {
  const [log] = logs;
  return {
    stage: 'score',
    evidence: {
      kind: 'misscored-train',
      own: log.right,
      reached: scoreOf(log, problem),
      printed: log.run.answer,
    },
    region: [...new Set(logs.flatMap((each) => [...each.lines(each.endOf(site), undefined)]))],
  };
}

function misread(site: Site, logs: Logs): StageFinding | undefined {
  const [log] = logs;
  const start = log.startAt(site);
  const own = log.trainAt(site.reading, start);
  if (!start || !own || !logs.every((each) => each.startAt(site))) return undefined;
  // A turn may undo the misreading, so only what it held before its start counts.
  if ((log.inputAt(site)?.index ?? Infinity) <= start.index) return undefined;
  return {
    stage: 'input',
    evidence: { kind: 'misread-train', own, right: log.run.puzzle.gears },
    region: [...new Set(logs.flatMap((each) => [...each.lines(undefined, each.startAt(site))]))],
  };
}

/** Teeth that never move may be turned by offsets that cannot be seen. */
function turnsFromInput(site: Site, logs: Logs): boolean {
  return (
    logs.some((log) => !log.endsAs(site, log.run.puzzle.gears)) && logs.every((log) => log.inputAt(site))
  );
}

/** A place in the middle of a turn may have the top teeth already. It is right less often. */
function mostOftenRight(sites: readonly Site[], logs: Logs): Site | undefined {
  const counts = sites.map((site) => rightRuns(site, logs));
  const best = sites.filter((_, index) => counts[index] === Math.max(...counts));
  const endOf = (site: Site): unknown[] => logs.map((log) => log.trainAt(site.reading, log.endOf(site)));
  // Of those, the train that it is left with, from the first place that has it.
  const last = best.filter(({ reading }) => reading === best[0].reading).at(-1);
  return last && best.find((site) => String(endOf(site)) === String(endOf(last)));
}

async function stageOf(logs: Logs, problem: GearsProblem, watch: Watch): Promise<StageFinding | undefined> {
  const [log, ...probes] = logs;
  const readings = readingsIn(probes[0].run.trace, probes[0].run.puzzle);
  const sites = readings.flatMap((reading) => log.places.map((place) => ({ reading, place })));
  const isTelling = new Set(probes.map(({ run }) => run.answer)).size >= LEAST_ANSWERS;
  const explaining = sites.filter(
    (site) => isTelling && logs.every((each) => each.explainsAnswer(site, problem)),
  );
  const turning = explaining.filter((site) => turnsFromInput(site, logs));

  const right = sites.find((site) => probes.every((each) => each.isRight(site)) && log.isRight(site));
  if (right) {
    // With offsets for the top and for the sides, the one that is scored may be the one that is turned wrongly.
    const { offsets } = right.reading;
    const isDisputed =
      offsets && turning.length > 0 && turning.every(({ reading }) => reading.offsets !== offsets);
    return isDisputed ? undefined : misscored(right, logs, problem);
  }
  const wrong = mostOftenRight(turning, logs);
  if (wrong) return explainWrongTurn(wrong, logs, watch);
  for (const site of explaining) {
    const finding = misread(site, logs);
    if (finding) return finding;
  }

  // Wrong in its turns and in its score. Which way an offset counts would be a guess.
  const kept = sites.find(
    (site) =>
      site.place === log.places.at(-1) &&
      !site.reading.offsets &&
      rightRuns(site, probes) >= LEAST_RIGHT &&
      turnsFromInput(site, logs),
  );
  if (!kept) return undefined;
  const first =
    mostOftenRight(
      sites.filter(({ reading }) => reading === kept.reading),
      logs,
    ) ?? kept;
  return log.isRight(first) ? misscored(first, logs, problem) : explainWrongTurn(first, logs, watch);
}

async function findByWatching(
  inspection: Inspection<GearsPuzzle>,
  problem: GearsProblem,
): Promise<StageFinding | undefined> {
  const side = Math.max(LEAST_SIDE, inspection.puzzle.gears.length + 2);
  const watch: Watch = async (puzzles) =>
    (await inspection.watch(puzzles, side, BYTES)).map((run) =>
      run?.trace.isComplete ? new TrainLog(run) : undefined,
    );
  const [log] = await watch([inspection.puzzle]);
  if (!log) return undefined;
  const probes = (await watch(probesOf(problem))).flatMap((each) => each ?? []);
  return probes.length < LEAST_PROBES ? undefined : stageOf([log, ...probes], problem, watch);
}

/**
 * Where each gear has a bit of the score, the answer alone names the gears that end wrong, provided that
 * the program gives the right points. Gears with all teeth alike show that, since no turn changes them.
 */
async function findByAsking(
  inspection: Inspection<GearsPuzzle>,
  problem: GearsProblem,
): Promise<Evidence | undefined> {
  const { points } = problem;
  const { puzzle } = inspection;
  const indices = [...puzzle.gears.keys()];
  if (indices.length < 2 || indices.some((gear) => points(gear) !== 2 ** gear)) return undefined;
  const alike = times(2 ** indices.length, (score) => ({
    ...puzzle,
    gears: indices.map((gear) => (score & points(gear) ? 0xff : 0)),
  }));
  const [{ answer }, ...others] = await inspection.ask([puzzle, ...alike]);
  const printed = alike.findIndex((_, score) => String(score) === answer);
  if (printed < 0 || others.some((other) => other.trial.verdict !== 'accepted')) return undefined;
  return {
    kind: 'gears-differ',
    gears: indices.filter((gear) => (printed ^ Number(rightAnswer(problem, puzzle))) & points(gear)),
  };
}

export async function findGearsStage(
  inspection: Inspection<GearsPuzzle>,
  problem: GearsProblem,
): Promise<StageFinding> {
  const found = await findByWatching(inspection, problem);
  return found?.evidence ? found : { ...found, evidence: await findByAsking(inspection, problem) };
}
