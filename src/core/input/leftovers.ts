// What a good case leaves unused in or next to it, where that could change the answer. A case
// with its N or T is held to that count. One without has only its edges to show its size:
//
//     2 2 -     the rows `2 2` and `4 8` make a board,
//     4 8 -     but there is more on their lines
//     - - 16    and a line like a row below them.

import { isCellValue } from '../limits';
import { FIXED_GEARS } from './check-gears';
import { type Case, type Finding, type Notice, spanning, withWarning } from './findings';
import { isTitle, statesAnswer } from './labels';
import { type TextLine, linesAfter, linesBefore, linesWithin } from './text-lines';

/** Two separators with nothing between, or one at the start of a line. */
const BLANK_CELL = /([|,;]) *\1|^ *[,;]/;
const INNER_BLANK_CELL = /\d *([|,;]) *\1[ |,;]*\d/;
const CELL_LIKE = /^(?:[^\p{L}\d]{0,3}\d+[^\p{L}\d]{0,3}|[-._·?xXoO*ㄱ-ㅎ\p{So}]|빈칸?|null|None)$/u;

/** How many cells the text holds, if it holds nothing else. */
function cellsIn(text: string): number {
  const words = text.split(/[\s|,;]+/).filter(Boolean);
  return words.every((word) => CELL_LIKE.test(word)) && !/[=-]>|[→⇒➡#]|\/\//.test(text) ? words.length : 0;
}

function leftOut(line: TextLine): Notice {
  return { code: 'left-out', text: line.text.trim(), span: spanning(line) };
}

/** Whether the line holds, or leaves room for, more than `size` cells. */
function widens(row: TextLine, size: number): boolean {
  const cells = row.text.replace(/^\s*(?:\/\/|[#>*])+/, '');
  return BLANK_CELL.test(cells) || /\d\t\t+\d/.test(cells) || cellsIn(cells.replace(/^\s*- /, '')) > size;
}

function checkEdges(found: Case, size: number, text: string, limit: number): Finding {
  const [before, above] = linesBefore(text, found.span.start, limit);
  const [after, below] = linesAfter(text, found.span.end);
  const rows = linesWithin(text, before.start, after.end).filter((row) => /\d/.test(row.text));
  // An array on one line has its brackets for edges.
  if (rows.length !== size) return found;
  const wider = rows.find((row) => widens(row, size));
  const isTabbed = rows.some((row) => /\d\t/.test(row.text));
  const neighbour = [above, below].find((line?: TextLine) => {
    if (!line?.text.match(/\d+/g)?.map(Number).every(isCellValue)) return false;
    const count = cellsIn(line.text);
    return (
      count > size ||
      (count > 0 && (BLANK_CELL.test(line.text) || (isTabbed && /\t\t|\d\t$/.test(line.text))))
    );
  });
  const gapped = rows.find((row) => INNER_BLANK_CELL.test(row.text)) ?? (neighbour && wider);
  if (gapped)
    return {
      kind: 'tiles',
      span: found.span,
      hasHeader: false,
      error: { code: 'blank-cell', span: spanning(gapped) },
    };
  if (wider) return withWarning(found, { code: 'wider-row', found: size, span: spanning(wider) });
  return withWarning(found, neighbour && leftOut(neighbour));
}

/** `limit` is where the text that belongs to the case above ends. */
export function withEdgesChecked(found: Case, text: string, original: string, limit: number): Finding {
  const { puzzle, hasHeader } = found;
  if (puzzle.kind !== 'tiles' || hasHeader) return found;
  // Only the original shows tabs, which a spreadsheet puts between cells.
  const isTabbed = /^\d+\t+\d/.test(original.slice(found.span.start, found.span.end));
  return checkEdges(found, puzzle.board.length, isTabbed ? original : text, limit);
}

const LAST_FOUR = /(?<![\w.#[(-]|\d\. ?\d{1,2}\. )4(?: ?(?:개|gears))?[ "'`*/,;]*$/;
/** A label that has ended, or has its own number, leaves the 4 to mean something else: `예시2) 4`. */
const AFTER_LABEL = /[:=]|[\d)\]>].*4/;
const HEADING_FOUR =
  /#+ *4|(?:예[제시]|sample|example|case|test|tc|gold|골드|케이스|테스트)[^:=\d)\]>]*4[^:=]*$/i;

/** With a T, four gears are another problem's. So a 4 just above them must be accounted for. */
function unusedCount(found: Case, text: string, limit: number): Notice | undefined {
  const near = linesBefore(text, found.span.start, limit).filter((line) => /[\p{L}\d]/u.test(line.text));
  const line = near.slice(0, 2).find(({ text: words }) => /\d/.test(words));
  if (!line || !LAST_FOUR.test(line.text) || statesAnswer(line.text) || HEADING_FOUR.test(line.text))
    return undefined;
  const goesOnNumbering = limit > 0 && isTitle(line.text) && !AFTER_LABEL.test(line.text.replace(/^\W+/, ''));
  return goesOnNumbering ? undefined : { code: 'unused-count', text: line.text.trim(), span: spanning(line) };
}

/** A T in bold may be a heading. So may one with words after it, unless they say that it counts gears. */
function doubtfulCount(found: Case, text: string, original: string): Notice | undefined {
  const [header] = linesAfter(text, found.span.start);
  const isWordy = /^4 +[([]?\p{L}/u.test(header.text) && !/개|톱니|gear|count|\bT\b/i.test(header.text);
  const isBold = /^4(?:[*_]|<\/(?:b|strong)>)/.test(original.slice(header.start, header.end));
  return isWordy || isBold ? { code: 'count-or-heading', span: spanning(header) } : undefined;
}

/** The doubt, if any, about whether a train of four gears has a T. */
export function countDoubt(found: Case, text: string, original: string, limit: number): Notice | undefined {
  if (found.puzzle.kind !== 'gears' || found.puzzle.gears.length !== FIXED_GEARS) return undefined;
  return found.hasHeader ? doubtfulCount(found, text, original) : unusedCount(found, text, limit);
}
