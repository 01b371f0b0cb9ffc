// The wrong variable, field or function, and the right ones in the wrong order.

import { because, exchange, replace, rewrite, type Change, type Editable } from '../editable';
import {
  argumentsOf,
  around,
  calleeOf,
  closest,
  COMPARISONS,
  is,
  isBinary,
  isCall,
  isTarget,
  itemsOf,
  sibling,
  STATEMENTS,
  within,
  type Node,
} from '../../source/node';
import type { Variable } from '../../source/variable';

const MOST_RIVALS = 6;
const MOST_LISTS = 3;

/** `nx` is like `ny` and `x`, `i` is like `j`, and `new_board` is like `board`. */
function areAlike(a: string, b: string): boolean {
  if (a.length === 1 && b.length === 1)
    return Math.abs(a.charCodeAt(0) - b.charCodeAt(0)) === 1 || ['rc', 'cr'].includes(a + b);
  if (a.length === b.length) return [...a].filter((letter, at) => letter !== b[at]).length === 1;
  const [short, long] = [a, b].map((name) => name.toLowerCase()).sort((x, y) => x.length - y.length);
  return (short.length > 1 || long.length === 2) && (long.endsWith(short) || long.startsWith(short));
}

/** Java refuses a local variable that may have no value yet. */
function mayBeUnset({ name, value }: Variable, { syntax }: Editable): boolean {
  return !!syntax.checksFlow && !value && name.parent?.parent?.rule === 'LocalVariableDeclaration';
}

/** `a[i][j]` for its `a`. */
function rootedAt(name: Node): Node {
  return name.parent?.kind === 'index' && name.parent.parts[0] === name ? rootedAt(name.parent) : name;
}

function* rivalsOf(use: Node, program: Editable): Iterable<[name: string, cost: number]> {
  const { variables } = program;
  const own = variables.named(use);
  if (!own || (own.name === use && (program.syntax.hasBraces || !isTarget(use)))) return;
  const statement = closest(use, ...STATEMENTS, 'declaration');
  const nearby = new Set(within(statement?.parent ?? use).map(({ text }) => text));
  // A loop's header is about counters, and `a = a` or `a < a` is never meant.
  const isCounter = (variable: Variable): boolean => is(variable.scope, 'for');
  const needsCounter =
    isCounter(own) && closest(use, 'block', ...STATEMENTS) === own.scope && !sibling(use, -2);
  const opposite = is(use.parent, 'binary', 'assignment') ? use.parent?.parts.map(({ text }) => text) : [];
  const rivals = variables
    .at(use)
    .filter((other) => !opposite?.includes(other.name.text) && (!needsCounter || isCounter(other)))
    .filter((other) => other !== own && other.type === own.type && !mayBeUnset(other, program))
    .filter(
      (other) =>
        !(
          other.isConstant &&
          (isTarget(program.syntax.hasShallowConstants ? use : rootedAt(use)) ||
            ['&', '>>'].includes(sibling(use, -1)?.text ?? ''))
        ) && !(other.rank && own.rank && other.rank !== own.rank),
    )
    .map(({ name: { text } }): [string, number] => [
      text,
      areAlike(text, use.text) ? 2 : nearby.has(text) ? 4 : 5,
    ]);
  yield* rivals.sort((a, b) => a[1] - b[1]).slice(0, MOST_RIVALS);
}

export function* otherVariables(program: Editable): Iterable<Change> {
  for (const use of program.all('name')) {
    if (calleeOf(use.parent) === use || (is(use.parent, 'arguments') && sibling(use, 1)?.text === '='))
      continue;
    for (const [name, cost] of rivalsOf(use, program)) yield replace(use, name, cost);
  }
  const { fields } = program.variables;
  for (const use of program.all('property')) {
    const isField = is(use.parent, 'member') && calleeOf(use.parent?.parent) !== use;
    const own = isField ? fields.find(({ name }) => name.text === use.text) : undefined;
    for (const other of fields)
      if (own && other.scope === own.scope && other.type === own.type) yield replace(use, other.name.text, 3);
  }
}

/** A whole cell or index for another that the function uses: `a[x][y]` for `a[nx][ny]`, `g[0]` for `g[top[i]]`. */
export function* otherCells(program: Editable): Iterable<Change> {
  const { variables } = program;
  const cells = program.all('index').filter((node) => !is(node.parts[2], 'slice'));
  const isVisible = (node: Node, place: Node): boolean => {
    const names = variables.at(place).map(({ name }) => name.text);
    return within(node).every(
      (inner) => !is(inner, 'step', 'call') && (!is(inner, 'name') || names.includes(inner.text)),
    );
  };
  for (const cell of cells) {
    const [row, , column] = cell.parts;
    if (is(row, 'index') && !is(row.parts[2], 'slice')) yield exchange(cell, row.parts[2], column, 2);
    const scope = closest(cell, 'function');
    for (const other of cells) {
      if (closest(other, 'function') !== scope || !isVisible(other.parts[2], cell)) continue;
      const [otherRow, , otherColumn] = other.parts;
      if (is(row, 'index') && is(otherRow, 'index') && isVisible(otherRow.parts[2], cell))
        yield rewrite(
          cell,
          [
            [row.parts[2], otherRow.parts[2].text],
            [column, otherColumn.text],
          ],
          3,
        );
      else if (row.text === otherRow.text) yield { ...replace(column, otherColumn.text, 4), about: cell };
    }
    // A gear that is kept as fixed teeth and an offset.
    if (!is(row, 'index') || !is(column, 'number')) continue;
    for (const { name, rank, element } of variables.at(cell)) {
      if (rank !== 1 || element !== 'number' || name.text === row.parts[0].text) continue;
      const offset = `${name.text}[${row.parts[2].text}]`;
      if (
        cells.some(
          (other) => other.parts[0].text === name.text && around(other).some((outer) => isBinary(outer, '%')),
        )
      )
        yield {
          ...replace(column, column.text === '0' ? offset : `(${offset} + ${column.text}) % 8`, 3),
          about: cell,
        };
    }
  }
}

/** A place in a list for what is at it, as `i` for `ways[i]`, and a whole list for one item. */
export function* lookups(program: Editable): Iterable<Change> {
  const { variables, syntax } = program;
  for (const use of program.all('name')) {
    const own = variables.named(use);
    const isCompared = isBinary(use.parent, ...COMPARISONS) && !is(use.parent?.parent, 'for');
    const isValue = isCompared || is(use.parent, 'arguments', 'unary', 'assignment', 'parentheses');
    if (!own || own.name === use || isTarget(use) || !isValue || isCall(use.parent?.parent, 'range'))
      continue;
    const loop = closest(use, 'for', 'each');
    const counter = loop && within(loop).find((node) => variables.named(node)?.type === 'number');
    if (!counter) continue;
    if (
      own.rank &&
      isCompared &&
      !syntax.isTyped &&
      use.parent?.parts.some((part) => variables.isNumber(part))
    )
      yield because('whole-list', replace(use, `${use.text}[${counter.text}]`, 2));
    if (own.type !== 'number') continue;
    const isCounter = is(own.scope, 'for', 'each') || use.text === counter.text;
    const lists = variables.at(use).filter(({ rank, element }) => rank === 1 && element === 'number');
    for (const { name } of lists.slice(0, MOST_LISTS))
      yield replace(use, `${name.text}[${isCounter ? use.text : counter.text}]`, isCounter ? 3 : 4);
  }
}

export function* missingCalls(program: Editable): Iterable<Change> {
  if (program.syntax.isTyped) return;
  for (const member of program.all('member'))
    if (
      /\.(?:pop|popleft|shift|reverse|copy|strip|split|clear)$/.test(member.text) &&
      !is(member.parent, 'call')
    )
      yield replace(member, `${member.text}()`, 1);
}

function signatureOf(name: Node, { variables, syntax }: Editable): string {
  const definition = is(sibling(name, 2), 'function') ? sibling(name, 2) : closest(name, 'function');
  const parameters = variables.all.filter(
    (variable) => variable.scope === definition && closest(variable.name, 'parameters'),
  );
  if (!syntax.isTyped) return String(parameters.length);
  const result = definition?.text
    .slice(0, name.from - definition.from)
    .replace(/\b(?:public|private|inline)\b/g, '');
  return [result?.trim(), ...parameters.map(({ type }) => type)].join();
}

export function* otherFunctions(program: Editable): Iterable<Change> {
  const { functions, syntax } = program;
  const groups = syntax.twins.map((group) => group.split(' '));
  for (const use of program.all('name', 'property')) {
    const isCalled = calleeOf(use.parent) === use || calleeOf(use.parent?.parent) === use;
    const own = functions.find(({ text }) => text === use.text);
    if (own && isCalled) {
      const signature = signatureOf(own, program);
      for (const other of functions) {
        const isKnown = !syntax.declaresFirst || other.from < use.from;
        if (
          isKnown &&
          other.text !== 'main' &&
          other.parent?.parent?.parent === own.parent?.parent?.parent &&
          signatureOf(other, program) === signature
        )
          yield replace(use, other.text, 3);
      }
    } else if (!own && !program.variables.named(use) && (isCalled || is(use.parent, 'member', 'arguments'))) {
      const isVector = use.parent && program.variables.named(use.parent.parts[0])?.type.includes('vector');
      for (const twin of groups.filter((group) => group.includes(use.text)).flat())
        if (!(isVector && twin.endsWith('_front'))) yield replace(use, twin, 2);
    }
  }
}

export function* swaps(program: Editable): Iterable<Change> {
  const { variables, syntax } = program;
  const areOfAKind = (a: Node, b: Node): boolean => {
    const [x, y] = [variables.shapeOf(a), variables.shapeOf(b)];
    return x.rank === y.rank && x.element === y.element && (!syntax.isTyped || x.element !== 'unknown');
  };
  for (const call of program.all('call')) {
    if (
      isCall(call, 'max', 'min', 'range', 'swap', 'map', 'memset') ||
      call.parts[1].parts.some(({ text }) => ['for', '='].includes(text))
    )
      continue;
    const items = argumentsOf(call);
    for (const [at, a] of items.entries())
      for (const b of items.slice(at + 1)) if (areOfAKind(a, b)) yield exchange(call, a, b, 3);
  }
  // Both touching teeth at once, or both gears.
  for (const node of program.all('binary')) {
    const [left, , right] = node.parts;
    if (is(left, 'index') && is(right, 'index')) yield exchange(node, left.parts[2], right.parts[2], 3);
  }
  for (const node of program.all('list', 'assignment', 'conditional', 'each', 'other')) {
    if (is(node, 'other') && node.rule !== 'ArrayPattern') continue;
    const items = itemsOf(node);
    if (is(node, 'conditional')) yield exchange(node, items[syntax.hasBraces ? 1 : 0], items[2], 2);
    for (const [at, a] of items.slice(0, 8).entries()) {
      const b = items.at(at + 1);
      if (b && sibling(a, 1)?.text === ',' && sibling(a, 2) === b) yield exchange(node, a, b, 3);
    }
    const [target, operator, value] = node.parts;
    if (
      is(node, 'assignment') &&
      node.parts.length === 3 &&
      operator.text === '=' &&
      is(value, 'name', 'index', 'member')
    )
      if (areOfAKind(target, value) && !variables.named(value)?.isConstant && !value.text.endsWith('length'))
        yield exchange(node, target, value, 3);
  }
}
