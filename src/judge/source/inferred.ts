// The variables of Python and JavaScript. What they hold is guessed from how their names are used.

import type { Syntax } from './syntax';
import { around, closest, is, isBinary, isCall, isTarget, itemsOf, sibling, type Node } from './node';
import { holds } from './text';
import { BOOLEAN, NUMBER, UNKNOWN, type Shape, type Variable } from './variable';

const ARITHMETIC = ['-', '/', '//', '%', '<<', '>>', '<', '<=', '>', '>='];

/** Where a name is bound in Python or JavaScript, the code that can see it. */
function scopeOf(name: Node, syntax: Syntax): Node | undefined {
  const { parent } = name;
  const outermost = closest(name, 'function') ?? around(name).at(-1);
  if (is(parent, 'parameters')) return sibling(name, -1)?.text === '=' ? undefined : outermost;
  if (syntax.hasBraces) {
    if (
      name.rule !== 'VariableDefinition' ||
      is(parent, 'function') ||
      closest(name, 'assignment', 'block', 'function')?.kind === 'assignment'
    )
      return undefined;
    const owner = closest(name, 'declaration', 'each', 'function');
    if (owner?.kind !== 'declaration') return owner;
    const isHoisted = owner.parts[0].text === 'var' || owner.parent?.rule === 'ExportDeclaration';
    return isHoisted ? outermost : owner.parent;
  }
  const target = is(parent, 'list') && parent ? parent : name;
  if (isTarget(target)) return outermost;
  const keyword = target.parent?.parts.filter(
    (part) => part.to <= target.from && is(part, 'token') && part.text !== ',',
  );
  return keyword?.at(-1)?.text === 'for' ? target.parent : undefined;
}

function shapeOfValue(value: Node | undefined): Shape {
  if (!value) return UNKNOWN;
  if (is(value, 'number', 'unary') || isCall(value, 'int', 'len', 'Number', 'parseInt')) return NUMBER;
  if (is(value, 'boolean')) return BOOLEAN;
  if (isBinary(value, '*')) return shapeOfValue(value.parts[0]);
  if (isCall(value, 'list', 'deque', 'Array', 'fill', 'from', 'map', 'filter', 'slice', 'split'))
    return { element: 'number', rank: 1 };
  if (!is(value, 'list') && value.rule !== 'ArrayComprehensionExpression') return UNKNOWN;
  const { element, rank } = shapeOfValue(itemsOf(value)[0]);
  return { element: element === 'boolean' ? element : 'number', rank: rank + 1 };
}

function shapeOfUse(use: Node): Shape {
  let rank = 0;
  for (let at = use; at.parent?.kind === 'index' && at.parent.parts[0] === at; at = at.parent) rank++;
  if (rank) return { element: 'number', rank };
  const { parent } = use;
  const isCounted =
    is(parent, 'index', 'slice', 'step') ||
    isBinary(parent, ...ARITHMETIC) ||
    (isBinary(parent, '+', '*', '==', '===', '!=', '!==') &&
      parent?.parts.some((part) => is(part, 'number', 'unary'))) ||
    (is(parent, 'unary') && parent?.text.startsWith('-')) ||
    isCall(parent?.parent, 'range') ||
    (is(parent, 'each') && isCall(sibling(use, 2), 'range'));
  if (isCounted) return NUMBER;
  if (!isTarget(use) && sibling(use, 1)?.text !== '=') return UNKNOWN;
  const isOneOfMany = is(parent, 'assignment') && parent?.parts[1].text === ',';
  if (isOneOfMany) return isCall(parent.parts.at(-1), 'map') ? NUMBER : UNKNOWN;
  return shapeOfValue(sibling(use, 2));
}

function untyped(name: Node, names: readonly Node[], syntax: Syntax): Variable | undefined {
  const scope = scopeOf(name, syntax);
  if (!scope || name.text === '_') return undefined;
  const uses = names.filter(({ text }) => text === name.text);
  const known = (some: Node[]): Shape[] => some.map(shapeOfUse).filter((shape) => shape !== UNKNOWN);
  const near = known(uses.filter((use) => holds(scope, use)));
  // People give one name to one sort of thing, so a board that is only passed on is known from elsewhere.
  const shapes = near.length ? near : known(uses);
  const rank = Math.max(0, ...shapes.map((shape) => shape.rank));
  const element = shapes.some((shape) => shape.element === 'boolean')
    ? 'boolean'
    : (shapes[0] ?? UNKNOWN).element;
  return {
    name,
    scope,
    element,
    rank,
    type: rank || element === 'unknown' ? 'object' : element,
    value: sibling(name, 1)?.text === '=' && sibling(name, -1)?.text !== ',' ? sibling(name, 2) : undefined,
    isConstant: closest(name, 'declaration', 'block')?.parts[0].text === 'const',
  };
}

export function inferredIn(nodes: readonly Node[], syntax: Syntax): Variable[] {
  const names = nodes.filter((node) => is(node, 'name'));
  return names.flatMap((name) => untyped(name, names, syntax) ?? []);
}
