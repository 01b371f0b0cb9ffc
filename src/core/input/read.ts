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

const FIRST_GLANCE = 64 * 1024;
const SOURCE_FILE = /\.(?:[ch]|cc|[ch]pp|cxx|c\+\+|java|kt|py|[cm]?[jt]s|cs|go|rs|swift|rb)$/i;

export function optionsForPath(path: string): ReadOptions {
  return { isSource: SOURCE_FILE.test(path), problem: problemFromPath(path) };
}

/** Stops soon after the limit on cases. */
function findAll(text: string, { isSource = false, problem }: ReadOptions): Finding[] {
  const lines = splitLines(text, isSource);
  const findings: Finding[] = [];
  let isAmbiguous = false;
  for (let at = 0; at < lines.length && findings.length <= LIMITS.cases + 1;) {
    const { finding, next } = findAt(lines, at) ?? { next: at + 1 };
    at = next;
    if (!finding) continue;

    const trailer = readTrailer(lines, next, finding, problem);
    if (finding.error) {
      findings.push(finding);
    } else {
      const doubt = {
        code: 'count-or-answer',
        span: { start: finding.span.start, end: finding.span.start + 1 },
      } as const;
      findings.push({
        ...finding,
        warnings: isAmbiguous ? [doubt, ...finding.warnings] : finding.warnings,
        stated: trailer.stated,
      });
    }
    at = trailer.next;
    isAmbiguous = trailer.isNextAmbiguous;
  }
  return findings;
}

export function readCases(text: string, options: ReadOptions = {}): Reading {
  if (text.length > LIMITS.textBytes) return refuse('text-too-long');
  if (text.includes('\0')) return refuse('binary');
  // The start of a long text may be enough to refuse it. Cutting it can add one finding.
  for (let length = FIRST_GLANCE; 4 * length < text.length; length *= 4) {
    if (findAll(text.slice(0, length), options).length > LIMITS.cases + 1) return refuse('too-many-cases');
  }
  const findings = findAll(text, options);
  if (findings.length > LIMITS.cases) return refuse('too-many-cases');
  return findings.length > 0 ? { findings } : refuse('no-case');
}
