// Where a program goes wrong and its fix, for the command line's JSON and the commands' results alike.
// The keys are a contract; see docs/reference.md.

import { MOVES, faultsOf, linesOf, partsOf, stageOf, suspectsOf, wrongChecksOf } from './located';
import type { Report } from './report';
import type { Slow } from './slow';
import type { Change, Fault, Where } from './where';
import { describeSuspect } from './wording/places';
import { describeReason } from './wording/reasons';
import { describeFault, describeWhere } from './wording/where';

function faultJson(fault: Fault): object {
  const { part, place, checks, example, input } = fault;
  return { part, ...place, checks, message: describeFault(fault), evidence: example, input };
}

function whereJson(report: Report, where: Where): object {
  const faults = faultsOf(report);
  return {
    stage: stageOf(report),
    lines: linesOf(report),
    message: describeWhere(report),
    parts: partsOf(where),
    wrongMoves: wrongChecksOf(where).filter((id) => MOVES.includes(id)),
    checks: where.checks,
    faults: faults.map(faultJson),
    suspects: suspectsOf(report).map((each) => ({ line: each.line, message: describeSuspect(each) })),
    evidence: faults.at(0)?.example,
    escape: where.escape,
  };
}

function slowJson({ causes, ...rest }: Slow): object {
  return { causes: causes.map(({ id }) => id), evidence: causes, ...rest };
}

function changeJson({ line, text, reason }: Change): object {
  return { line, text, reason: reason && describeReason(reason) };
}

export type LocatedJson = Partial<
  Record<'sample' | 'slow' | 'where' | 'repair' | 'repairs' | 'partialFix', object>
>;

export function locatedJson(report: Report): LocatedJson {
  const { fix, sample, slow, where = slow?.causes.length ? { suspects: [] } : undefined } = report;
  const located = {
    ...(sample && { sample }),
    ...(slow && { slow: slowJson(slow) }),
    ...(where && { where: whereJson(report, where) }),
  };
  if (!fix) return located;
  const { changes, mendsOnly } = fix;
  if (mendsOnly) return { ...located, partialFix: { mends: mendsOnly, changes: changes.map(changeJson) } };
  const [{ line, text }] = changes;
  return {
    ...located,
    ...(changes.length === 1 && { repair: { line, text } }),
    repairs: changes.map(changeJson),
  };
}
