// The small changes that would undo a slip. Each operator proposes changes to a tree that is the same
// for every language; here they are ranked, and given the hosts that let one build try many.

import type { Reason } from '../../shared/reasons';
import { canCombine } from '../instrument/branches';
import type { Edit } from '../instrument/edit';
import { type Node, STATEMENTS, around, is } from '../source/node';
import { type Patch, holds, patched } from '../source/text';
import { hostOf } from './hosts';
import { guards, terms } from './operators/conditions';
import { capacities, conversions, largest, layout, realCopies, traps } from './operators/idioms';
import { elseBreaks, insertions } from './operators/insertions';
import { countedLoops, ranges, reversals } from './operators/loops';
import { lookups, missingCalls, otherCells, otherFunctions, otherVariables, swaps } from './operators/names';
import { constants, depths, offsets, points, sizes, wrapping } from './operators/numbers';
import { lostResults, madeLocal, scopes } from './operators/scopes';
import { deletions, moves, scoresAtEveryDepth } from './operators/statements';
import { digits, keywords, operators, signs } from './operators/tokens';
import { type Editable, type Change, type Operator } from './editable';

/** One thing that a person might do to the program, and why. */
export interface Mend {
  /** What a copy switches on to try it. */
  readonly edits: readonly Edit[];
  /** What is done to the text, to the same effect. */
  readonly written: readonly Patch[];
  readonly reason: Reason;
  /** From 1, for the plainest. */
  readonly cost: number;
  /** The innermost that it changes, or is put beside. */
  readonly statement?: Node;
}

/** By the reason that they give unless a change has its own. */
const OPERATORS: readonly (readonly [Reason['code'], ...Operator[]])[] = [
  ['operator', operators],
  ['jump', keywords],
  ['sign', signs],
  ['text-or-number', digits, conversions],
  ['points', points],
  ['value', constants, depths, sizes, lookups],
  ['one-out', offsets],
  ['wraps', wrapping],
  ['variable', otherVariables],
  ['cell', otherCells],
  ['function', otherFunctions],
  ['not-called', missingCalls],
  ['order', swaps],
  ['range', countedLoops, ranges, reversals],
  ['missing-test', terms],
  ['unguarded', guards],
  ['extra-statement', deletions],
  ['nesting', moves],
  ['only-at-end', scoresAtEveryDepth],
  ['missing-step', insertions],
  ['goes-on', elseBreaks],
  ['shared-variable', scopes, madeLocal],
  ['lost-result', lostResults],
  ['no-copy', realCopies],
  ['operator', traps],
  ['overwrites-best', largest],
  ['overflow', capacities],
  ['layout', layout],
];

/** The dearest are dropped beyond the first number or, in a long program, the second for each line. */
const MOST_MENDS = 2000;
const MOST_FOR_A_LINE = 24;
const LONGEST_WORD = 48;
/** With no blanks: `a=a`, `a<a`, `a-a`, `a+=0`, `a*=1`, `a=a*1`, `a*0` and the like. */
const IDLE = /^(.+)(?:[=!]={1,2}|[<>]=?|[-=^/%])\1$|(?:[-+*|^]|<<|>>)=?0$|[*/%]=?1$|^[01]\*/;

/** Leaves out the lines that a change repeats, and keeps it from running into the token before it. */
function narrowed({ from, to, text }: Patch, source: string): Patch {
  if (source.slice(from, to).includes('\n')) {
    const shared = (same: (length: number) => boolean): number => {
      let length = 0;
      while (length < Math.min(to - from, text.length) && same(length)) length++;
      return length;
    };
    const head = shared((length) => source[from + length] === text[length]);
    [from, text] = [from + head, text.slice(head)];
    const tail = shared((length) => source[to - 1 - length] === text[text.length - 1 - length]);
    [to, text] = [to - tail, text.slice(0, text.length - tail)];
  } else if (/^(?:--|\+\+|\w\w)/.test(source[from - 1] + text)) text = ` ${text}`;
  return { from, to, text };
}

/** The node's text, with a patch that is inside it. */
export function textWith(node: Node, { from, to, text }: Patch): string {
  return patched(node.text, [{ from: from - node.from, to: to - node.from, text }]);
}

/** Nobody writes code that does nothing in order to be rid of a statement or a term. */
function isIdle(change: Change): boolean {
  const { subject } = change;
  return (subject ? [subject, ...around(subject)] : [])
    .filter((node) => is(node, 'assignment', 'binary') && holds(node, change))
    .some(
      (node) =>
        IDLE.test(textWith(node, change).replace(/\s/g, '')) && !IDLE.test(node.text.replace(/\s/g, '')),
    );
}

function reasonOf(code: Reason['code'], { about, subject, from, to }: Change, source: string): Reason {
  const node = about ?? (is(subject, 'token') ? subject?.parent : subject);
  const text = (node?.text ?? source.slice(from, to)).replace(/\s+/g, ' ').replace(/;$/, '');
  return { code, words: [text.length > LONGEST_WORD ? `${text.slice(0, LONGEST_WORD)}…` : text] };
}

/** Edits whose hosts overlap cannot both be switched on, so they become one, in the outer host. */
function editsOf(change: Change, program: Editable): Edit[] {
  const edits = [change, ...(change.also ?? [])].map((part): Edit => {
    const patch = narrowed(part, program.text);
    return {
      ...patch,
      cost: change.cost,
      line: program.lineOf(patch.from),
      host: hostOf(part.subject, program),
    };
  });
  const { host } =
    edits.find((outer) => edits.every((edit) => outer.host && edit.host && holds(outer.host, edit))) ?? {};
  if (!host || !program.syntax.isTyped || edits.length === 1) return edits;
  const [from, to] = [Math.min(...edits.map((edit) => edit.from)), Math.max(...edits.map((edit) => edit.to))];
  const shifted = edits.map((edit) => ({ ...edit, from: edit.from - from, to: edit.to - from }));
  return [{ ...edits[0], from, to, text: patched(program.text.slice(from, to), shifted), host }];
}

/** The cheapest first. */
export function mendsFor(program: Editable): Mend[] {
  const source = program.text;
  const changes = OPERATORS.flatMap(([code, ...some]) =>
    some.flatMap((operator) =>
      [...operator(program)].map((change) => ({ ...change, code: change.code ?? code })),
    ),
  ).sort((a, b) => a.cost - b.cost);
  const most = Math.max(MOST_MENDS, MOST_FOR_A_LINE * program.lineOf(source.length));
  const mends: Mend[] = [];
  const seen = new Set([source]);
  for (const change of changes) {
    const { cost, subject, code } = change;
    const written = change.written ?? [narrowed(change, source)];
    const result = patched(source, written);
    if (seen.has(result) || isIdle(change)) continue;
    seen.add(result);
    const statement =
      subject && [subject, ...around(subject)].find((node) => is(node, ...STATEMENTS, 'declaration'));
    mends.push({
      edits: editsOf(change, program),
      written,
      reason: reasonOf(code, change, source),
      cost,
      statement,
    });
    if (mends.length === most) break;
  }
  return mends;
}

/** Whether they can be on at once, and be written together. */
export function areApart(a: Mend, b: Mend, isCompiled: boolean): boolean {
  const misses = (one: Patch, other: Patch): boolean => one.to < other.from || other.to < one.from;
  return (
    a.written.every((one) => b.written.every((other) => misses(one, other))) &&
    a.edits.every((one) =>
      b.edits.every((other) => misses(one, other) && (!isCompiled || canCombine(one, other))),
    )
  );
}
