// The one reader of inputs, for the editor and the command line. It never throws.

import { replaced } from '../arrays';
import { LIMITS } from '../limits';
import { problemFromPath } from '../problems/names';
import type { Problem, ProblemId } from '../problems/problem';
import { GEARS_PROBLEMS } from '../problems/registry';
import { FIXED_GEARS } from './check-gears';
import { findAt } from './find';
import { startOfCase } from './finding-at';
import {
  type Case,
  type Finding,
  type Notice,
  type Reading,
  isCase,
  refuse,
  spanning,
  withWarning,
} from './findings';
import { countDoubt, withEdgesChecked } from './leftovers';
import { type Line, splitLines } from './lines';
import { Names, withProblems } from './naming';
import { normalised } from './normalise';
import { looksLikeTurn } from './shapes';
import { readTrailer } from './stated';
import { LineWindow } from './window';

export interface ReadOptions {
  /** In a program, a board without N counts only if it is strictly legal. */
  readonly isSource?: boolean;
  /** The problem that the path or the user names. It goes before any name in the text. */
  readonly problem?: ProblemId;
}

const SOURCE_FILE = /\.(?:[ch]|cc|[ch]pp|cxx|c\+\+|java|kt|py|[cm]?[jt]s|cs|go|rs|swift|rb)$/i;

export function optionsForPath(path: string): ReadOptions {
  return { isSource: SOURCE_FILE.test(path), problem: problemFromPath(path) };
}

/** A case as its own lines give it, before its surroundings are looked at. */
interface Found {
  readonly finding: Finding;
  readonly named: readonly Problem[];
  /** Its T could be the answer of the case above. */
  readonly isAmbiguous: boolean;
}

/** Turns that a blank line parts from the K that are read. */
function surplusTurn(lines: readonly Line[], at: number, text: string): Notice | undefined {
  if (!looksLikeTurn(lines[at]) || findAt(lines, at)?.finding?.puzzle?.kind === 'gears') return undefined;
  const span = spanning(lines[at]);
  return { code: 'left-out', text: text.slice(span.start, span.end), span };
}

/** Stops at one more than the limit. */
function findAll(text: string, isSource: boolean, names: Names): Found[] {
  const near = new LineWindow(splitLines(text, isSource));
  const all: Found[] = [];
  let isAmbiguous = false;
  let namesRead = 0;
  for (let at = 0; (at < near.lines.length || !near.covers(at)) && all.length <= LIMITS.cases;) {
    const { finding, next } = findAt(near.lines, at) ?? { next: at + 1 };
    if (finding && near.covers(next)) {
      names.read(text.slice(namesRead, finding.span.start));
      namesRead = finding.span.end;
    }
    const gears = finding && GEARS_PROBLEMS.find((problem) => problem === names.of('gears')[0]);
    const trailer = finding && readTrailer(near.lines, next, finding, gears);
    const end = trailer?.next ?? next;
    // What ran too close to the window's edge is read again, with more in view.
    if (!near.covers(end)) {
      near.moveTo(at);
      at = 0;
      continue;
    }
    at = end;
    if (!finding || !trailer) continue;
    const surplus = finding.kind === 'gears' ? surplusTurn(near.lines, next, text) : undefined;
    all.push({
      finding: finding.error ? finding : withWarning({ ...finding, stated: trailer.stated }, surplus),
      named: names.of(finding.kind),
      isAmbiguous,
    });
    isAmbiguous = trailer.isNextAmbiguous;
  }
  return all;
}

/** A 4 on top of exactly four trains, of which no other has a T, counts the cases. */
function withoutCaseCount(all: readonly Found[]): readonly Found[] {
  const trains = all
    .map(({ finding }) => finding)
    .filter(isCase)
    .filter(({ puzzle }) => puzzle.kind === 'gears' && puzzle.gears.length === all.length);
  const isCount =
    all.length === FIXED_GEARS &&
    trains.length === all.length &&
    trains.every(({ hasHeader }, at) => hasHeader === (at === 0));
  return isCount
    ? replaced(all, 0, { ...all[0], finding: { ...trains[0], problems: trains[1].problems } })
    : all;
}

/** A name settles any doubt about a T. */
function doubtAbout(
  found: Case,
  { named, isAmbiguous }: Found,
  above: Finding | undefined,
  text: string,
  limit: number,
): Notice | undefined {
  if (named.length > 0) return undefined;
  const span = { start: found.span.start, end: found.span.start + 1 };
  if (isAmbiguous) return { code: 'count-or-answer', span };
  // The train above has four gears under a 3, so the trains are probably numbered.
  const error = above?.error;
  const countsOn =
    error?.code === 'gear-count' && error.found === FIXED_GEARS && error.expected === FIXED_GEARS - 1;
  const hasFour =
    found.hasHeader && found.puzzle.kind === 'gears' && found.puzzle.gears.length === FIXED_GEARS;
  return countsOn && hasFour ? { code: 'count-or-heading', span } : countDoubt(found, text, limit);
}

export function readCases(original: string, { isSource = false, problem }: ReadOptions = {}): Reading {
  if (original.length > LIMITS.textBytes) return refuse('text-too-long');
  if (original.includes('\0')) return refuse('binary');

  const text = normalised(original, isSource);
  const all = findAll(text, isSource, new Names(isSource, problem));
  if (all.length === 0) return refuse('no-case');
  if (all.length > LIMITS.cases) return refuse('too-many-cases');

  const findings: Finding[] = [];
  const starts: number[] = [];
  /** Where the text that belongs to the case above ends. */
  let limit = 0;
  for (const found of withoutCaseCount(all)) {
    const { finding } = found;
    starts.push(findings.length === 0 ? 0 : startOfCase(text, limit, finding.span.start, isSource));
    if (finding.error) findings.push(finding);
    else {
      const doubted = withWarning(finding, doubtAbout(finding, found, findings.at(-1), text, limit));
      findings.push(withEdgesChecked(withProblems(doubted, found.named), text, original, limit));
    }
    limit = Math.max(finding.span.end, finding.error ? 0 : (finding.stated?.span.end ?? 0));
  }
  return { findings, starts };
}
