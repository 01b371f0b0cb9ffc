// From a counterexample to the stage, the suspect lines and a tested fix. Each is reported as soon as
// it is known.

import { clamp } from '../../core/arrays';
import type { Puzzle } from '../../core/puzzle';
import type { MistakeId } from '../../shared/diagnosis';
import type { Report } from '../../shared/report';
import type { Suspect, Where } from '../../shared/where';
import { CannotJudge } from '../running/obstacle';
import { withoutHeading } from '../checking/output/expected';
import type { Builder } from '../building/builder';
import type { Observation, TrialRunner } from '../checking/trial-runner';
import type { Judging } from '../checking/judging';
import { locateCrash } from '../explaining/crash/locate-crash';
import type { Inspection, StageFinding } from '../checking/inspection';
import { searchRepair } from '../repair/search';
import { watcherOf } from '../explaining/watching';

const BUDGET_MS = 60_000;
/** A slow machine gets longer, or it would never finish proving a fix. */
const MOST_BUDGETS = 3;
const MOST_SUSPECTS = 3;

export type Located = Pick<Report, 'where' | 'repair' | 'fix'>;

function likeliest(...lists: (readonly Suspect[] | undefined)[]): Suspect[] {
  const all = lists.flatMap((list) => list ?? []);
  return all
    .filter(({ line }, index) => all.findIndex((other) => other.line === line) === index)
    .slice(0, MOST_SUSPECTS);
}

/** Among thousands of runs one may fail to start. That must not cost the verdict, which is known. */
function unlessMachineFails<Found>(search: Promise<Found>, nothing: Found): Promise<Found> {
  return search.catch((error: unknown) => {
    if (error instanceof CannotJudge) return nothing;
    throw error;
  });
}

function inspectionOf(
  builder: Builder,
  runner: TrialRunner,
  puzzle: Puzzle,
  mistake?: MistakeId,
): Inspection {
  const ask: Inspection['ask'] = (puzzles) =>
    runner.mapAll(puzzles, async (each) => {
      const { trial, answer } = await runner.observe([each]);
      return { trial, answer: withoutHeading(runner.kit.problem, answer) };
    });
  return { puzzle, mistake, ask, ...watcherOf(builder, runner) };
}

async function findStage(judging: Judging, failure: Observation, mistake?: MistakeId): Promise<StageFinding> {
  const { builder, runner } = judging;
  if (failure.trial.verdict === 'runtime-error') {
    const suspects = await locateCrash(builder, runner.program, failure.trial);
    return { stage: 'crash', suspects, region: suspects.map(({ line }) => line) };
  }
  // A stage is one of solving a case. A program that needs several to go wrong solves each rightly.
  if (failure.trial.verdict !== 'wrong-answer' || failure.cases.length > 1) return {};
  return runner.kit.findStage(inspectionOf(builder, runner, failure.cases[0], mistake));
}

export async function locate(
  judging: Judging,
  failure: Observation,
  mistake: MistakeId | undefined,
  onNews: (located: Located) => void,
): Promise<Located> {
  const deadline = performance.now() + BUDGET_MS * clamp(judging.machineScale, 1, MOST_BUDGETS);
  const { onEvent } = judging.options;
  const { escape } = judging.runner.program;
  onEvent({ type: 'phase-began', phase: 'watching' });
  const finding = await unlessMachineFails<StageFinding>(findStage(judging, failure, mistake), {});
  const { checks, faults, suspects } = finding;
  const { stage = faults?.at(0)?.part, evidence = faults?.at(0)?.example } = finding;
  const region = finding.region ?? [...new Set(faults?.flatMap((fault) => fault.region))];
  // The line of a crash is a fact, and leads. A spectrum says less than an edit that helps.
  const whereWith = (tested: readonly Suspect[]): Where => ({
    stage,
    evidence,
    checks,
    faults:
      faults?.map(({ part, checks, example, input, place }) => ({
        part,
        checks,
        example,
        input,
        place,
      })) ??
      (stage !== 'crash' && (stage ?? evidence) ? [{ part: stage, checks: [], example: evidence }] : []),
    escape,
    suspects:
      stage === 'crash' ? likeliest(suspects?.slice(0, 1), tested, suspects) : likeliest(tested, suspects),
  });
  if (escape) return { where: whereWith([]) };
  if (stage ?? evidence) onNews({ where: { ...whereWith([]), isUnfinished: true } });

  onEvent({ type: 'phase-began', phase: 'repairing' });
  const found = await unlessMachineFails(searchRepair({ judging, failure, stage, region, deadline }), {
    suspects: [],
  });
  return {
    where: whereWith(found.suspects),
    repair: found.repair,
    fix: found.repair && { changes: [found.repair] },
  };
}
