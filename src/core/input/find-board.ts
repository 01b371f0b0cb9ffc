// Decides which lines are meant as a 2048 case. `check-board.ts` then says what is wrong with it.

import { times } from '../arrays';
import { LIMITS, isCellValue } from '../limits';
import { isLegalCell } from '../problems/best-tile';
import { isProblemId } from '../problems/registry';
import { isEmptyMark, valueOf } from './cells';
import { checkBoard } from './check-board';
import { findGears } from './find-gears';
import { type Finding, spanning, withWarning } from './findings';
import { isAboutCase, remarkClaim, statesAnswer } from './labels';
import type { Line } from './lines';
import { type Attempt, blockEnd, isRow, lineOf, rowsEnd } from './rows';
import { hasWordyNote, isGearLine, isIllustration, isOneLineBoard, isSingle, teethOf } from './shapes';

/** Damage is reported only where most numbers are tiles or empty cells, and some are tiles. */
function looksLikeTiles(rows: readonly Line[]): boolean {
  const values = rows.slice(0, LIMITS.boardSize).flatMap((row) =>
    row.cells
      .slice(0, 1000)
      .filter((cell) => !isEmptyMark(cell))
      .map(valueOf),
  );
  const fitting = values.filter((value) => value !== 1 && isCellValue(value));
  return (
    fitting.length >= values.length * (rows[0].isCode ? 0.75 : 0.5) && fitting.some((value) => value > 0)
  );
}

function isStrictlyLegal(finding: Finding): boolean {
  return !finding.error && finding.warnings.length === 0;
}

function commonestWidth(rows: readonly Line[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  const score = (width: number): number => (counts.get(width) ?? 0) + (width === rows.length ? 0.5 : 0);
  return [...counts.keys()].reduce((best, width) => (score(width) > score(best) ? width : best));
}

/** Whether the number under a 1 is the N or T of a case, so that the 1 only numbers that case. */
function isHeaderOfNext(lines: readonly Line[], at: number): boolean {
  const next = lines.at(at + 1);
  if (!next || next.gap > lines[at].gap) return false;
  if (valueOf(lines[at].cells[0]) === 1 && !isGearLine(next))
    return isSingle(next) && isLegalCell(valueOf(next.cells[0]));
  return (findGears(lines, at) ?? findWithHeader(lines, at))?.finding?.puzzle !== undefined;
}

/** Whether more numbers follow the two at `at` than an answer and the start of a case explain. */
function isColumn(lines: readonly Line[], at: number): boolean {
  const [header, cell, third, fourth, fifth] = lines.slice(at, at + 5);
  if (!isSingle(third) || findGears(lines, at + 2)?.finding?.puzzle) return false;
  if (teethOf(cell) + teethOf(third) === '23') return !isRow(fourth, header.mark);
  const goesOn = [third, fourth].every(
    (line) =>
      isSingle(line) && line.gap === cell.gap && !line.note && !isGearLine(line) && teethOf(line) !== '1',
  );
  return (
    goesOn &&
    teethOf(third) !== teethOf(fourth) &&
    !isRow(fifth, header.mark) &&
    !findGears(lines, at + 3)?.finding?.puzzle
  );
}

/** Whether words follow the numbers as they follow those of a list: `1 : up`, `2 : down`. */
function isCaptioned(header: Line, cell: Line): boolean {
  const captioned = [header, cell].filter(
    ({ note, noteStart, end }) =>
      noteStart === end && /[^ \\]/.test(note) && !statesAnswer(note) && remarkClaim(note) === undefined,
  );
  const notComments = captioned.filter(({ note }) => !/^ *(?:\/[/*]|#|<-|←)/.test(note));
  if (hasWordyNote(header) || (header.isCode && notComments.length > 0)) return true;
  return notComments.length === 2 && valueOf(cell.cells[0]) <= 4;
}

/** Lines that each hold a case and its answer, whatever square they may make together. */
function areAnsweredCases(rows: readonly Line[]): boolean {
  return rows.every(isOneLineBoard) && rows.filter(({ note }) => statesAnswer(note)).length > 1;
}

/**
 * Any 1 with a number after it makes a 1×1 board, so one that stands in prose needs a word about a case near it.
 * `first` and `last` are its lines.
 */
function isStray(lines: readonly Line[], first: number, last: number): boolean {
  const { mark } = lines[first];
  const [above, below] = [lines[first - 1], lines[last + 1]].map((line: Line | undefined) =>
    line?.cells.length === 0 && line.mark === mark && (!line.isCode || mark) ? line : undefined,
  );
  if ([above, lines[last], below].some((line) => line && isAboutCase(line.note))) return false;
  const continuesAbove = above !== undefined && lines[first].gap === 0;
  // Words straight above more numbers are their title.
  const isTitleBelow = lines[last + 2]?.gap === 0 && lines[last + 2].cells.length > 0;
  const continuesBelow = hasWordyNote(lines[last]) || (below?.gap === 0 && !isTitleBelow);
  const areApart = last > first && lines[last].gap > 0;
  return areApart ? above !== undefined && below !== undefined : continuesAbove && continuesBelow;
}

/** A 1 above one more number. Lists, line numbers and case numbers look like that too. */
function findSingleCell(lines: readonly Line[], at: number): Attempt | undefined {
  const [header, cell] = lines.slice(at, at + 2);
  if (header.isListed || header.endsString || cell.isListed) return undefined;
  if (isStray(lines, at, at + 1)) return undefined;
  if (isCaptioned(header, cell) || isColumn(lines, at) || isHeaderOfNext(lines, at + 1)) return undefined;
  const finding = checkBoard(1, [cell], header.cells[0]);
  return header.isCode && !isStrictlyLegal(finding) ? undefined : { finding, next: at + 2 };
}

function findWithHeader(lines: readonly Line[], at: number): Attempt | undefined {
  const header = lines[at];
  const size = valueOf(header.cells[0]);
  const isTitle = size === 2048 || isProblemId(size);
  if (isTitle || Number.isNaN(size) || lines[at + 1]?.mark !== header.mark) return undefined;
  if (size === 1 && isSingle(lines[at + 1])) return findSingleCell(lines, at);

  const next = rowsEnd(lines, at + 1, { count: Math.max(1, size), width: size, mark: header.mark });
  const rows = lines.slice(at + 1, next);
  if (rows.length === 0 || areAnsweredCases(rows)) return undefined;
  const finding = checkBoard(size, rows, header.cells[0]);
  if (!finding.error) return { finding, next };
  const isAboutSomethingElse = hasWordyNote(header) && rows[0].cells.length !== size;
  const isCountOfOneLiners = rows.every(
    (row) => row.cells.length > 2 && row.cells.length !== size && isOneLineBoard(row),
  );
  if (isAboutSomethingElse || isCountOfOneLiners) return undefined;
  return header.isCode && !looksLikeTiles(rows) ? { next } : { finding, next };
}

/** `2 2 2 4 4` is a whole case, unless the lines with it make it a row of a 5×5 board. */
function isRowOfBoard(block: readonly Line[]): boolean {
  const width = block[0].cells.length;
  if (block.length === 1 || width > LIMITS.boardSize || !isCellValue(valueOf(block[0].cells[0])))
    return false;
  if (areAnsweredCases(block)) return false;
  const alike = block.filter(({ cells }) => cells.length === width).length;
  return (
    Math.abs(alike - width) <= 1 || (alike > 1 && 2 * alike > block.length && !block.every(isOneLineBoard))
  );
}

function findOnOneLine(lines: readonly Line[], at: number): Attempt | undefined {
  const line = lines[at];
  const [header, ...cells] = line.cells;
  const size = valueOf(header);
  const block = lines.slice(at, blockEnd(lines, at, line.mark, LIMITS.boardSize));
  if (!(size >= 1) || isIllustration(line) || isRowOfBoard(block)) return undefined;
  if (size === 1 ? line.isCode || line.isListed : line.isCode && line.isListed) return undefined;

  if (isOneLineBoard(line)) {
    const rows = times(size, (row) => lineOf(line, cells.slice(row * size, (row + 1) * size)));
    const finding = checkBoard(size, rows, header);
    const isMeant =
      size === 1
        ? !finding.error && !hasWordyNote(line) && !isStray(lines, at, at)
        : !finding.error || looksLikeTiles([line]);
    return isMeant ? { finding, next: at + 1 } : undefined;
  }
  // Four numbers or fewer are more likely a row that illustrates a rule.
  const isNearlyWhole =
    cells.length > 4 && Math.abs(cells.length - size * size) <= Math.min(size, 3) && looksLikeTiles([line]);
  if (!isNearlyWhole || (block.length > 1 && !isOneLineBoard(block[1]))) return undefined;
  const error = {
    code: 'cell-count',
    found: cells.length,
    expected: size * size,
    span: spanning(line),
  } as const;
  return { finding: { kind: 'tiles', span: spanning(line), hasHeader: true, error }, next: at + 1 };
}

function findWithoutHeader(lines: readonly Line[], at: number): Attempt {
  const { mark, isCode } = lines[at];
  const size = commonestWidth(lines.slice(at, blockEnd(lines, at, mark, LIMITS.boardSize)));
  const next = rowsEnd(lines, at, { count: size, width: size, mark });
  const rows = lines.slice(at, next);
  if (rows.every(isIllustration)) return { next };
  const finding = checkBoard(size, rows);
  const isMeant = isCode
    ? isStrictlyLegal(finding) ||
      (finding.error?.code === 'blank-cell' && rows.length === size && looksLikeTiles(rows))
    : !finding.error || ((rows.length > 1 || finding.error.code === 'blank-cell') && looksLikeTiles(rows));
  if (!isMeant) return { next };
  if (finding.error || !rows.every(isOneLineBoard)) return { finding, next };
  return { finding: withWarning(finding, { code: 'board-or-cases', found: size, span: finding.span }), next };
}

export function findBoard(lines: readonly Line[], at: number): Attempt | undefined {
  if (isSingle(lines[at])) return findWithHeader(lines, at);
  return findOnOneLine(lines, at) ?? findWithoutHeader(lines, at);
}
