// Reads what follows a case, up to the next one, for the answer that the text gives.
// Each number there makes a claim by its label, and the firmest is taken:
//
//     my output: 8    wrong, never taken
//     16              a bare number: an output
//     time -> 4 ms    no claim
//     정답: 32        right, so the stated answer is 32
//     case 2          a title: nothing further belongs to this case

import { sameAnswer } from '../answer';
import type { GearsProblem } from '../problems/gear-score';
import { isFormula, valueOf } from './cells';
import { findAt } from './find';
import { type Finding, type Stated, spanning } from './findings';
import {
  Claim,
  type Claimed,
  NO_LABELS,
  isTitle,
  readLabels,
  remarkClaim,
  startsWithUnit,
  statesAnswer,
} from './labels';
import type { Line } from './lines';
import { hasWordyNote, isIllustration, isListItem, isOrdinal, isSingle } from './shapes';

export interface Trailer {
  readonly stated?: Stated;
  readonly next: number;
  /** The line at `next` is read as a T, but could be the last case's answer. */
  readonly isNextAmbiguous: boolean;
}

/** An answer further than this from its case is probably about something else. */
export const MOST_UNRELATED_LINES = 3;
/** Results that go on for longer than this are a log, and state no answer. */
export const MOST_TRAILER_LINES = 100;

/** A lone number after a case may be its answer or the next case's N or T. */
function roleOfNumber(
  lines: readonly Line[],
  at: number,
  last: Finding,
  isLabelled: boolean,
): 'answer' | 'header' | 'either' {
  const asHeader = findAt(lines, at)?.finding;
  if (!asHeader?.hasHeader) return asHeader ? 'header' : 'answer';
  const withoutIt = findAt(lines, at + 1)?.finding;
  const restStandsAlone = withoutIt?.puzzle !== undefined && asHeader.span.end >= withoutIt.span.end;
  if (!restStandsAlone) return isLabelled && asHeader.error ? 'answer' : 'header';
  if (isLabelled) return 'answer';

  const [before, after] = [lines[at].gap, lines[at + 1].gap];
  const hasSameStyle = !last.hasHeader && last.kind === withoutIt.kind;
  if (before !== after) return before < after && after > (lines.at(at + 2)?.gap ?? 0) ? 'answer' : 'header';
  if (asHeader.error) return hasSameStyle || after > 0 || asHeader.kind === 'gears' ? 'answer' : 'header';
  if (hasSameStyle && after > (lines.at(at + 2)?.gap ?? 0)) return 'answer';
  return hasSameStyle && asHeader.kind === 'gears' ? 'either' : 'header';
}

/** Set apart from the last case and joined to the next, a number is that case's own number. */
function numbersNextCase(lines: readonly Line[], at: number): boolean {
  return lines[at].gap > 0 && lines[at + 1]?.gap === 0 && lines[at + 1].cells.length > 0;
}

/** The one value with the firmest claim; none if two disagree, or if it is also called wrong. */
export function firmest(claimed: readonly Claimed[]): Stated | undefined {
  const top = claimed.reduce<Claim>((best, { claim }) => (claim > best ? claim : best), Claim.output);
  const best = claimed.filter(({ claim }) => claim === top);
  if (best.length === 0 || best.some(({ value }) => !sameAnswer(value, best[0].value))) return undefined;
  const { value, span } = best[0];
  const isDisowned =
    top === Claim.output &&
    claimed.some((other) => other.claim === Claim.wrong && sameAnswer(other.value, value));
  return isDisowned ? undefined : { value, span };
}

/** Lines that look like results and are none: a rule, a timing, a merge (`2 -> 4`), code. */
export function isAside(line: Line): boolean {
  if (line.cells.length === 0) return line.isCode && !line.mark && /= ?0(?:[;,]|$)/.test(line.note.trimEnd());
  if (!isSingle(line)) return isIllustration(line);
  if (isFormula(line.cells[0])) return true;
  const target = /^ *(?:[=-]>|[→⇒➡]) *(\d+) *$/.exec(line.note)?.[1];
  return (
    (Number(target) === 2 * valueOf(line.cells[0]) && !line.isLabelled) ||
    (startsWithUnit(line.note) && !statesAnswer(line.note))
  );
}

/** `named` is the gears problem that the path or a title gives, which tells whether a T is due. */
export function readTrailer(
  lines: readonly Line[],
  from: number,
  last: Finding,
  named?: GearsProblem,
  startsInput?: (at: number) => boolean,
): Trailer {
  const lastLine = lines[from - 1];
  let labels = readLabels(lastLine.note, lastLine.noteStart);
  const claimed = [...labels.claimed];
  let unrelated = 0;
  let isNextAmbiguous = false;
  let at = from;
  for (; at < lines.length && unrelated < MOST_UNRELATED_LINES; at++) {
    if (at - from === MOST_TRAILER_LINES) return { next: at, isNextAmbiguous: false };
    const line = lines[at];
    if (line.cells.length === 0 ? isTitle(line.note) : isOrdinal(line) && !statesAnswer(line.note)) break;
    if (isAside(line) && !(isSingle(line) && findAt(lines, at)?.finding)) {
      labels = NO_LABELS;
      unrelated++;
      continue;
    }
    if (line.cells.length === 0) {
      labels = readLabels(line.note, line.noteStart);
      claimed.push(...labels.claimed);
      if (labels.claimed.length === 0 && labels.pending === undefined) unrelated++;
      continue;
    }
    if (!isSingle(line) || (labels.pending === undefined && startsInput?.(at))) break;
    const role = roleOfNumber(lines, at, last, labels.pending !== undefined);
    isNextAmbiguous = role === 'either' && !named;
    if (role === 'header' || (role === 'either' && named?.hasGearCount !== false)) break;

    const heading = labels.mayBeHeading && !numbersNextCase(lines, at) ? claimed.pop() : undefined;
    const isBare =
      unrelated === 0 &&
      line.mark === lastLine.mark &&
      !hasWordyNote(line) &&
      !isListItem(line) &&
      !numbersNextCase(lines, at);
    const claim =
      remarkClaim(line.note) ?? labels.pending ?? heading?.claim ?? (isBare ? Claim.output : undefined);
    const value = valueOf(line.cells[0]);
    if (claim !== undefined && value >= 0) claimed.push({ value, claim, span: spanning(line) });
    claimed.push(...readLabels(line.note, line.noteStart).claimed);
    labels = NO_LABELS;
  }
  return { stated: firmest(claimed), next: at, isNextAmbiguous };
}
