import { type Spin, TEETH } from '../gears/train';
import { LIMITS } from '../limits';
import { FOUR_GEARS, GEAR_TRAIN, type GearsProblem } from '../problems/gear-score';
import { type Token, valueOf } from './cells';
import { type Finding, type Notice, spanning } from './findings';
import type { Line } from './lines';
import { firstOf, miscountSpan, misfitSpan, notANumber } from './rows';
import { teethOf } from './shapes';

/** The lines meant as a gears case. There is at least one gear. */
export interface GearLines {
  readonly gearCount?: Token;
  readonly gears: readonly Line[];
  readonly turnCount?: Token;
  readonly turns: readonly Line[];
}

export const FIXED_GEARS = FOUR_GEARS.mostGears;

function gearError(line: Line, index: number): Notice | undefined {
  if (line.cells.length === 0) return notANumber(line);
  for (const { text, start } of line.cells) {
    const bad = text.search(/[^01]/);
    if (bad >= 0)
      return { code: 'not-a-tooth', text: text[bad], span: { start: start + bad, end: start + bad + 1 } };
  }
  const found = teethOf(line).length;
  return found === TEETH
    ? undefined
    : { code: 'teeth-count', index: index + 1, found, expected: TEETH, span: spanning(line) };
}

function trainError({ gearCount, gears }: GearLines): Notice | undefined {
  const expected = gearCount ? valueOf(gearCount) : FIXED_GEARS;
  if (gearCount && !(expected >= 1 && expected <= LIMITS.gears)) {
    return { code: 'bad-gear-count', text: gearCount.text, span: spanning(gearCount) };
  }
  const notice = firstOf(gears, gearError);
  if (notice || gears.length === expected) return notice;
  const span = miscountSpan(gears, expected);
  return gearCount
    ? { code: 'gear-count', found: gears.length, expected, span }
    : { code: 'not-four-gears', found: gears.length, span };
}

function turnError(line: Line, index: number, gears: number): Notice | undefined {
  const notice = notANumber(line);
  if (notice) return notice;
  const found = line.cells.length;
  if (found !== 2)
    return { code: 'turn-length', index: index + 1, found, expected: 2, span: misfitSpan(line, 2) };
  const [gear, direction] = line.cells;
  if (valueOf(gear) < 1 || valueOf(gear) > gears)
    return { code: 'no-such-gear', text: gear.text, gears, span: spanning(gear) };
  return Math.abs(valueOf(direction)) === 1
    ? undefined
    : { code: 'bad-direction', text: direction.text, span: spanning(direction) };
}

function turnsError({ gears, turnCount, turns }: GearLines): Notice | undefined {
  if (!turnCount) return { code: 'no-turn-count', span: spanning(turns.at(0) ?? gears[gears.length - 1]) };
  const expected = valueOf(turnCount);
  if (!(expected >= 0 && expected <= LIMITS.turns))
    return { code: 'bad-turn-count', text: turnCount.text, span: spanning(turnCount) };
  const notice = firstOf(turns.slice(0, expected), (line, index) => turnError(line, index, gears.length));
  if (notice || turns.length === expected) return notice;
  const span = turns.length > 0 ? miscountSpan(turns, expected) : spanning(turnCount);
  return { code: 'turn-count', found: turns.length, expected, span };
}

function gearsWarnings({ gearCount, gears, turnCount, turns }: GearLines, problem: GearsProblem): Notice[] {
  const { mostGears, mostTurns } = problem;
  const warnings: Notice[] = [];
  if (gearCount && gears.length > mostGears) {
    warnings.push({
      code: 'illegal-gear-count',
      found: gears.length,
      most: mostGears,
      span: spanning(gearCount),
    });
  }
  if (turnCount && (turns.length === 0 || turns.length > mostTurns)) {
    warnings.push({
      code: 'illegal-turn-count',
      found: turns.length,
      most: mostTurns,
      span: spanning(turnCount),
    });
  }
  return warnings;
}

/** A problem with a batch has K above the gears. */
function batchCaseError(lines: GearLines): Notice | undefined {
  const { gears, turnCount } = lines;
  if (!turnCount) return { code: 'no-leading-turn-count', span: spanning(gears[0]) };
  const error = trainError(lines) ?? turnsError(lines);
  return error?.code === 'not-four-gears' ? { ...error, code: 'gears-in-case' } : error;
}

export function checkGears(lines: GearLines, problem = lines.gearCount ? GEAR_TRAIN : FOUR_GEARS): Finding {
  const { gearCount, gears, turnCount, turns } = lines;
  const header = problem.batch ? turnCount : gearCount;
  const last = turns.at(-1) ?? (problem.batch ? undefined : turnCount) ?? gears[gears.length - 1];
  const common = {
    kind: 'gears',
    span: spanning(header ?? gears[0], last),
    hasHeader: header !== undefined,
  } as const;
  const error = problem.batch ? batchCaseError(lines) : (trainError(lines) ?? turnsError(lines));
  if (error) return { ...common, error };
  return {
    ...common,
    puzzle: {
      kind: 'gears',
      gears: gears.map((line) => parseInt(teethOf(line), 2)),
      turns: turns.map(({ cells }) => ({ gear: valueOf(cells[0]) - 1, spin: valueOf(cells[1]) as Spin })),
    },
    problems: [problem.id],
    warnings: gearsWarnings(lines, problem),
    turnSpans: turns.map((line) => spanning(line)),
  };
}
