// Decides which lines are meant as a gears case. `check-gears.ts` then says what is wrong with it.

import { times } from '../arrays';
import { TEETH } from '../gears/train';
import { LIMITS } from '../limits';
import { isProblemId } from '../problems/registry';
import { type Token, isNumber, looksLikeGear, tokenOf, valueOf } from './cells';
import { FIXED_GEARS, checkGears } from './check-gears';
import { type Finding, isCase } from './findings';
import type { Line } from './lines';
import { type Attempt, blockEnd, lineOf, rowsEnd } from './rows';
import { hasWordyNote, isGearLine, isOrdinal, isSingle, looksLikeTurn, teethOf } from './shapes';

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

/** Spaced teeth and the rows of a sparse board look alike, line by line. The whole block tells. */
function areBoardRows(lines: readonly Line[], at: number, hasTurns: boolean): boolean {
  if (lines[at].cells.length <= 2) return false;
  const rows = lines.slice(at, blockEnd(lines, at, lines[at].mark, LIMITS.boardSize));
  const values = rows
    .filter((row) => !looksLikeTurn(row))
    .flatMap(({ cells }) => cells.slice(0, LIMITS.boardSize).map(valueOf));
  const ones = values.filter((value) => value === 1).length;
  if (values.filter((value) => value > 1).length > ones) return true;
  return !hasTurns && (ones === 0 || rows.length === rows[0].cells.length);
}

/** `first` and `end` are the places of the first gear and of K among the line's cells. */
function checkOneLine(line: Line, first: number, gears: readonly Line[], end: number): Finding {
  const turnCells = line.cells.slice(end + 1);
  return checkGears({
    gearCount: first ? line.cells[0] : undefined,
    gears,
    turnCount: line.cells[end],
    turns: times(Math.ceil(turnCells.length / 2), (turn) =>
      lineOf(line, turnCells.slice(2 * turn, 2 * turn + 2)),
    ),
  });
}

function findOnOneLine(line: Line, at: number): Attempt | undefined {
  const { cells } = line;
  const first = looksLikeGear(cells[0]) ? 0 : 1;
  if (cells.length < 3 || !looksLikeGear(cells[first])) return undefined;
  let end = first;
  while (end < cells.length && looksLikeGear(cells[end])) end++;
  if (end === cells.length || (first === 0 && end === 1)) return undefined;
  const finding = checkOneLine(
    line,
    first,
    cells.slice(first, end).map((cell) => lineOf(line, [cell])),
    end,
  );
  return finding.error && line.isCode && line.isListed ? undefined : { finding, next: at + 1 };
}

/** Only the counts show where spaced teeth end, so such a line is gears only if they come out exactly. */
function findSpacedOnOneLine(line: Line, at: number): Attempt | undefined {
  const { cells } = line;
  if (cells.length <= TEETH) return undefined;
  const attempts = [0, 1].flatMap((first) => {
    const count = first ? valueOf(cells[0]) : FIXED_GEARS;
    const end = first + count * TEETH;
    if (!(count > 0 && cells.length === end + 1 + 2 * (end < cells.length ? valueOf(cells[end]) : NaN)))
      return [];
    const gears = times(count, (gear) =>
      lineOf(line, cells.slice(first + gear * TEETH, first + (gear + 1) * TEETH)),
    );
    return checkOneLine(line, first, gears, end);
  });
  const good = attempts.filter(isCase);
  return good.length === 1 && good[0].turnSpans.length > 0 ? { finding: good[0], next: at + 1 } : undefined;
}

function isGearCount(lines: readonly Line[], at: number): boolean {
  const [line, first, second] = lines.slice(at, at + 3);
  if (!isSingle(line) || isGearLine(line) || !isNumber(line.cells[0]) || isProblemId(valueOf(line.cells[0])))
    return false;
  if (first?.mark !== line.mark || isOrdinal(line)) return false;
  // A few teeth above a whole gear are a damaged gear, unless they could be a T such as 100.
  const isStump = isSingle(first) && /^0[01]+$|^[01]{4,}$/.test(teethOf(first)) && teethOf(first) !== '1000';
  return isGearLine(first) || (isStump && isGearLine(second));
}

/** Whether the number is the last of several, and a blank line parts them from what follows. */
function endsColumn(lines: readonly Line[], at: number): boolean {
  return isSingle(lines[at - 2]) && isSingle(lines[at - 1]) && lines[at].gap === 0 && lines[at + 1].gap > 0;
}

/** Words between the gears and their turns stand in the place of K. */
function turnCountOf(line: Line, hasTurns: boolean): Token | undefined {
  if (isSingle(line)) return line.cells[0];
  return hasTurns && line.cells.length === 0 ? tokenOf(line.note.trim(), line.start) : undefined;
}

export function findGears(lines: readonly Line[], at: number): Attempt | undefined {
  const oneLine = findOnOneLine(lines[at], at) ?? findSpacedOnOneLine(lines[at], at);
  if (oneLine) return oneLine;
  const gearCount = isGearCount(lines, at) ? lines[at].cells[0] : undefined;
  if (!gearCount && !isGearLine(lines[at])) return undefined;

  const first = gearCount ? at + 1 : at;
  const expected = gearCount ? valueOf(gearCount) : FIXED_GEARS;
  let next = gearsEnd(lines, first, expected);
  const gears = lines.slice(first, next);
  if (gears.length === 0) return undefined;
  if (gearCount && gears.length !== expected && (hasWordyNote(lines[at]) || endsColumn(lines, at)))
    return undefined;
  const { mark, isCode } = gears[0];

  // A label may stand between the gears and their turns.
  if (lines[next]?.cells.length === 0 && startsTurns(lines, next + 1) && looksLikeTurn(lines[next + 2]))
    next++;
  const hasTurns = looksLikeTurn(lines[next]) || looksLikeTurn(lines[next + 1]);
  if (areBoardRows(lines, first, hasTurns)) return undefined;

  const turnCount = lines[next]?.mark === mark ? turnCountOf(lines[next], hasTurns) : undefined;
  if (turnCount) next++;
  const count = turnCount ? valueOf(turnCount) : NaN;
  const hasRows = count > 0 || looksLikeTurn(lines[next]) || (!turnCount && hasTurns);
  const turnsEnd = hasRows ? rowsEnd(lines, next, { count: count || 1, width: 2, mark }) : next;
  const turns = lines.slice(next, turnsEnd);
  const finding = checkGears({ gearCount, gears, turnCount, turns });
  const isMeant = !finding.error || hasTurns || (!isCode && (gears.length > 1 || turns.length > 0));
  return isMeant ? { finding, next: turnsEnd } : { next: first + gears.length };
}

/** The head of a case whose turns come straight after its gears, with K on top if it is there. */
export function findTurnsFirst(
  lines: readonly Line[],
  at: number,
): { turnCount?: Token; gears: Line[]; turnsStart: number; hasTurns: boolean } | undefined {
  const hasCount = isSingle(lines[at]) && !isGearLine(lines[at]);
  const first = at + Number(hasCount);
  if (
    !isGearLine(lines[first]) &&
    !(hasCount && lines[first]?.cells.length > 2 && isGearLine(lines[first + 1]))
  )
    return undefined;
  if (lines[first].mark !== lines[at].mark) return undefined;
  let end = gearsEnd(lines, first, FIXED_GEARS);
  while (end - first < FIXED_GEARS && lines[end]?.cells.length > 2) end++;
  const turnsStart = lines[end]?.cells.length === 0 && looksLikeTurn(lines[end + 1]) ? end + 1 : end;
  const below = lines[end]?.cells.length === 0 ? end + 1 : end;
  const hasOwnCount = startsTurns(lines, below) || (isSingle(lines[below]) && teethOf(lines[below]) === '0');
  const hasTurns = lines[turnsStart]?.cells.length > 1 && !isGearLine(lines[turnsStart]);
  if (end === first || hasOwnCount || areBoardRows(lines, first, hasTurns)) return undefined;
  return {
    turnCount: hasCount ? lines[at].cells[0] : undefined,
    gears: lines.slice(first, end),
    turnsStart,
    hasTurns,
  };
}
