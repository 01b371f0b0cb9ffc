// From a counterexample to the checks, the faults and a tested fix. Each is reported as soon as
// it is known.

import type { MistakeId } from '../../shared/diagnosis';
import type { Report } from '../../shared/report';
import type { Fix, Suspect, Where } from '../../shared/where';
import { CannotJudge } from '../running/obstacle';
import type { Observation } from '../checking/trial-runner';
import type { Judging } from '../checking/judging';
import type { StageFinding } from '../checking/inspection';
import { countSample } from '../checking/sample';
import { changedLines, narrowed } from '../repair/places';
import { searchFix } from '../repair/search';
import { inspect } from './inspect';

const MOST_SUSPECTS = 3;

export type Located = Pick<Report, 'where' | 'sample' | 'fix'>;

function likeliest(...lists: (readonly Suspect[] | undefined)[]): Suspect[] {
  const all = lists.flatMap((list) => list ?? []);
  return all
    .filter(({ line }, index) => all.findIndex((other) => other.line === line) === index)
    .slice(0, MOST_SUSPECTS);
}

/** Among thousands of runs one may fail to start. That must not cost the verdict, which is known. */
export function unlessMachineFails<Found>(search: Promise<Found>, nothing: Found): Promise<Found> {
  return search.catch((error: unknown) => {
    if (error instanceof CannotJudge) return nothing;
    throw error;
  });
}

export function whereOf(finding: StageFinding, fix?: Fix): Where {
  const { checks, crash = [] } = finding;
  const faults = finding.faults && (fix ? narrowed(finding.faults, fix) : finding.faults);
  const isWhole = fix && !fix.mendsOnly;
  const changed = (isWhole ? changedLines(fix) : []).map((line): Suspect => ({
    line,
    reason: { code: 'repairs' },
  }));
  return {
    checks,
    faults:
      faults?.map(({ part, checks, example, input, place }) => ({ part, checks, example, input, place })) ??
      [],
    // The line of a crash is a fact, and leads. Beside a sure line, the others would only distract.
    suspects: likeliest(crash.slice(0, 1), isWhole ? changed : crash),
  };
}

export async function locate(
  judging: Judging,
  failure: Observation,
  mistake: MistakeId | undefined,
  onNews: (located: Located) => void,
): Promise<Located> {
  const { onEvent } = judging.options;
  const { escape } = judging.runner.program;
  onEvent({ type: 'phase-began', phase: 'watching' });
  const finding = await unlessMachineFails<StageFinding>(inspect(judging, failure, mistake), {});
  const where = { ...whereOf(finding), escape };
  const known = { ...where, isUnfinished: true };
  onNews({ where: known });
  const sample = await unlessMachineFails(countSample(judging), undefined);
  if (escape) return { where, sample };
  onNews({ where: known, sample });

  onEvent({ type: 'phase-began', phase: 'repairing' });
  const fix = await unlessMachineFails(searchFix({ judging, failure, finding, inspect }), undefined);
  return { where: whereOf(finding, fix), sample, fix };
}
