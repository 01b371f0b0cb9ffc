// Decides which lines are meant as a 2048 case. `check-board.ts` then says what is wrong with it.

import { times } from '../arrays';
import { LIMITS, isProblemId } from '../problems';
import { isLegalCell } from '../puzzle';
import { valueOf } from './cells';
import { checkBoard, isCellValue } from './check-board';
import { findGears } from './find-gears';
import { type Finding, spanning } from './findings';
import { type Line, hasWordyNote, isSingle } from './lines';
import { type Attempt, blockEnd, isOneLineBoard, isRow, lineOf, rowsEnd } from './rows';

/** Damage is reported only where most numbers are tiles or empty cells, and some are tiles. */
function looksLikeTiles(rows: readonly Line[]): boolean {
  const values = rows.slice(0, LIMITS.boardSize).flatMap((row) => row.cells.slice(0, 1000).map(valueOf));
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

/** A 1 above one more number. Lists, line numbers and case numbers look like that too. */
function findSingleCell(lines: readonly Line[], at: number): Attempt | undefined {
  const [header, cell] = [lines[at], lines[at + 1]];
  const value = valueOf(cell.cells[0]);
  const third = isSingle(lines[at + 2]) ? valueOf(lines[at + 2].cells[0]) : NaN;
  const isCounting =
    value === 2 && third === 3 && !isRow(lines[at + 3], header.mark) && !findGears(lines, at + 2);
  const cellStartsCase =
    value === 1
      ? third > 0 && isLegalCell(third)
      : (findGears(lines, at + 1) ?? findWithHeader(lines, at + 1))?.finding?.puzzle;
  if (header.isItem || hasWordyNote(header) || isCounting || cellStartsCase) return undefined;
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
  if (rows.length === 0) return undefined;
  const finding = checkBoard(size, rows, header.cells[0]);
  if (!finding.error) return { finding, next };
  const isAboutSomethingElse = hasWordyNote(header) && rows[0].cells.length !== size;
  const isCountOfOneLiners = rows.every(
    (row) => row.cells.length > 2 && row.cells.length !== size && isOneLineBoard(row),
  );
  if (isAboutSomethingElse || isCountOfOneLiners) return undefined;
  return header.isCode && !looksLikeTiles(rows) ? { next } : { finding, next };
}

function findOnOneLine(lines: readonly Line[], at: number): Attempt | undefined {
  const line = lines[at];
  const [header, ...cells] = line.cells;
  const size = valueOf(header);
  const width = line.cells.length;
  const block = lines.slice(at, blockEnd(lines, at, line.mark, width + 2));
  const neighbours = block.filter((row) => row.cells.length === width).length;
  const isRowOfBoard =
    size > 0 &&
    isCellValue(size) &&
    block.length > 1 &&
    (Math.abs(neighbours - width) <= 1 ||
      (!block.every(isOneLineBoard) &&
        block.length > 2 &&
        neighbours * 2 > block.length &&
        width <= LIMITS.boardSize));
  if (isRowOfBoard || (line.isCode && (line.isItem || size < 2)) || !(size >= 1)) return undefined;

  if (isOneLineBoard(line)) {
    const rows = times(size, (row) => lineOf(line, cells.slice(row * size, (row + 1) * size)));
    const finding = checkBoard(size, rows, header);
    const isMeant =
      size === 1 ? !finding.error && !hasWordyNote(line) : !finding.error || looksLikeTiles([line]);
    return isMeant ? { finding, next: at + 1 } : undefined;
  }
  const isNearlyWhole = size > 2 && Math.abs(cells.length - size * size) <= size && looksLikeTiles([line]);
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
  const finding = checkBoard(size, rows);
  const isMeant = isCode
    ? isStrictlyLegal(finding)
    : !finding.error || (rows.length > 1 && looksLikeTiles(rows));
  return isMeant ? { finding, next } : { next };
}

export function findBoard(lines: readonly Line[], at: number): Attempt | undefined {
  if (isSingle(lines[at])) return findWithHeader(lines, at);
  return findOnOneLine(lines, at) ?? findWithoutHeader(lines, at);
}
