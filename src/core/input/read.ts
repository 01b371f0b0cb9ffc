// The one reader of inputs, for the editor and the command line. It never throws.

import { replaced } from '../arrays';
import { LIMITS } from '../limits';
import { nicknameInPath, problemFromPath } from '../problems/names';
import type { Problem } from '../problems/problem';
import { GEARS_PROBLEMS } from '../problems/registry';
import { FIXED_GEARS } from './check-gears';
import { findAt } from './find';
import { findBatch, startsBatch } from './find-batch';
import { findPush, startsPush } from './find-push';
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
import { Names, type Naming, withProblems } from './naming';
import { normalised } from './normalise';
import type { Input, Scene } from './scene';
import { looksLikeTurn } from './shapes';
import { readTrailer } from './stated';
import { LineWindow } from './window';

const SOURCE_FILE = /\.(?:[ch]|cc|[ch]pp|cxx|c\+\+|java|kt|py|[cm]?[jt]s|cs|go|rs|swift|rb)$/i;

export function optionsForPath(path: string): Naming {
  return { isSource: SOURCE_FILE.test(path), problem: problemFromPath(path), presumed: nicknameInPath(path) };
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

/** A case whose answer is one bare number. `isNextAmbiguous` says whether that may be the next one's T. */
function findSingle(scene: Scene, at: number): Input & { readonly isNextAmbiguous?: boolean } {
  const { lines, text } = scene;
  const { finding, next } = findAt(lines, at) ?? { next: at + 1 };
  if (!finding) return { findings: [], next };
  const [named] = scene
    .namesAt(lines[at])
    .of('gears')
    .filter(({ batch }) => !batch);
  const gears = GEARS_PROBLEMS.find((problem) => problem === named);
  // A number that is nearer to the case above than to a batch is that case's answer.
  const startsInput = (line: number): boolean =>
    lines[line].gap >= (lines.at(line + 1)?.gap ?? 0) && startsBatch(scene, line);
  const { stated, ...trailer } = readTrailer(lines, next, finding, gears, startsInput);
  const surplus = finding.kind === 'gears' ? surplusTurn(lines, next, text) : undefined;
  return { ...trailer, findings: [finding.error ? finding : withWarning({ ...finding, stated }, surplus)] };
}

function findInput(scene: Scene, at: number): ReturnType<typeof findSingle> {
  if (!scene.lines[at]?.cells.length) return { findings: [], next: at + 1 };
  return (
    findBatch(scene, at, (line) => startsPush(scene, line)) ?? findPush(scene, at) ?? findSingle(scene, at)
  );
}

/** Stops once it has more than the limit. */
function findAll(text: string, naming: Naming): Found[] {
  const near = new LineWindow(splitLines(text, naming.isSource ?? false));
  let names = new Names(text, naming);
  /** Looking ahead goes on from where it last got, so that no text is searched again and again. */
  let ahead = names;
  const scene: Scene = {
    text,
    get lines() {
      return near.lines;
    },
    namesAt: ({ start }) => (ahead = (ahead.offset <= start ? ahead : names).readTo(start)),
  };
  const all: Found[] = [];
  let isAmbiguous = false;
  for (let at = 0; (at < near.lines.length || !near.covers(at)) && all.length <= LIMITS.cases;) {
    const { findings, next, isNextAmbiguous = false } = findInput(scene, at);
    // What ran too close to the window's edge is read again, with more in view.
    if (!near.covers(next)) {
      near.moveTo(at);
      at = 0;
      continue;
    }
    at = next;
    if (findings.length === 0) continue;
    const [first, last] = [findings[0], findings[findings.length - 1]];
    ahead = names = names.readTo(first.span.start).skipTo(last.span.end);
    const named = names.orPresumed(first.kind);
    all.push(...findings.map((finding) => ({ finding, named, isAmbiguous })));
    isAmbiguous = isNextAmbiguous;
  }
  return all;
}

/** A 4 on top of exactly four trains, of which no other has a T, counts the cases. */
function withoutCaseCount(all: readonly Found[]): readonly Found[] {
  const trains = all
    .map(({ finding }) => finding)
    .filter(isCase)
    .filter(
      ({ puzzle, inBatch }) => !inBatch && puzzle.kind === 'gears' && puzzle.gears.length === all.length,
    );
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
  original: string,
  limit: number,
): Notice | undefined {
  if (named.length > 0 || found.inBatch) return undefined;
  const span = { start: found.span.start, end: found.span.start + 1 };
  if (isAmbiguous) return { code: 'count-or-answer', span };
  // The train above has four gears under a 3, so the trains are probably numbered.
  const error = above?.error;
  const countsOn =
    error?.code === 'gear-count' && error.found === FIXED_GEARS && error.expected === FIXED_GEARS - 1;
  const hasFour =
    found.hasHeader && found.puzzle.kind === 'gears' && found.puzzle.gears.length === FIXED_GEARS;
  return countsOn && hasFour ? { code: 'count-or-heading', span } : countDoubt(found, text, original, limit);
}

export function readCases(original: string, naming: Naming = {}): Reading {
  const { isSource = false } = naming;
  if (original.length > LIMITS.textBytes) return refuse('text-too-long');
  if (original.includes('\0')) return refuse('binary');

  const text = normalised(original, isSource);
  const all = findAll(text, naming);
  if (all.length === 0) return refuse('no-case');
  if (all.length > LIMITS.cases) return refuse('too-many-cases');

  const findings: Finding[] = [];
  const starts: number[] = [];
  let statedEnd = 0;
  for (const found of withoutCaseCount(all)) {
    const { finding } = found;
    const { start } = !finding.error && finding.inBatch?.index === 0 ? finding.inBatch.span : finding.span;
    const aboveEnd = findings.at(-1)?.span.end ?? 0;
    /** Where the text that belongs to the case above ends. The answers of a batch follow all its cases. */
    const limit = Math.max(aboveEnd, statedEnd <= start ? statedEnd : 0);
    starts.push(
      findings.length === 0
        ? 0
        : startOfCase(text, limit, start < limit ? finding.span.start : start, isSource),
    );
    if (finding.error) findings.push(finding);
    else {
      const doubted = withWarning(
        finding,
        doubtAbout(finding, found, findings.at(-1), text, original, limit),
      );
      findings.push(withEdgesChecked(withProblems(doubted, found.named), text, original, limit));
    }
    statedEnd = Math.max(statedEnd, finding.error ? 0 : (finding.stated?.span.end ?? 0));
  }
  return { findings, starts };
}
