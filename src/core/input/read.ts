// The one reader of inputs, for the editor and the command line. It never throws.

import { LIMITS } from '../limits';
import { problemFromPath } from '../problems/names';
import type { ProblemId } from '../problems/problem';
import { findAt } from './find';
import { type Case, type Finding, type Reading, type Stated, refuse } from './findings';
import { splitLines } from './lines';
import { readTrailer } from './stated';
import { LineWindow } from './window';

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

function withContext(found: Case, stated: Stated | undefined, isAmbiguous: boolean, named?: ProblemId): Case {
  const doubt = {
    code: 'count-or-answer',
    span: { start: found.span.start, end: found.span.start + 1 },
  } as const;
  const problems = named !== undefined && found.problems.includes(named) ? [named] : found.problems;
  return { ...found, problems, stated, warnings: isAmbiguous ? [doubt, ...found.warnings] : found.warnings };
}

export function readCases(text: string, { isSource = false, problem }: ReadOptions = {}): Reading {
  if (text.length > LIMITS.textBytes) return refuse('text-too-long');
  if (text.includes('\0')) return refuse('binary');

  const near = new LineWindow(splitLines(text, isSource));
  const findings: Finding[] = [];
  let isAmbiguous = false;
  for (let at = 0; at < near.lines.length || !near.covers(at);) {
    const { finding, next } = findAt(near.lines, at) ?? { next: at + 1 };
    const trailer = finding && readTrailer(near.lines, next, finding, problem);
    const end = trailer?.next ?? next;
    // What ran too close to the window's edge is read again, with more in view.
    if (!near.covers(end)) {
      near.moveTo(at);
      at = 0;
      continue;
    }
    at = end;
    if (!finding || !trailer) continue;
    if (findings.length === LIMITS.cases) return refuse('too-many-cases');
    findings.push(finding.error ? finding : withContext(finding, trailer.stated, isAmbiguous, problem));
    isAmbiguous = trailer.isNextAmbiguous;
  }
  return findings.length > 0 ? { findings } : refuse('no-case');
}
