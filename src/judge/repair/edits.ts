// The one-line changes that would undo a slip. Each operator proposes changes to a tree that is the
// same for every language; here they are ranked, and given the hosts that let one build try many.

import type { Edit } from '../instrument/edit';
import { hostOf } from './hosts';
import { guards, terms } from './operators/conditions';
import { capacities, conversions, largest, realCopies, traps } from './operators/idioms';
import { insertions } from './operators/insertions';
import { countedLoops, ranges, reversals } from './operators/loops';
import { otherCells, otherFunctions, otherVariables, swaps } from './operators/names';
import { constants, offsets, sizes, wrapping } from './operators/numbers';
import { lostResults, scopes } from './operators/scopes';
import { deletions, nesting } from './operators/statements';
import { digits, keywords, operators, signs } from './operators/tokens';
import type { Editable, Change, Operator } from './editable';

const OPERATORS: readonly Operator[] = [
  ...[operators, keywords, signs, digits],
  ...[constants, offsets, wrapping, sizes],
  ...[otherVariables, otherCells, otherFunctions, swaps],
  ...[countedLoops, ranges, reversals, terms, guards],
  ...[deletions, nesting, insertions, scopes, lostResults],
  ...[realCopies, traps, largest, conversions, capacities],
];

/** The dearest edits are dropped beyond the first number or, in a long program, the second for each line. */
const MOST_EDITS = 1500;
const MOST_FOR_A_LINE = 18;

/** Leaves out the lines that a change repeats, and keeps it from running into the token before it. */
function narrowed(change: Change, source: string): Change {
  let { from, to, text } = change;
  if (source.slice(from, to).includes('\n')) {
    while (from < to && source[from] === text[0]) [from, text] = [from + 1, text.slice(1)];
    while (from < to && source[to - 1] === text.at(-1)) [to, text] = [to - 1, text.slice(0, -1)];
  } else if (/^(?:--|\+\+|\w\w)/.test(source[from - 1] + text)) text = ` ${text}`;
  return { ...change, from, to, text };
}

/** The cheapest first. */
export function editsFor(program: Editable): Edit[] {
  const source = program.text;
  const changes = OPERATORS.flatMap((operator) => [...operator(program)]).sort((a, b) => a.cost - b.cost);
  const most = Math.max(MOST_EDITS, MOST_FOR_A_LINE * program.lineOf(source.length));
  const edits = new Map<string, Edit>();
  for (const change of changes) {
    const { from, to, text, cost, subject } = narrowed(change, source);
    const line = program.lineAt(from);
    if (to > line.to || /[\r\n]/.test(text) || text === source.slice(from, to)) continue;
    const result = `${line.from}:${source.slice(line.from, from)}${text}${source.slice(to, line.to)}`;
    if (edits.has(result)) continue;
    edits.set(result, { from, to, text, cost, line: program.lineOf(from), host: hostOf(subject, program) });
    if (edits.size === most) break;
  }
  return [...edits.values()];
}
