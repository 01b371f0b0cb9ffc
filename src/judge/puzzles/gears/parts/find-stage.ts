// The checks and the faults of a gears program: from the trains that it is seen to hold, or else from its answers.

import type { GearsProblem } from '../../../../core/problems/gear-score';
import type { GearsPuzzle } from '../../../../core/puzzle';
import { CHECK_IDS, type CheckId } from '../../../../shared/where';
import type { EditedRun, FoundFault, Inspection, StageFinding } from '../../../checking/inspection';
import { type Located, placed } from '../../../explaining/blocks';
import { traceOf } from '../../../instrument/trace';
import type { Source } from '../../../source/source';
import { checkByAnswers } from './answers';
import {
  type Examination,
  type See,
  type Step,
  checksOfStray,
  examine,
  firstWrongStep,
  isDamaging,
  isMisscored,
  wrongGears,
} from './examine';
import { misscoredTrain, onlyStep, shrunk, wrongTurn } from './examples';
import { Places, placeOfReading } from './places';
import { SPINS, longRuns, singleTurns } from './probes';
import { trainOf } from './readings';
import { TrainLog, type Viewpoint } from './train-log';
import { type Sighting, type TurnCheck, WAYS, checkOfSpin, checkOfWay } from './turns';
import { findViewpoint } from './viewpoint';

export const BYTES = 4 * 2 ** 20;
/** Eight teeth, with a spare place at each end. */
const LEAST_SIDE = 10;
/** A program may crash on some probes. Any top teeth would decide the answers to only a few. */
export const LEAST_PROBES = 32;
/** Many times what a probe takes, even after clearing a thousand gears. An edit may loop for ever. */
export const PROBE_STEPS = 50_000;

type Watch = (puzzles: readonly GearsPuzzle[]) => Promise<TrainLog[]>;

export function sideFor(puzzle: GearsPuzzle): number {
  return Math.max(LEAST_SIDE, puzzle.gears.length + 2);
}

/** Each puzzle is run once. */
function watcher(inspection: Inspection<GearsPuzzle>, problem: GearsProblem): Watch {
  const logs = new Map<string, TrainLog | undefined>();
  const keyOf = (puzzle: GearsPuzzle): string => problem.write([puzzle]);
  return async (puzzles) => {
    const fresh = puzzles.filter((puzzle) => !logs.has(keyOf(puzzle)));
    for (const [index, run] of (await inspection.watch(fresh, sideFor(inspection.puzzle), BYTES)).entries())
      logs.set(keyOf(fresh[index]), run?.trace.isComplete ? new TrainLog(run) : undefined);
    return puzzles.flatMap((puzzle) => logs.get(keyOf(puzzle)) ?? []);
  };
}

function editedWatcher(inspection: Inspection<GearsPuzzle>, problem: GearsProblem, run: EditedRun): Watch {
  const order = { steps: PROBE_STEPS, window: { side: sideFor(inspection.puzzle), bytes: BYTES } };
  return async (puzzles) => {
    const logs: TrainLog[] = [];
    for (const puzzle of puzzles) {
      const { record, ending, stdout } = await run(problem.write([puzzle]), order);
      // Nothing is passed with a run missing, so the rest are not worth their time.
      if (!record.isWhole || ending !== undefined) break;
      logs.push(
        new TrainLog({ puzzle, trace: traceOf(record), answer: inspection.answerIn(stdout, puzzle) }),
      );
    }
    return logs;
  };
}

function seeing(watch: Watch, viewpoint: Viewpoint): See {
  return async (puzzles) =>
    (await watch(puzzles)).flatMap((log) => {
      const end = log.endOf(viewpoint);
      return end ? { puzzle: log.run.puzzle, end, log } : [];
    });
}

class Inquiry {
  private readonly see: See;

  constructor(
    private readonly inspection: Inspection<GearsPuzzle>,
    private readonly problem: GearsProblem,
    private readonly viewpoint: Viewpoint,
    watch: Watch,
    private readonly source?: Source,
  ) {
    this.see = seeing(watch, viewpoint);
  }

  /** Its viewpoint was believed for following the rules and giving the answer, so those are right. */
  async misreading(): Promise<StageFinding | undefined> {
    const { inspection, viewpoint, source } = this;
    const [shown] = (await this.see([inspection.puzzle])) as [Sighting?];
    const start = shown?.log.startAt(viewpoint);
    const own = shown && start && trainOf(shown.log.gearsAt(viewpoint.reading, start));
    if (!own || own.join() === inspection.puzzle.gears.join()) return undefined;
    const [rich] = await this.see([...longRuns(this.problem), ...singleTurns()]);
    const fault: FoundFault = {
      part: 'input',
      checks: ['input'],
      example: { kind: 'misread-train', own, right: inspection.puzzle.gears },
      ...placed('reads', source && placeOfReading(source, viewpoint, rich.log)),
      mendedBy: this.mending(['input'], rich, (each) => wrongGears(each).length > 0),
    };
    return {
      checks: CHECK_IDS.gears.map((id) => ({ id, state: id === 'input' ? 'wrong' : 'right' })),
      faults: [fault],
    };
  }

  async finding(): Promise<StageFinding | undefined> {
    const { see, problem, inspection, source } = this;
    const examination = await examine(see, problem, inspection.puzzle);
    if (!examination) return undefined;
    const places = source && new Places(source, this.viewpoint, examination);
    const faults = [
      ...(await this.ofTurns(examination, places)),
      ...this.ofStray(examination, places),
      ...(await this.ofScore(examination, places)),
    ];
    // The one that the counterexample shows comes first.
    faults.sort((a, b) => Number(a.input !== undefined) - Number(b.input !== undefined));
    return faults.length > 0 ? { checks: examination.checks, faults } : undefined;
  }

  private async ofTurns({ singles, turns }: Examination, places?: Places): Promise<FoundFault[]> {
    const { see, problem, inspection } = this;
    const wrong = turns.filter(({ state }) => state === 'wrong');
    const first = wrong.length > 0 ? await firstWrongStep(see, inspection.puzzle) : undefined;
    const placeOf = ({ id, shows }: TurnCheck): Located | undefined => {
      const spin = SPINS.find((each) => checkOfSpin(each) === id);
      return spin ? places?.ofSpin(spin, shows) : places?.ofSpread(id === checkOfWay(1) ? 1 : -1, shows);
    };
    const faults: FoundFault[] = [];
    for (const [role, ids] of [
      ['turns', SPINS.map(checkOfSpin)],
      ['spreads', WAYS.map(checkOfWay)],
    ] as const) {
      const pair = wrong
        .filter(({ id }) => ids.includes(id))
        .map((check) => ({ ...check, located: placeOf(check) }));
      const isOne =
        pair.length === 2 &&
        (pair[0].symptom === pair[1].symptom ||
          (pair[0].located?.lines && pair[0].located.lines.from === pair[1].located?.lines?.from));
      for (const group of isOne ? [pair] : pair.map((check) => [check])) {
        const shown = group.find(({ shows }) => first && shows(first));
        const lead = shown ?? group[0];
        const [probe] = singles.filter(lead.shows);
        const step = shown && first ? first : onlyStep(await shrunk(see, problem, probe, lead.shows));
        const checks = group.map(({ id }) => id);
        faults.push({
          part: 'rules',
          checks,
          example: wrongTurn(step),
          input: shown ? undefined : problem.write([step.puzzle]),
          ...placed(
            role,
            lead.located,
            ...group.filter((check) => check !== lead).map(({ located }) => located),
          ),
          mendedBy: this.mendingEach(group.map(({ id, shows }) => [id, singles.filter(shows), shows])),
        });
      }
    }
    return faults;
  }

  private ofStray({ stray }: Examination, places?: Places): FoundFault[] {
    if (!stray) return [];
    const checks = checksOfStray(stray);
    const located = isDamaging(stray)
      ? placed('turns', places?.ofDamage())
      : placed(undefined, places?.ofTurnLoop());
    const isSpoiled = (each: Sighting): boolean => each.end.join() === stray.end.join();
    const mendedBy = this.mending(checks, stray.run, isSpoiled);
    return [
      { part: 'rules', checks, example: wrongTurn(stray), input: this.inputOf(stray), ...located, mendedBy },
    ];
  }

  private async ofScore({ misscored }: Examination, places?: Places): Promise<FoundFault[]> {
    const { see, problem, inspection } = this;
    if (misscored.length === 0) return [];
    const shows = (each: Sighting): boolean => isMisscored(each, problem);
    const isShown = problem.write([misscored[0].puzzle]) === problem.write([inspection.puzzle]);
    const smallest = isShown
      ? misscored[0]
      : await shrunk(see, problem, misscored[misscored.length - 1], shows);
    return [
      {
        part: 'score',
        checks: ['score'],
        example: misscoredTrain(smallest, problem),
        input: isShown ? undefined : problem.write([smallest.puzzle]),
        ...placed('scores', places?.ofScore()),
        mendedBy: this.mending(['score'], smallest, shows),
      },
    ];
  }

  /** Nothing for a step of the counterexample. */
  private inputOf({ run: { puzzle } }: Step): string | undefined {
    const { gears, turns } = this.inspection.puzzle;
    const input = this.problem.write([puzzle]);
    return input === this.problem.write([{ ...puzzle, gears, turns: turns.slice(0, puzzle.turns.length) }])
      ? undefined
      : input;
  }

  private mending(
    checks: readonly CheckId[],
    witness: Sighting,
    shows: (each: Sighting) => boolean,
  ): FoundFault['mendedBy'] {
    return this.mendingEach(checks.map((id) => [id, [witness], shows]));
  }

  /** The whole examination is for an edit that has got past the runs which show a check to be wrong. */
  private mendingEach(
    checks: readonly [CheckId, readonly Sighting[], (each: Sighting) => boolean][],
  ): FoundFault['mendedBy'] {
    const { inspection, problem, viewpoint } = this;
    return async (run) => {
      const see = seeing(editedWatcher(inspection, problem, run), viewpoint);
      const hopeful: CheckId[] = [];
      for (const [id, witnesses, shows] of checks) {
        let isPassed = true;
        for (const { puzzle } of witnesses) isPassed &&= (await see([puzzle])).some((each) => !shows(each));
        if (isPassed) hopeful.push(id);
      }
      const after = hopeful.length > 0 ? await examine(see, problem, inspection.puzzle) : undefined;
      return hopeful.filter((id) =>
        after?.checks.some((check) => check.id === id && check.state === 'right'),
      );
    };
  }
}

async function findByWatching(
  inspection: Inspection<GearsPuzzle>,
  problem: GearsProblem,
): Promise<StageFinding | undefined> {
  const watch = watcher(inspection, problem);
  const logs = await watch([...longRuns(problem), ...singleTurns()]);
  const found = logs.length >= LEAST_PROBES ? findViewpoint(logs, problem) : undefined;
  if (!found) return undefined;
  const inquiry = new Inquiry(
    inspection,
    problem,
    found.viewpoint,
    watch,
    (await inspection.recorder())?.source,
  );
  return found.isMisread ? inquiry.misreading() : inquiry.finding();
}

export async function findGearsStage(
  inspection: Inspection<GearsPuzzle>,
  problem: GearsProblem,
): Promise<StageFinding> {
  const found = await findByWatching(inspection, problem);
  if (found) return found;
  const { checks, faults } = await checkByAnswers(inspection, problem);
  return { checks, faults: faults.map((fault) => ({ ...fault, region: [] })) };
}
