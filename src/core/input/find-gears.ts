// Decides which lines are meant as a gears case. `check-gears.ts` then says what is wrong with it.

import { times } from '../arrays';
import { TEETH } from '../gears/train';
import { isProblemId } from '../problems';
import { isNumber, looksLikeGear, valueOf } from './cells';
import { FIXED_GEARS, checkGears, teethOf } from './check-gears';
import { type Line, hasWordyNote, isSingle } from './lines';
import { type Attempt, isRow, lineOf, rowsEnd } from './rows';

function isGearLine(line: Line | undefined): boolean {
  if (!line || line.cells.length === 0 || line.cells.length > TEETH + 2) return false;
  if (line.cells.length <= 2 && looksLikeGear(line.cells[0])) return true;
  // Teeth stand apart singly or in fours; `1000 -1` and `1 0 16 0 1` are something else.
  const width = line.cells[0].text.length;
  const isEven =
    line.cells.every((cell) => cell.text.length === width) &&
    (width === 1 ? line.cells.length >= TEETH - 1 : width === 4);
  return isEven && looksLikeGear({ ...line.cells[0], text: teethOf(line) });
}

function looksLikeTurn(line: Line | undefined): boolean {
  return line?.cells.length === 2 && Math.abs(valueOf(line.cells[1])) === 1;
}

function startsTurns(lines: readonly Line[], at: number): boolean {
  return isSingle(lines[at]) && !isGearLine(lines[at]) && lines[at + 1]?.cells.length === 2;
}

/** The end of the gears, taking in a badly damaged one where the count leaves room for it. */
function gearsEnd(lines: readonly Line[], at: number, expected: number): number {
  let end = at;
  for (; end < lines.length; end++) {
    const line = lines[end];
    if (isGearLine(line)) {
      if (line.mark !== lines[at].mark) break;
      continue;
    }
    const isAmidGears = isGearLine(lines[end + 1]) && (end === at || line.gap === lines[end + 1].gap);
    const isLastGear = end + 1 - at === expected && startsTurns(lines, end + 1);
    const isNoTurns = isSingle(line) && line.cells[0].text === '0';
    if (end - at >= expected || isNoTurns || looksLikeTurn(line) || !(isAmidGears || isLastGear)) break;
  }
  return end;
}

/** Spaced teeth read as rows of a board too. They are gears if turns follow or no board fits. */
function areBoardRows(gears: readonly Line[], hasTurns: boolean): boolean {
  if (hasTurns || gears.some((line) => line.cells.length <= 2)) return false;
  const teeth = gears.map(teethOf).join('');
  return gears.length === gears[0].cells.length || !teeth.includes('1') || /[248]/.test(teeth);
}

function findOnOneLine(line: Line, at: number): Attempt | undefined {
  const { cells } = line;
  const first = looksLikeGear(cells[0]) ? 0 : 1;
  if (cells.length < 3 || !looksLikeGear(cells[first])) return undefined;
  let end = first;
  while (end < cells.length && looksLikeGear(cells[end])) end++;
  if (end === cells.length || (first === 0 && end === 1)) return undefined;
  const turnCells = cells.slice(end + 1);
  const finding = checkGears({
    gearCount: first ? cells[0] : undefined,
    gears: cells.slice(first, end).map((cell) => lineOf(line, [cell])),
    turnCount: cells[end],
    turns: times(Math.ceil(turnCells.length / 2), (turn) =>
      lineOf(line, turnCells.slice(2 * turn, 2 * turn + 2)),
    ),
  });
  return finding.error && line.isCode && line.isItem ? undefined : { finding, next: at + 1 };
}

function isGearCount(lines: readonly Line[], at: number): boolean {
  const line = lines[at];
  if (!isSingle(line) || isGearLine(line) || !isNumber(line.cells[0]) || isProblemId(valueOf(line.cells[0])))
    return false;
  const isFirstGearDamaged =
    isGearLine(lines[at + 2]) &&
    /^[01]{3,}$/.test(lines[at + 1].cells[0]?.text ?? '') &&
    !/^1(?:0+)$/.test(teethOf(lines[at + 1]));
  return (isGearLine(lines[at + 1]) || isFirstGearDamaged) && lines[at + 1].mark === line.mark;
}

export function findGears(lines: readonly Line[], at: number): Attempt | undefined {
  const oneLine = findOnOneLine(lines[at], at);
  if (oneLine) return oneLine;
  const gearCount = isGearCount(lines, at) ? lines[at].cells[0] : undefined;
  if (!gearCount && !isGearLine(lines[at])) return undefined;

  const first = gearCount ? at + 1 : at;
  const expected = gearCount ? valueOf(gearCount) : FIXED_GEARS;
  let next = gearsEnd(lines, first, expected);
  const gears = lines.slice(first, next);
  if (gears.length === 0) return undefined;
  if (gearCount && gears.length !== expected && hasWordyNote(lines[at])) return undefined;
  const { mark, isCode } = gears[0];

  // A label may stand between the gears and their turns.
  if (lines[next]?.cells.length === 0 && startsTurns(lines, next + 1) && looksLikeTurn(lines[next + 2]))
    next++;
  const hasTurns = looksLikeTurn(lines[next]) || (isSingle(lines[next]) && looksLikeTurn(lines[next + 1]));
  if (areBoardRows(gears, hasTurns)) return undefined;

  const turnCount = isSingle(lines[next]) && lines[next].mark === mark ? lines[next++].cells[0] : undefined;
  const count = turnCount ? valueOf(turnCount) : NaN;
  const hasRows = count > 0 || (isRow(lines[next], mark) && looksLikeTurn(lines[next]));
  const turnsEnd = hasRows ? rowsEnd(lines, next, { count: count || 1, width: 2, mark }) : next;
  const turns = lines.slice(next, turnsEnd);
  const finding = checkGears({ gearCount, gears, turnCount, turns });
  const isMeant = !finding.error || hasTurns || (!isCode && (gears.length > 1 || turns.length > 0));
  return isMeant ? { finding, next: turnsEnd } : { next: first + gears.length };
}
