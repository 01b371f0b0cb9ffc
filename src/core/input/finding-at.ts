// Which case a place in the text is about.

import { problemsNamedIn } from '../problems/names';
import type { Finding, Reading } from './findings';
import { isTitle, readLabels } from './labels';
import { linesWithin } from './text-lines';

/** Headings further than this above their case are not looked for. */
const REACH = 4000;
const NUMBERING = /^[ /*#>]*(?:[#[(] ?\d+[\])]?:? *$|\d+(?:[.)](?!\d)| ?번(?:째|(?= *:? *$))))/;
const BLANK = /^[ /*#>-]*$/;

function isHeading(line: string, isSource: boolean): boolean {
  if (isTitle(line) || NUMBERING.test(line) || problemsNamedIn(line).length > 0) return true;
  const { claimed, pending } = readLabels(line, 0);
  // In a program, `#` starts any comment.
  return !isSource && /^#{1,6} /.test(line) && claimed.length === 0 && pending === undefined;
}

/**
 * Where the text starts to be about the case at `start`, given that it is about the case above up
 * to `limit`: at its heading, or else at the lines that a blank one parts from the case above.
 */
export function startOfCase(text: string, limit: number, start: number, isSource: boolean): number {
  const lines = linesWithin(text, Math.max(limit, start - REACH), start).slice(1);
  const own = lines.pop();
  if (!own) return start;
  const heading = lines.find((line) => isHeading(line.text, isSource));
  const lastBlank = lines.map((line) => BLANK.test(line.text)).lastIndexOf(true);
  return (heading ?? (lastBlank < 0 ? undefined : lines.at(lastBlank + 1)) ?? own).start;
}

/**
 * The case that a cursor at `offset` means. A heading belongs to the case below it, and an answer or
 * a remark to the case above. If that case is not `among` those wanted, the nearest that is.
 */
export function findingAt(
  { findings, starts }: Reading,
  offset: number,
  among: readonly Finding[] = findings,
): Finding | undefined {
  const answered = findings.find(
    (found) =>
      !found.error && found.stated && found.stated.span.start <= offset && offset <= found.stated.span.end,
  );
  const own = answered ?? findings[Math.max(0, starts.filter((start) => start <= offset).length - 1)];
  if (among.includes(own)) return own;
  const distance = ({ span }: Finding): number => Math.max(span.start - offset, offset - span.end);
  return [...among].sort((a, b) => distance(a) - distance(b)).at(0);
}
