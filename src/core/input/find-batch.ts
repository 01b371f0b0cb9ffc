// Finds an input that starts with its number of cases. Its first case must be beyond doubt. While
// the count asks for more, whatever resembles a case is taken for one, so that a damaged case
// keeps its number and so do those after it. A count never ends the input: a case too many shows.

import { LIMITS } from '../limits';
import { MAGNETS } from '../problems/gear-score';
import type { Problem } from '../problems/problem';
import { PROBLEMS, PUSH_PROBLEMS, problemById } from '../problems/registry';
import { type Token, isNumber, valueOf } from './cells';
import { checkGears } from './check-gears';
import { checkPush } from './check-push';
import { findTurnsFirst } from './find-gears';
import { type Finding, type Span, isCase, spanning, withWarning } from './findings';
import type { Line } from './lines';
import { isMisspelt, isMoveHeader, loneWordOf, wordAfterSize } from './moves';
import { type Output, headingsOf, linesOfCase, readOutputs, withOutputs } from './outputs';
import { isRow, rowsEnd } from './rows';
import type { Input, Scene } from './scene';
import { hasWordyNote, isOrdinal, isSingle } from './shapes';

interface CaseReading {
  readonly finding: Finding;
  readonly next: number;
  /** What shows that it is of this layout: its own lines, those and a count or a name, or only the cases around it. */
  readonly evidence: 'plain' | 'likely' | 'weak';
}

interface Layout {
  readonly problems: readonly Problem[];
  caseAt(scene: Scene, at: number, named?: Problem): CaseReading | undefined;
}

const BATCH_PUSHES = PUSH_PROBLEMS.filter(({ batch }) => batch);
/** Titles and comments between two cases of one input. */
const MOST_LABELS = 3;

/** `4 left`, then the rows. */
const PUSHES: Layout = {
  problems: BATCH_PUSHES,
  caseAt(scene, at, named) {
    const [line, first] = [scene.lines.at(at), scene.lines.at(at + 1)];
    const move = line && wordAfterSize(line);
    if (!line || !(move ?? isSingle(line)) || !isNumber(line.cells[0])) return undefined;
    const [header, { mark }] = [line.cells[0], line];
    const size = valueOf(header);
    const isCell = size === 1 && first?.mark === mark && isSingle(first) && !hasWordyNote(first);
    const hasRows = (isCell || isRow(first, mark)) && !isMoveHeader(first);
    if (!hasRows && !isMoveHeader(line)) return undefined;

    const near = linesOfCase(scene, at + 1, 4 * LIMITS.boardSize);
    const rows = near.slice(
      0,
      isCell ? 1 : rowsEnd(near, 0, { count: Math.max(1, size), width: size, mark }),
    );
    const span = spanning(header, rows.at(-1) ?? move);
    const likeliest = BATCH_PUSHES.find((problem) => problem === named);
    const finding = checkPush({ size, header, rows, move, span }, BATCH_PUSHES, likeliest);
    const isSlip = move && loneWordOf(line) && (named !== undefined || isMisspelt(move.text));
    const isLikely = rows.length > 0 && (isMoveHeader(line) || isSlip);
    const evidence = isMoveHeader(line) && !finding.error ? 'plain' : isLikely ? 'likely' : 'weak';
    return { finding, next: at + 1 + rows.length, evidence };
  },
};

/** K, four gears, then the turns. */
const TURNS_FIRST: Layout = {
  problems: [MAGNETS],
  caseAt(scene, at) {
    const found = findTurnsFirst(scene.lines, at);
    if (!found) return undefined;
    const { turnCount, gears, turnsStart, hasTurns } = found;
    const count = turnCount ? valueOf(turnCount) : 0;
    const near = linesOfCase(scene, turnsStart, 2 * Math.min(count || 0, LIMITS.turns) + 100);
    const turns = near.slice(
      0,
      hasTurns ? rowsEnd(near, 0, { count: count || 1, width: 2, mark: gears[0].mark }) : 0,
    );
    const finding = checkGears({ turnCount, gears, turns }, MAGNETS);
    // A 4 on top may be the T of a train that lacks its K.
    const isPlain = !finding.error && turns.length > 0 && count !== gears.length;
    const isLikely = !finding.error || (turnCount && hasTurns && gears.some(({ cells }) => cells.length > 2));
    return {
      finding,
      next: turnsStart + turns.length,
      evidence: isPlain ? 'plain' : isLikely ? 'likely' : 'weak',
    };
  },
};

const LAYOUTS = [PUSHES, TURNS_FIRST];

function isBeyondDoubt(candidate: CaseReading | undefined): boolean {
  return candidate !== undefined && candidate.evidence !== 'weak';
}

function isCount(line: Line): boolean {
  if (!isSingle(line) || isOrdinal(line) || isMoveHeader(line)) return false;
  const count = valueOf(line.cells[0]);
  return count >= 0 && count !== 2048 && !PROBLEMS.some(({ number }) => number === count);
}

/** The first line from `at` that is no title, comment or heading. */
function pastLabels({ lines, text }: Scene, at: number, mark: string): number {
  const isLabel = (line: Line): boolean =>
    line.cells.length === 0 ||
    (isSingle(line) &&
      (line.mark !== mark || isOrdinal(line) || (mark !== '#' && headingsOf(text, line).length > 0)));
  let next = at;
  while (next < Math.min(lines.length, at + MOST_LABELS) && isLabel(lines[next])) next++;
  return next;
}

interface Start {
  readonly layout: Layout;
  readonly named?: Problem;
  readonly count?: Token;
  readonly first: CaseReading;
}

function startAt(scene: Scene, at: number, firstAt: number): Start | undefined {
  const line = scene.lines[at];
  const count = firstAt > at ? line.cells[0] : undefined;
  if (count && (!isCount(line) || scene.lines[firstAt]?.mark !== line.mark)) return undefined;
  for (const layout of LAYOUTS) {
    const unnamed = layout.caseAt(scene, firstAt);
    if (!unnamed || (unnamed.evidence === 'weak' && !count)) continue;
    const names = scene.namesAt(line);
    const named = names.of(unnamed.finding.kind).find((problem) => layout.problems.includes(problem));
    const first = (named && layout.caseAt(scene, firstAt, named)) ?? unnamed;
    // Without a count, `4 left` may be an N with a note of the move to try.
    if (!count && !named && first.finding.kind === 'push' && names.of('tiles').length > 0) continue;
    const isMeant =
      first.evidence === 'plain' ||
      (first.evidence === 'likely' && (count ?? named) !== undefined) ||
      (count && valueOf(count) > 1 && isBeyondDoubt(layout.caseAt(scene, first.next)));
    if (isMeant) return { layout, named, count, first };
  }
  return undefined;
}

function startOfBatch(scene: Scene, at: number): Start | undefined {
  const width = scene.lines[at]?.cells.length;
  if (width !== 1 && width !== 2) return undefined;
  const counted = startAt(scene, at, at + 1);
  // The number may be the first case's K, and no count above a case that lacks one.
  return isBeyondDoubt(counted?.first) ? counted : (startAt(scene, at, at) ?? counted);
}

export function startsBatch(scene: Scene, at: number): boolean {
  return startOfBatch(scene, at) !== undefined;
}

/** The case that goes on with the input after `at`, where the count asks for more. */
function dueCase(
  scene: Scene,
  at: number,
  { layout, named }: Start,
  last: Finding,
  mark: string,
): CaseReading | undefined {
  // A damaged case may have left some of its lines over.
  const reach = last.error ? at + 2 * LIMITS.boardSize : pastLabels(scene, at, mark);
  for (let next = pastLabels(scene, at, mark); next <= reach && next < scene.lines.length; next++) {
    const candidate = layout.caseAt(scene, next, named);
    if (!isBeyondDoubt(candidate) && scene.lines[next].mark === mark && startsBatch(scene, next))
      return undefined;
    if (candidate && (isBeyondDoubt(candidate) || next === pastLabels(scene, at, mark))) return candidate;
  }
  return undefined;
}

/** The problems that the whole input is for. A stated heading such as `Case #1:` tells which judge is meant. */
function problemsOf(
  { layout, named }: Start,
  cases: readonly Finding[],
  outputs: readonly Output[],
): Problem[] {
  const heading = outputs.find((output) => output.heading)?.heading;
  const letters = (text = ''): string => text.replace(/[^a-z]/gi, '').toLowerCase();
  const isStated = ({ batch }: Problem): boolean =>
    heading !== undefined && letters(batch?.heading(1)) === letters(heading.text);
  const fits = (problem: Problem): boolean =>
    cases.every(({ puzzle }) => !puzzle || problem.allows(puzzle) || !layout.problems[0].allows(puzzle));
  return layout.problems
    .filter((problem) => problem === named || fits(problem))
    .sort((a, b) => Number(isStated(b)) - Number(isStated(a)));
}

function readBatch(scene: Scene, start: Start, mark: string, startsOther: (at: number) => boolean): Input {
  const { layout, named, count, first } = start;
  const expected = count ? valueOf(count) : 0;
  const cases: Finding[] = [];
  const outputs: Output[] = [];
  let next = 0;
  for (let current: CaseReading | undefined = first; current && cases.length <= LIMITS.cases;) {
    const { finding, next: end }: CaseReading = current;
    cases.push(finding);
    const adjacent: CaseReading | undefined = layout.caseAt(scene, end, named);
    if (isBeyondDoubt(adjacent)) {
      current = adjacent;
      next = end;
      continue;
    }
    const isDue = cases.length < expected;
    const startsCase = (at: number): boolean =>
      startsBatch(scene, at) ||
      startsOther(at) ||
      (isDue && layout.caseAt(scene, at, named)?.evidence === 'likely');
    const following = readOutputs(scene, end, cases, startsCase);
    outputs.push(...following.outputs);
    next = following.next;
    current = isDue ? dueCase(scene, next, start, finding, mark) : undefined;
  }

  const span: Span = spanning(count ?? first.finding.span, cases[cases.length - 1].span);
  const problems = problemsOf(start, cases, outputs).map(({ id }) => id);
  const findings = withOutputs(cases, outputs, scene.text).map((found, index): Finding =>
    found.error ? found : { ...found, problems, inBatch: { index, count: cases.length, span } },
  );
  if (!count) return { findings, next };
  const countSpan = spanning(count);
  if (expected !== cases.length) {
    const error = { code: 'case-count', found: cases.length, expected, span: countSpan } as const;
    return {
      findings: [{ kind: first.finding.kind, span: countSpan, hasHeader: true, error }, ...findings],
      next,
    };
  }
  const most = (named ?? problemById(problems[0])).batch?.mostCases ?? Infinity;
  const firstGood = findings.find(isCase);
  const warning =
    expected > most
      ? ({ code: 'illegal-case-count', found: expected, most, span: countSpan } as const)
      : undefined;
  return {
    findings: findings.map((found) => (found === firstGood ? withWarning(firstGood, warning) : found)),
    next,
  };
}

/** `startsOther` tells where a case of another layout starts, which is then no output of this input. */
export function findBatch(scene: Scene, at: number, startsOther: (at: number) => boolean): Input | undefined {
  const line = scene.lines[at];
  const start = startOfBatch(scene, at);
  if (start) return readBatch(scene, start, line.mark, startsOther);
  // A number with words between it and the cases counts them only if it is right.
  const firstAt = isSingle(line) ? pastLabels(scene, at + 1, line.mark) : at;
  const parted = firstAt > at + 1 ? startAt(scene, at, firstAt) : undefined;
  const input =
    parted && !startAt(scene, firstAt, firstAt + 1)
      ? readBatch(scene, parted, line.mark, startsOther)
      : undefined;
  return input?.findings[0].error?.code === 'case-count' ? undefined : input;
}
