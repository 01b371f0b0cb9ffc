// What follows from a report's checks, faults and fix.

import type { Report } from './report';
import type { Cause } from './slow';
import { type CheckId, type Fault, PARTS, type Part, type Suspect, type Where } from './where';

const MOST_LINES = 3;
const SURE: readonly Suspect['reason']['code'][] = ['repairs', 'crashes', 'recurses-endlessly'];

export const MOVES: readonly CheckId[] = ['up', 'down', 'left', 'right'];

export function partOf(id: CheckId): Part {
  return id === 'input' || id === 'search' || id === 'score' ? id : 'rules';
}

export function faultsOf({ where }: Pick<Report, 'where'>): readonly Fault[] {
  return where?.faults ?? [];
}

export function causesOf({ slow }: Pick<Report, 'slow'>): readonly Cause[] {
  return slow?.causes ?? [];
}

export function wrongChecksOf({ checks = [] }: Pick<Where, 'checks'>): CheckId[] {
  return checks.filter(({ state }) => state === 'wrong').map(({ id }) => id);
}

/** A part is right only if all its checks are. One that no run has settled is left out. */
export function partsOf({ checks = [], faults = [] }: Where): Partial<Record<Part, 'right' | 'wrong'>> {
  return Object.fromEntries(
    PARTS.flatMap((part): [Part, 'right' | 'wrong'][] => {
      const states = checks.filter(({ id }) => partOf(id) === part).map(({ state }) => state);
      if (states.includes('wrong') || faults.some((fault) => fault.part === part)) return [[part, 'wrong']];
      return states.length > 0 && states.every((state) => state === 'right') ? [[part, 'right']] : [];
    }),
  );
}

export function stageOf(report: Report): Part | 'crash' | undefined {
  return report.where && report.verdict === 'runtime-error' ? 'crash' : faultsOf(report).at(0)?.part;
}

/** A crash is told whole. Otherwise a sure line is not padded with weak ones. */
export function suspectsOf({ verdict, where, fix }: Report): readonly Suspect[] {
  const all = where?.suspects ?? [];
  const sure = all.filter(({ reason }) => SURE.includes(reason.code));
  return verdict !== 'runtime-error' && (fix ?? sure.length > 0) ? sure : all;
}

/** The lines to look at: the sure ones, then the start of each place that they leave open, then the weak ones. */
export function linesOf(report: Report): number[] {
  const { verdict, fix } = report;
  const suspects = suspectsOf(report);
  const sure = [
    ...suspects.filter(({ reason }) => verdict === 'runtime-error' || SURE.includes(reason.code)),
    ...(fix?.changes ?? []),
  ].map(({ line }) => line);
  const open = (fix && !fix.mendsOnly ? [] : faultsOf(report)).flatMap(({ place }) =>
    place && !sure.some((line) => place.from <= line && line <= place.to) ? place.from : [],
  );
  // Each cause gets a line before any gets its second.
  const ofCauses = [0, 1, 2].flatMap((rank) => causesOf(report).flatMap(({ lines }) => lines.at(rank) ?? []));
  return [...new Set([...sure, ...ofCauses, ...open, ...suspects.map(({ line }) => line)])].slice(
    0,
    MOST_LINES,
  );
}
