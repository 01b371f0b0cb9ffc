// From a counterexample to the stage, the suspect lines and a tested fix. Each is reported as soon as
// it is known.

import { clamp } from '../../core/arrays';
import type { MistakeId } from '../../shared/diagnosis';
import type { Report } from '../../shared/report';
import type { Suspect, Where } from '../../shared/where';
import { CannotJudge } from '../running/obstacle';
import type { Observation } from '../checking/trial-runner';
import type { Judging } from '../checking/judging';
import type { StageFinding } from '../checking/inspection';
import { countSample } from '../checking/sample';
import { searchRepair } from '../repair/search';
import { inspect } from './inspect';

const BUDGET_MS = 60_000;
/** A slow machine gets longer, or it would never finish proving a fix. */
const MOST_BUDGETS = 3;
const MOST_SUSPECTS = 3;

export type Located = Pick<Report, 'where' | 'sample' | 'fix'>;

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
  const finding = await unlessMachineFails<StageFinding>(inspect(judging, failure, mistake), {});
  const { checks, faults, suspects } = finding;
  const { stage = faults?.at(0)?.part, evidence = faults?.at(0)?.example } = finding;
  const region = finding.region ?? [...new Set(faults?.flatMap((fault) => fault.region))];
  // The line of a crash is a fact, and leads. A spectrum says less than an edit that helps.
  const whereWith = (tested: readonly Suspect[]): Where => ({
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
  const known = { ...whereWith([]), isUnfinished: true };
  onNews({ where: known });
  const sample = await unlessMachineFails(countSample(judging), undefined);
  if (escape) return { where: whereWith([]), sample };
  onNews({ where: known, sample });

  onEvent({ type: 'phase-began', phase: 'repairing' });
  const found = await unlessMachineFails(searchRepair({ judging, failure, stage, region, deadline }), {
    suspects: [],
  });
  return {
    where: whereWith(found.suspects),
    sample,
    fix: found.repair && { changes: [found.repair] },
  };
}
