// Where a program goes wrong and its fix, for the command line's JSON and the commands' results alike.
// The keys are a contract; see docs/reference.md.

import { MOVES, faultsOf, linesOf, partsOf, stageOf, suspectsOf, wrongChecksOf } from './located';
import type { Report } from './report';
import type { Change, Where } from './where';
import { describeReason } from './wording/reasons';
import { describeSuspect, describeWhere } from './wording/where';

function whereJson(report: Report, where: Where): object {
  const faults = faultsOf(report);
  return {
    stage: stageOf(report),
    lines: linesOf(report),
    message: describeWhere(where),
    parts: partsOf(where),
    wrongMoves: wrongChecksOf(where).filter((id) => MOVES.includes(id)),
    checks: where.checks,
    faults: faults.map(({ place, example, ...fault }) => ({ ...fault, ...place, evidence: example })),
    suspects: suspectsOf(report).map((each) => ({ line: each.line, message: describeSuspect(each) })),
    evidence: faults.at(0)?.example,
    escape: where.escape,
  };
}

function changeJson({ line, text, reason }: Change): object {
  return { line, text, reason: reason && describeReason(reason) };
}

export type LocatedJson = Partial<Record<'where' | 'repair' | 'repairs' | 'partialFix', object>>;

export function locatedJson(report: Report): LocatedJson {
  const { where, fix } = report;
  const located = where && { where: whereJson(report, where) };
  if (!fix) return { ...located };
  const { changes, mendsOnly } = fix;
  if (mendsOnly) return { ...located, partialFix: { mends: mendsOnly, changes: changes.map(changeJson) } };
  const [{ line, text }] = changes;
  return {
    ...located,
    ...(changes.length === 1 && { repair: { line, text } }),
    repairs: changes.map(changeJson),
  };
}
