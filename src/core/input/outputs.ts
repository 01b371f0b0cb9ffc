// Reads the output that a text states for an input of several cases, or for one whose answer is a board.
// A label holds for all that follows it, and a heading says which case a result is for:
//
//     my output       wrong, never taken
//     #1 9
//     expected        right
//     #1 10           so this is the stated answer of the first case
//     #2 14           and this of the second.

import type { Answer } from '../answer';
import { problemsNamedIn } from '../problems/names';
import { valueOf } from './cells';
import { findAt } from './find';
import { findGears } from './find-gears';
import { type Finding, type Notice, type Span, spanning, withWarning } from './findings';
import { Claim, type Claimed, isTitle, readLabels, remarkClaim } from './labels';
import type { Line } from './lines';
import { isMoveHeader } from './moves';
import { blockEnd } from './rows';
import type { Scene } from './scene';
import { hasWordyNote, isSingle } from './shapes';
import { MOST_TRAILER_LINES, MOST_UNRELATED_LINES, firmest, isAside } from './stated';

export interface Heading {
  /** From 1. */
  readonly caseNumber: number;
  readonly text: string;
  /** The number after it on its line. */
  readonly result?: { readonly value: number; readonly span: Span };
}

export interface Output {
  readonly value: Answer;
  readonly span: Span;
  /** Missing if other words lead up to it, so that it may be anything. */
  readonly claim?: Claim;
  readonly heading?: Heading;
  /** The last case above it, from 0. */
  readonly after: number;
}

const HEADING = /((?:case *)?#(\d{1,4})(?![\d.]) ?:?)(?: *(\d+)(?![\w.]| +-?\d))?/gi;
const BEFORE_HEADING = /^[ >*#/]*(?:[^\d#]*[:=])?[ >*#/|"'`]*$/;
/** A heading tells its case, so it may stand further off than a bare result. */
const MOST_LINES_TO_HEADING = 10;
/** More results than this for each case are a log. */
const MOST_OUTPUTS_A_CASE = 10;

/** `#1`, `#1 10` or `Case #1:`, or several of them. */
export function headingsOf(text: string, line: Line): Heading[] {
  const isData = line.cells.length > 0;
  if (isData && (text[line.start - 1] !== '#' || line.cells.length > 2)) return [];
  const start = line.start - Number(isData);
  const words = text.slice(
    start,
    Math.min(line.end + 2000, Math.max(line.end, line.noteStart + line.note.length)),
  );
  const matches = [...words.matchAll(HEADING)];
  if (matches.length === 0 || matches[0].index > 60 || !BEFORE_HEADING.test(words.slice(0, matches[0].index)))
    return [];
  return matches.map((match) => {
    const [digits, end] = [match.at(3), start + match.index + match[0].length];
    return {
      caseNumber: Number(match[2]),
      text: match[1].trim(),
      result: digits ? { value: Number(digits), span: { start: end - digits.length, end } } : undefined,
    };
  });
}

/** The lines from `at` up to the next heading or `4 left`, which no run of rows may take in. */
export function linesOfCase({ lines, text }: Scene, at: number, most: number): Line[] {
  // In a comment such as `#2 4`, every row looks like a heading.
  const isCommented = text[lines[at - 1].start - 1] === '#';
  const near: Line[] = [];
  for (let next = at; next < lines.length && near.length < most; next++) {
    const line = lines[next];
    if (isMoveHeader(line) || (!isCommented && headingsOf(text, line).length > 0)) break;
    near.push(line);
  }
  return near;
}

function sizeOf(finding: Finding | undefined): number | undefined {
  return finding?.puzzle?.kind === 'push' ? finding.puzzle.board.length : undefined;
}

/** The rows at `at` that are meant as a board of this size. */
function boardRows(scene: Scene, at: number, size: number | undefined): readonly Line[] {
  const { lines, text } = scene;
  if (isSingle(lines[at])) return (size ?? 1) === 1 && !hasWordyNote(lines[at]) ? [lines[at]] : [];
  if (findGears(lines, at)?.finding?.puzzle) return [];
  const block = lines.slice(at, blockEnd(lines, at, lines[at].mark, 100));
  const end = block.findIndex((row) => isMoveHeader(row) || headingsOf(text, row).length > 0);
  const rows = end < 0 ? block : block.slice(0, end);
  const width = lines[at].cells.length;
  return rows.length >= 2 * width ? rows.slice(0, width) : rows;
}

/** What follows the last of `cases`, up to a title or the place where `startsCase` finds another. */
export function readOutputs(
  scene: Scene,
  from: number,
  cases: readonly Finding[],
  startsCase: (at: number) => boolean,
): { outputs: Output[]; next: number } {
  const { lines, text } = scene;
  const after = cases.length - 1;
  const wantsBoards = cases[after].kind === 'push';
  const lastLine = lines[from - 1];
  const outputs: Output[] = wantsBoards
    ? []
    : readLabels(lastLine.note, lastLine.noteStart).claimed.map((claimed) => ({ ...claimed, after }));
  let claim: Claim | undefined = Claim.output;
  let heading: Heading | undefined;
  /** A label has announced a result that has not come yet. */
  let isAwaited = false;
  let unrelated = 0;
  let next = from;

  for (let at = from; at < lines.length && unrelated < MOST_LINES_TO_HEADING;) {
    if (at - next > MOST_TRAILER_LINES || outputs.length > MOST_OUTPUTS_A_CASE * cases.length) break;
    const line = lines[at];
    const size = sizeOf(cases[heading ? heading.caseNumber - 1 : after]);
    const isOneNumber = !wantsBoards || size === 1;
    const isResult =
      (isAwaited || (heading && size === 1)) && isSingle(line) === isOneNumber && !isMoveHeader(line);
    if (!isResult && startsCase(at)) break;

    const headings = headingsOf(text, line);
    if (headings.length > 0) {
      const label = line.cells.length === 0 ? line.note.replace(/(?:case *)?#\d[^]*/i, '') : '';
      claim = readLabels(label, 0).pending ?? claim ?? Claim.output;
      for (const each of wantsBoards ? [] : headings) {
        const remark = remarkClaim(line.cells.length > 0 ? line.note : '');
        if (each.result) outputs.push({ ...each.result, claim: remark ?? claim, heading: each, after });
      }
      heading = headings[0].result ? undefined : headings[0];
      [isAwaited, unrelated] = [isAwaited && heading !== undefined, 0];
      at++;
      if (!heading) next = at;
    } else if (line.cells.length === 0 || isAside(line)) {
      if (isTitle(line.note) || problemsNamedIn(line.note).length > 0) break;
      const { claimed, pending, mayBeHeading } = readLabels(isAside(line) ? '' : line.note, line.noteStart);
      const isNear = unrelated < MOST_UNRELATED_LINES;
      const introduces = mayBeHeading && (wantsBoards || (lines[at + 1]?.cells.length ?? 0) > 0);
      if (!wantsBoards && !introduces && isNear) outputs.push(...claimed.map((each) => ({ ...each, after })));
      const label = introduces ? claimed[0].claim : pending;
      if (label === undefined && claimed.length === 0) unrelated++;
      // A ruler under a label leaves it standing.
      if (label !== undefined || /\p{L}/u.test(line.note))
        [claim, isAwaited, heading] = [label, label !== undefined, undefined];
      at++;
    } else {
      const rows = wantsBoards
        ? boardRows(scene, at, size)
        : isSingle(line) && !hasWordyNote(line)
          ? [line]
          : [];
      const isFar = !heading && unrelated >= MOST_UNRELATED_LINES;
      const isOwnCase =
        isSingle(line) && !isAwaited && !heading && findAt(lines, at)?.finding?.puzzle !== undefined;
      const isLoneRow = rows.length === 1 && !isSingle(line) && !isAwaited && !heading;
      if (rows.length === 0 || isFar || isOwnCase || isLoneRow) break;
      const board = rows.map(({ cells }) => cells.map(valueOf));
      const span = spanning(line, rows[rows.length - 1]);
      const remark = remarkClaim(rows[rows.length - 1].note);
      outputs.push({
        value: wantsBoards ? board : board[0][0],
        span,
        claim: remark ?? claim,
        heading,
        after,
      });
      [heading, isAwaited] = [undefined, false];
      next = at += rows.length;
    }
  }
  return { outputs, next };
}

/** Which case each output is for. Those without a heading go by their order, or else by their place. */
function caseIndexes(outputs: readonly Output[], count: number): number[] {
  const bare = outputs.filter(({ heading }) => !heading);
  const areAmidCases = bare.some(({ after }) => after < count - 1);
  const runs = new Map<Claim | undefined, Output[]>();
  for (const output of bare)
    runs.set(output.claim, [...(runs.get(output.claim) ?? []), output].slice(0, count + 1));
  return outputs.map((output) => {
    if (output.heading) return output.heading.caseNumber - 1;
    if (count === 1 || areAmidCases) return output.after;
    const run = runs.get(output.claim) ?? [];
    return run.length === count ? run.indexOf(output) : -1;
  });
}

function hasShapeOf({ value }: Output, size: number | undefined): boolean {
  if (typeof value === 'number') return value >= 0;
  return value.length === size && value.every((row) => row.length === size && !row.some(Number.isNaN));
}

/** Gives each case its stated answer. An output that is no case's gets a warning, and is never dropped in silence. */
export function withOutputs(cases: readonly Finding[], outputs: readonly Output[], text: string): Finding[] {
  const indexes = caseIndexes(outputs, cases.length);
  const stray = outputs.find(
    ({ claim }, at) => claim !== Claim.wrong && (claim === undefined || !(indexes[at] in cases)),
  );
  return cases.map((found, index) => {
    if (found.error) return found;
    const size = sizeOf(found);
    const own = outputs.filter(
      (output, at): output is Output & Claimed => indexes[at] === index && output.claim !== undefined,
    );
    const misshapen = own.find((output) => output.claim !== Claim.wrong && !hasShapeOf(output, size));
    const unused = index === cases.length - 1 ? stray : undefined;
    const warning: Notice | undefined =
      misshapen && size
        ? { code: 'stated-shape', expected: size, span: misshapen.span }
        : unused && {
            code: 'unused-output',
            text: text.slice(unused.span.start, unused.span.end).split(/[\r\n]/)[0],
            span: unused.span,
          };
    const stated = misshapen ? undefined : firmest(own.filter((output) => hasShapeOf(output, size)));
    return withWarning({ ...found, stated }, warning);
  });
}
