import { LIMITS, isCellValue } from '../limits';
import { LEGAL_BOARD } from '../problems/best-tile';
import { TILES_PROBLEMS } from '../problems/registry';
import { type Board, largestTile } from '../tiles/board';
import { type Token, valueOf } from './cells';
import { type Finding, type Notice, type Span, spanning } from './findings';
import type { Line } from './lines';
import { firstOf, miscountSpan, misfitSpan, notANumber } from './rows';

function rowError(row: Line, index: number, size: number): Notice | undefined {
  const found = row.cells.length;
  const notice = notANumber(row);
  if (notice) return notice;
  if (found !== size)
    return { code: 'row-length', index: index + 1, found, expected: size, span: misfitSpan(row, size) };
  const bad = row.cells.find((cell) => !isCellValue(valueOf(cell)));
  return bad && { code: 'not-a-tile', text: bad.text, span: spanning(bad) };
}

export function boardError(
  size: number,
  sizeSpan: Span,
  rows: readonly Line[],
  header?: Token,
): Notice | undefined {
  if (!(size >= 1 && size <= LIMITS.boardSize))
    return { code: 'bad-size', text: header?.text ?? String(size), span: sizeSpan };
  const notice = firstOf(rows.slice(0, size), (row, index) => rowError(row, index, size));
  if (notice || rows.length === size) return notice;
  return {
    code: header ? 'row-count' : 'not-square',
    found: rows.length,
    expected: size,
    span: rows.length > 0 ? miscountSpan(rows, size) : sizeSpan,
  };
}

/** What the product takes and the problem does not. */
export function limitWarnings(
  sizeSpan: Span,
  rows: readonly Line[],
  most: { readonly size: number; readonly largestTile: number },
): Notice[] {
  const illegal = rows
    .flatMap((row) => row.cells)
    .find(({ value }) => value !== 0 && (value < LEGAL_BOARD.smallestTile || value > most.largestTile));
  const warnings: Notice[] = [];
  if (rows.length > most.size)
    warnings.push({ code: 'illegal-size', found: rows.length, most: most.size, span: sizeSpan });
  if (illegal)
    warnings.push({
      code: 'illegal-tile',
      found: valueOf(illegal),
      most: most.largestTile,
      span: spanning(illegal),
    });
  return warnings;
}

export function boardOfRows(rows: readonly Line[]): Board {
  return rows.map((row) => row.cells.map((cell) => Math.abs(valueOf(cell))));
}

/** Holds at least one row to a size, which `header` gives if the case has an N. */
export function checkBoard(size: number, rows: readonly Line[], header?: Token): Finding {
  const sizeSpan = spanning(header ?? rows[0]);
  const common = {
    kind: 'tiles',
    span: spanning(sizeSpan, rows[rows.length - 1]),
    hasHeader: header !== undefined,
  } as const;
  const error = boardError(size, sizeSpan, rows, header);
  if (error) return { ...common, error };
  const board = boardOfRows(rows);
  const warnings = limitWarnings(sizeSpan, rows, LEGAL_BOARD);
  if (largestTile(board) === 0) warnings.push({ code: 'no-tile', span: sizeSpan });
  return {
    ...common,
    puzzle: { kind: 'tiles', board },
    problems: TILES_PROBLEMS.map(({ id }) => id),
    warnings,
    turnSpans: [],
  };
}
