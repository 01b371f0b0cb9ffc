// Where in the counterexample's replay the judged program goes wrong.

import { useMemo } from 'preact/hooks';
import type { Gear } from '../../core/gears/train';
import { type Solved, isPartial, ownLimitOf } from '../../core/task';
import { type Board, sameBoard } from '../../core/tiles/board';
import { playMoves } from '../../core/tiles/move';
import type { Detour } from '../../core/timeline';
import { t } from '../../core/translate';
import { failedCaseOf, shownReport } from '../../shared/card';
import type { PanelState } from '../../shared/protocol';
import type { Report } from '../../shared/report';
import { departureOf, replayedFaultOf } from '../../shared/sections/findings';
import type { Evidence } from '../../shared/where';
import type { Cursor } from '../cursor';

export interface Lead {
  readonly step: number;
  readonly label: string;
  /** The line that the step is on, if not the solution. */
  readonly detour?: Detour;
  /** The program's own state at each step, as far as it was seen. */
  readonly boards?: readonly Board[];
  readonly trains?: readonly (readonly Gear[])[];
}

/** The replay, while it is the one that the card speaks of. */
export function replayedOf({ judging, replay, origin }: PanelState): Solved | undefined {
  if (!judging || judging.isAside || !replay) return undefined;
  const [failure, cases] = [shownReport(judging.stage)?.failure, origin?.cases];
  if (failure && cases && cases.index !== failedCaseOf(failure, cases.count)) return undefined;
  const { solved } = replay;
  return ownLimitOf(solved) === undefined && !isPartial(solved) ? solved : undefined;
}

function leadToMove(
  {
    path,
    direction,
    before,
    own,
  }: Pick<Extract<Evidence, { kind: 'wrong-move' }>, 'path' | 'direction' | 'before' | 'own'>,
  solved: Solved,
): Lead | undefined {
  if (!path || solved.kind !== 'tiles' || path.length >= solved.limit) return undefined;
  const boards = [solved.board, ...playMoves(solved.board, path).map(({ after }) => after)];
  if (!sameBoard(boards[path.length], before)) return undefined;
  const detour = { kind: 'tiles', from: 0, steps: [...path, direction] } as const;
  return { step: boards.length, label: t('goes wrong'), detour, boards: [...boards, own] };
}

export function leadOf(report: Report, solved: Solved): Lead | undefined {
  const evidence = replayedFaultOf(report)?.example;
  const departure = departureOf(report);
  if (evidence?.kind === 'wrong-move') return leadToMove(evidence, solved);
  if (evidence?.kind === 'wrong-row') return evidence.inPlay && leadToMove(evidence.inPlay, solved);
  if (evidence?.kind === 'lost-line') return { step: evidence.step + 1, label: t('never made') };
  if (evidence?.kind === 'wrong-turn')
    return { step: evidence.step, label: t('goes wrong'), trains: evidence.states };
  if (departure?.kind === 'untried') return { step: departure.step, label: t('never tried') };
  return departure?.kind === 'unscored' ? { step: departure.step, label: t('never scored') } : undefined;
}

/** The same object for as long as it says the same, though each word of progress brings a new report. */
export function useLead(state: PanelState): Lead | undefined {
  const [report, solved] = [shownReport(state.judging?.stage), replayedOf(state)];
  const lead = report && solved && leadOf(report, solved);
  return useMemo(() => lead, [JSON.stringify(lead)]);
}

export function isOnLead({ detour }: Cursor, lead: Lead): boolean {
  return (
    detour?.from === lead.detour?.from && JSON.stringify(detour?.steps) === JSON.stringify(lead.detour?.steps)
  );
}
