// The input on which to step through a fault of a report, and what to look for in that run.

import { times } from '../core/arrays';
import { problemById } from '../core/problems/registry';
import type { Puzzle } from '../core/puzzle';
import { type Board, isVertical, transposed } from '../core/tiles/board';
import type { Aim } from './guide';
import { faultsOf } from './located';
import type { Report } from './report';
import { failedPuzzleOf } from './sections/outcome';
import type { Evidence } from './where';

/** The judge finds these by replacing a search's board, so no input is known for them. */
function boardShowing(example: Evidence): Board | undefined {
  if (example.kind === 'wrong-move') return example.path ? undefined : example.before;
  if (example.kind !== 'wrong-row') return undefined;
  // Every row is that one, since the fault may be in any of them.
  const rows = times(example.before.length, () => example.before);
  return isVertical(example.direction) ? transposed(rows) : rows;
}

/** Where the run ends badly, if it does. */
export function endAimOf({ verdict, slow, where }: Report): Aim | undefined {
  if (slow?.endless) return { kind: 'endless', line: 'from' in slow.endless ? slow.endless.from : undefined };
  if (verdict !== 'runtime-error') return undefined;
  return { kind: 'crash', line: where?.suspects.find(({ reason }) => reason.code === 'crashes')?.line };
}

/** Without `index`, the failure itself. */
export function aimAt(report: Report, index?: number): { cases: readonly Puzzle[]; aim?: Aim } | undefined {
  const { failure, problem } = report;
  const { kind } = problemById(problem);
  const fault = index === undefined ? undefined : faultsOf(report).at(index);
  const aim = fault ? fault.example : endAimOf(report);
  const board = kind === 'tiles' && fault?.example && boardShowing(fault.example);
  if (board) return { cases: [{ kind, board }], aim };
  const failed = failure && fault && fault.input === undefined && failedPuzzleOf(failure, problem);
  const cases = failed ? [failed] : problemById(problem).parse(fault?.input ?? failure?.input ?? '');
  return cases && { cases, aim };
}
