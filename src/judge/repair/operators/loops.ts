// A loop, a slice or a sequence that runs the wrong way or misses an end.

import { because, replace, rewrite, type Change, type Editable } from '../editable';
import {
  argumentsOf,
  is,
  isBinary,
  isCall,
  itemsOf,
  operatorOf,
  sibling,
  tight,
  within,
  type Node,
} from '../../source/node';
import { shifted } from './numbers';

/** `for (i = a; i < b; i++)` as `for (i = b - 1; i >= a; i--)`, and back. */
export function* countedLoops(program: Editable): Iterable<Change> {
  for (const test of program.conditions) {
    const loop = test.parent;
    if (loop?.kind !== 'for' || !isBinary(test, '<', '<=', '>', '>=')) continue;
    const [counter, { text: comparison }, bound] = test.parts;
    const start = within(loop.parts[2]).find((node) => sibling(node, -1)?.text === '=');
    const step = sibling(test, 2);
    if (!start || step?.kind !== 'step') continue;
    const rises = comparison.startsWith('<');
    const last = comparison.endsWith('=') ? bound.text : shifted(bound, rises ? -1 : 1);
    const reversed = rises ? `>= ${start.text}` : `< ${shifted(start, 1)}`;
    yield rewrite(
      loop,
      [
        [start, last],
        [test, `${counter.text} ${reversed}`],
        [step, counter.text + (rises ? '--' : '++')],
      ],
      3,
    );
    if (!rises) continue;
    if (start.text !== '0') yield replace(start, '0', 3);
    // Counted from 0 for counted from 1, and back.
    const isFromZero = start.text === '0' && comparison === '<';
    if (isFromZero || (start.text === '1' && comparison === '<='))
      yield rewrite(
        loop,
        [
          [start, isFromZero ? '1' : '0'],
          [test.parts[1], isFromZero ? '<=' : '<'],
        ],
        3,
      );
  }
}

export function* ranges(program: Editable): Iterable<Change> {
  if (!program.syntax.hasRanges) return;
  for (const call of program.all('call')) {
    const items = argumentsOf(call);
    if (isCall(call, 'reversed') && items.length === 1) yield replace(call, items[0].text, 2);
    if (isCall(call, 'pop') && items.length < 2)
      yield because('function', replace(call.parts[1], items.length ? '()' : '(0)', 2), call);
    if (isCall(call, 'rotate') && !items.length)
      yield because('function', replace(call.parts[1], '(-1)', 2), call);
    if (!isCall(call, 'range') || !items.length) continue;
    const put = (list: string, cost: number): Change => replace(call.parts[1], `(${list})`, cost);
    const [first, second, step] = items as [Node, Node?, Node?];
    if (!second)
      yield* [
        put(`1, ${first.text}`, 2),
        put(`${shifted(first, -1)}, -1, -1`, 3),
        put(`1, ${shifted(first, 1)}`, 3),
      ];
    else if (!step)
      yield* [
        put(`${shifted(second, -1)}, ${shifted(first, -1)}, -1`, 3),
        put(`${first.text}, ${second.text}, -1`, 2),
        put(second.text, 3),
        put(`${shifted(first, -1)}, ${shifted(second, -1)}`, 3),
      ];
    else if (step.text === '-1') yield put(`${shifted(second, 1)}, ${shifted(first, 1)}`, 3);
    else yield put(`${first.text}, ${second.text}`, 3);
  }
  for (const slice of program.all('slice')) {
    const { parent } = slice;
    if (parent && slice.text === '::-1') yield replace(parent, parent.parts[0].text, 2);
    if (slice.text === ':') yield replace(slice, '::-1', 3);
    const [bound, other] = itemsOf(slice) as [Node?, Node?];
    if (bound && other) yield* [replace(bound, '', 3), replace(other, '', 3)];
    else if (bound && !slice.text.includes('::'))
      yield replace(
        slice,
        operatorOf(slice) && slice.parts[0] === bound ? `:${bound.text}` : `${bound.text}:`,
        3,
      );
  }
}

/** A row that should have been turned round, or should not. */
export function* reversals(program: Editable): Iterable<Change> {
  const { syntax, variables } = program;
  if (syntax.isTyped) return;
  for (const node of program.all('name', 'index', 'call')) {
    const [before, receiver] = [sibling(node, -1)?.text, node.parts[0]?.parts[0]];
    if (syntax.hasBraces && isCall(node, 'reverse') && receiver) {
      yield replace(node, receiver.text, 2);
      yield replace(receiver, `[...${receiver.text}]`, 2);
    }
    const isRead = ['in', 'of', '=', 'return', '*'].includes(before ?? '') || is(node.parent, 'arguments');
    const isSequence =
      variables.shapeOf(node).rank > 0 || program.functions.some(({ text }) => isCall(node, text));
    if (!isRead || !isSequence || isCall(node.parent?.parent, 'len', 'max', 'print')) continue;
    yield replace(node, syntax.hasBraces ? `[...${node.text}].reverse()` : `${tight(node)}[::-1]`, 4);
  }
  for (const sum of program.all('binary')) {
    const [left, , right] = sum.parts;
    if (isBinary(sum, '+') && within(sum).some((node) => is(node, 'list', 'slice')))
      yield replace(sum, `${tight(right)} + ${left.text}`, 3);
  }
}
