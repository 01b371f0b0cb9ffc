// The one reader of inputs, for the editor and the command line. It never throws.

import { LIMITS, type ProblemId, problemFromPath } from '../problems';
import { findAt } from './find';
import { type Finding, type Reading, refuse } from './findings';
import { splitLines } from './lines';
import { readTrailer } from './stated';

export interface ReadOptions {
  /** In a program, a board without N counts only if it is strictly legal. */
  readonly isSource?: boolean;
  /** Settles what the text alone leaves open. */
  readonly problem?: ProblemId;
}

const SOURCE_FILE = /\.(?:[ch]|cc|[ch]pp|cxx|c\+\+|java|kt|py|[cm]?[jt]s|cs|go|rs|swift|rb)$/i;

export function optionsForPath(path: string): ReadOptions {
  return { isSource: SOURCE_FILE.test(path), problem: problemFromPath(path) };
}

export function readCases(text: string, options: ReadOptions = {}): Reading {
  if (text.length > LIMITS.textBytes) return refuse('text-too-long');
  if (text.includes('\0')) return refuse('binary');

  const lines = splitLines(text, options.isSource ?? false);
  const findings: Finding[] = [];
  let isAmbiguous = false;
  for (let at = 0; at < lines.length;) {
    const { finding, next } = findAt(lines, at) ?? { next: at + 1 };
    at = next;
    if (!finding) continue;
    if (findings.length === LIMITS.cases) return refuse('too-many-cases');

    const trailer = readTrailer(lines, next, finding, options.problem);
    if (finding.error) {
      findings.push(finding);
    } else {
      const header = { start: finding.span.start, end: finding.span.start + 1 };
      const warnings = isAmbiguous
        ? [{ code: 'count-or-answer', span: header } as const, ...finding.warnings]
        : finding.warnings;
      findings.push({ ...finding, warnings, stated: trailer.stated });
    }
    at = trailer.next;
    isAmbiguous = trailer.isNextAmbiguous;
  }
  return findings.length > 0 ? { findings } : refuse('no-case');
}
