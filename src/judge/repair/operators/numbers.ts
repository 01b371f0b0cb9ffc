// Constants, and values that are one out.

import { because, replace, rewrite, together, type Change, type Editable } from '../editable';
import {
  argumentsOf,
  closest,
  COMPARISONS,
  is,
  isBinary,
  isCall,
  isCondition,
  isTarget,
  itemsOf,
  LOOPS,
  within,
  operatorOf,
  sibling,
  tight,
  type Node,
} from '../../source/node';

/** What the puzzles make people mean instead: the touching teeth, the last tooth, the weights, the move limits. */
const MEANT: Record<number, readonly number[]> = {
  0: [7],
  2: [6],
  3: [6, 5],
  4: [8, 6, 2],
  5: [10],
  6: [2, 8, 4],
  7: [0, 2],
  8: [4],
  10: [5],
};
const LARGEST_SMALL = 32;

export function* constants(program: Editable): Iterable<Change> {
  const macros = program.nodes.filter(({ rule }) => rule === 'PreprocArg');
  const literals = [...program.all('number'), ...macros].filter(({ text }) =>
    /^\s*(?:0|[1-9]\d*)\s*$/.test(text),
  );
  for (const node of literals) {
    const value = Number(node.text);
    const put = (other: number, cost: number): Change =>
      replace(node, node.text.replace(/\d+/, String(other)), cost);
    if (is(node.parent, 'return') && isInMain(node, program)) continue;
    // `a + 0` and `a * 1` are offered as plain `a`.
    const neutral = isBinary(node.parent, '*')
      ? 1
      : isBinary(node.parent, '+', '-') && sibling(node, -1)
        ? 0
        : undefined;
    // Counting moves in twos would hide a wrong limit.
    const countsMoves =
      value === 1 &&
      isBinary(node.parent, '+', '-') &&
      is(node.parent?.parent, 'arguments') &&
      program.recurses(closest(node, 'call'));
    if (!countsMoves) yield put(value + 1, 1);
    if (value - 1 !== neutral && (value > 0 || !is(node.parent, 'unary')))
      yield put(value - 1, value ? 1 : 3);
    if (value > LARGEST_SMALL) yield* [put(value * 2, 3), put(value * 1024, 4), put(0, 4)];
    const isPlace = is(node.parent, 'index', 'arguments');
    for (const other of MEANT[value] ?? []) if (value || isPlace) yield put(other, value ? 2 : 4);
    if (is(node.parent, 'list') && value === 1) yield put(-1, 2);
  }
  for (const node of program.all('unary')) if (node.text === '-1') yield replace(node, '0', 2);
}

function isInMain(node: Node, { functions, syntax }: Editable): boolean {
  const owner = closest(node, 'function');
  return (
    syntax.isTyped && functions.some((name) => name.text === 'main' && closest(name, 'function') === owner)
  );
}

/** A value with one added or taken away, as a person would write it. */
export function shifted(node: Node, by: 1 | -1): string {
  if (/^-?\d+$/.test(node.text)) return String(Number(node.text) + by);
  if (isBinary(node, '+', '-') && /^\d+$/.test(node.parts[2].text)) {
    const offset = Number(operatorOf(node) + node.parts[2].text) + by;
    return node.parts[0].text + (offset ? ` ${offset < 0 ? '-' : '+'} ${Math.abs(offset)}` : '');
  }
  const text = isBinary(node, '+', '-', '*', '/', '//', '%') ? node.text : tight(node);
  return `${text} ${by < 0 ? '-' : '+'} 1`;
}

function isIndex(node: Node): boolean {
  return is(node.parent, 'index') && sibling(node, -1)?.text === '[';
}

/** Whether it says how far a number is shifted or raised; `cin >> n` is no shift. */
function isShift(node: Node, { variables }: Editable): boolean {
  const { parent } = node;
  return isBinary(parent, '<<', '>>', '**') && parent?.parts[2] === node && variables.isNumber(parent);
}

export function* offsets(program: Editable): Iterable<Change> {
  const { variables } = program;
  for (const node of program.all('name', 'binary', 'call', 'member', 'index', 'parentheses')) {
    const { parent } = node;
    if (isTarget(node) || !(isIndex(node) || variables.isNumber(node))) continue;
    const isBound = isBinary(parent, ...COMPARISONS) && parent?.parts[2] === node;
    const isValue =
      is(parent, 'arguments', 'slice', 'return', 'list', 'conditional') ||
      (is(parent, 'for') && sibling(node, -1)?.text === ',') ||
      /^[-+]?=$/.test(sibling(node, -1)?.text ?? '');

    if (!isIndex(node) && !isBound && !isValue && !isShift(node, program)) continue;
    const isPlain = isBound || isCall(parent?.parent, 'range') || is(node, 'binary');
    const cost = is(node, 'index') ? 5 : isPlain ? 2 : 3;
    // A merged tile is twice what it was.
    const isTile =
      isCall(parent?.parent, 'max', 'append', 'push', 'push_back', 'add') ||
      (is(parent, 'assignment') && is(parent?.parts[0], 'index'));
    if (isTile && is(node, 'name', 'index', 'call'))
      yield because('value', replace(node, `${node.text} * 2`, 3));
    for (const by of [1, -1] as const) {
      if (is(parent, 'arguments') && program.recurses(parent?.parent) && /[-+] 2$/.test(shifted(node, by)))
        continue;
      const text = shifted(node, by);
      yield replace(node, operatorOf(parent) === '**' ? `(${text})` : text, cost);
    }
  }
  for (const node of program.all('binary')) {
    const [left, operator, right] = node.parts;
    if (isBinary(node, '+', '-', '*', '%') && variables.isNumber(node)) {
      yield because(
        isBinary(node, '+', '-') && right.text === '1' ? 'one-out' : 'operator',
        replace(node, left.text, is(right, 'number') ? 1 : 3),
      );
      if (operator.text !== '%')
        yield because('operator', replace(node, right.text, is(left, 'number') ? 3 : 4));
    }
    // `a + b % 8` for `(a + b) % 8`, and `a & 1 == 0` for `(a & 1) == 0`.
    if (isBinary(node, '+', '-', '&', '^') && isBinary(right, '%', '*', '==', '!=', '===', '!==')) {
      const inner = { from: node.from, to: right.parts[0].to };
      yield because(
        'precedence',
        rewrite(node, [[inner, `(${program.text.slice(inner.from, inner.to)})`]], 3),
      );
    }
    if (isBinary(node, '+', '-') && isShift(node, program) && node.parent)
      yield because(
        'precedence',
        replace(
          node.parent,
          `(${node.parent.parts[0].text} ${operatorOf(node.parent)} ${left.text}) ${operator.text} ${right.text}`,
          4,
        ),
      );
  }
}

/** A gear's teeth go round. */
export function* wrapping(program: Editable): Iterable<Change> {
  if (!program.turnsGears) return;
  for (const node of program.all('binary')) {
    const [left, , right] = node.parts;
    if (isBinary(node, '%') && !program.syntax.wrapsRemainders) {
      const sum = is(left, 'parentheses') ? left.parts[1] : left;
      yield replace(left, `(${isBinary(sum, '+', '-') ? sum.text : left.text} + ${right.text})`, 2);
    }
    const isKept = isIndex(node) || sibling(node, -1)?.text === '=';
    if (!isKept || !program.variables.isNumber(node)) continue;
    if (isBinary(node, '+', '-'))
      yield* [replace(node, `(${node.text}) % 8`, 3), replace(node, `(${node.text} + 8) % 8`, 4)];
    if (isBinary(node, '<<', '|')) yield replace(node, `(${node.text}) & 255`, 3);
  }
  for (const node of program.all('name'))
    if (
      (isIndex(node) || isShift(node, program)) &&
      !sibling(node, 2) &&
      !is(node.parent?.parent, 'index') &&
      program.variables.isNumber(node)
    )
      yield because('value', replace(node, isIndex(node) ? `7 - ${node.text}` : `(7 - ${node.text})`, 4));
  for (const node of program.all('assignment', 'step')) {
    const [target, amount] = itemsOf(node);
    const sign = operatorOf(node);
    if (is(node.parent, 'action') && ['+=', '-=', '++', '--'].includes(sign) && is(target, 'index', 'member'))
      yield replace(
        node,
        `${target.text} = (${target.text} ${sign[0]} ${amount ? tight(amount) : 1} + 8) % 8`,
        4,
      );
  }
}

/** An index counted from the other end, and a size that was written as a number. */
export function* sizes(program: Editable): Iterable<Change> {
  const { variables } = program;
  const bounds = [
    ...program.conditions
      .filter((node) => is(node.parent, 'for') && isBinary(node, '<', '<='))
      .map(({ parts }) => parts[2]),
    ...program
      .all('call')
      .filter((call) => isCall(call, 'range'))
      .flatMap(argumentsOf),
  ].filter((bound) => is(bound, 'name'));
  const count = (name: Node): number => bounds.filter(({ text }) => text === name.text).length;
  const size = bounds.sort((a, b) => count(b) - count(a)).at(0)?.text;
  for (const node of program.all('name', 'number', 'binary')) {
    if (!size || !variables.at(node).some(({ name }) => name.text === size)) continue;
    if (
      is(node.parent, 'for', 'while', 'parentheses') &&
      isBinary(node, '<', '<=') &&
      variables.isNumber(node.parts[0]) &&
      isCondition(node)
    )
      yield because('condition', replace(node, `${node.parts[0].text} < ${size}`, 3));
    if (isCall(node.parent?.parent, 'range') && sibling(node, 1)?.text === ')' && is(node, 'binary'))
      yield replace(node, size, 3);
    if (is(node, 'name') && isIndex(node) && node.text !== size)
      yield replace(node, `${size} - 1 - ${node.text}`, 4);
    if (isIndex(node) && isBinary(node, '-') && node.text.startsWith(size))
      for (const part of [node.parts[2], node.parts[0].parts[2]])
        if (is(part, 'name')) yield replace(node, part.text, 3);
    if (!is(node, 'number')) continue;
    const isBound = isBinary(node.parent, '<', '<=', '>=') || isCall(node.parent?.parent, 'range');
    if (isBound && node.text !== '0') yield* [replace(node, size, 3), replace(node, `${size} - 1`, 4)];
    if (
      node.text === '0' &&
      sibling(node, -1)?.text === '=' &&
      !is(node.parent?.parent?.parent, 'for') &&
      !is(node.parent?.parts[0], 'index')
    )
      yield replace(node, `${size} - 1`, 5);
  }
}

/** A search that ends at some other number than its count of moves. */
export function* depths(program: Editable): Iterable<Change> {
  if (program.turnsGears) return;
  for (const test of program.conditions) {
    const bound = isBinary(test, ...COMPARISONS) ? test.parts[2] : undefined;
    const isOfParameter =
      bound && closest(program.variables.named(test.parts[0])?.name ?? test, 'parameters');
    if (!isOfParameter || !is(bound, 'name') || !program.recurses(closest(test, 'function'))) continue;
    yield* [replace(bound, '5', 2), replace(bound, '10', 3)];
  }
}

/** Each gear is worth twice the one before it. */
export function* points(program: Editable): Iterable<Change> {
  const { syntax, variables } = program;
  if (!program.turnsGears) return;
  const power = (exponent: string): string => (syntax.hasBraces ? `1 << ${exponent}` : `2 ** ${exponent}`);
  for (const sum of program.all('assignment', 'step')) {
    const loop = closest(sum, ...LOOPS);
    if (!loop || !is(sum.parent, 'action') || !['+=', '++'].includes(operatorOf(sum))) continue;
    const [target, value] = itemsOf(sum) as [Node, Node?];
    const counters = variables.at(sum).filter(({ scope }) => scope === loop);
    const own = (value ? within(value) : []).filter((node) => is(node, 'name', 'member'));
    // A weight that the loop keeps up is the writer's own way, and is mended where it changes.
    const changing = within(loop.parts[loop.parts.length - 1]).filter(isTarget);
    const isWeighted = own.some(({ text }) => changing.some((node) => node.text === text));
    const numbers = [
      ...own.filter((node) => node === value || variables.isNumber(node)),
      ...counters.map(({ name }) => name),
    ];
    const isTooth = value && within(value).some((node) => is(node, 'index'));
    for (const { text } of numbers)
      for (const weight of [power(text), power(`(${text} - 1)`)]) {
        const worth = isTooth ? `${tight(value)} * ${syntax.hasBraces ? `(${weight})` : weight}` : weight;
        yield replace(sum, `${target.text} += ${worth}`, isWeighted ? 6 : 3);
      }
    // Python's loop over the gears themselves has no counter yet.
    const [, gear, , gears] = loop.parts;
    if (syntax.hasBraces || !value || !is(loop, 'each') || !is(gear, 'name') || !is(gears, 'name')) continue;
    const index = ['i', 'index'].find((name) => !within(loop).some(({ text }) => text === name));
    const worth = isTooth ? `${tight(value)} * 2 ** ${index}` : `2 ** ${index}`;
    if (index)
      yield together(
        replace(sum, `${target.text} += ${worth}`, 4),
        replace(gear, `${index}, ${gear.text}`, 4),
        replace(gears, `enumerate(${gears.text})`, 4),
      );
  }
}
