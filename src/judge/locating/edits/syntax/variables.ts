// Which variables a place can see, and what they hold: declared where the language has types, and
// otherwise guessed from how a name is used.

import type { Dialect } from '../dialects';
import { around, closest, holds, is, isBinary, isCall, isTarget, itemsOf, sibling, type Node } from './node';

export interface Shape {
  /** `number`, `boolean`, `unknown`, or a type's name. */
  readonly element: string;
  /** How many indices lead to an element. */
  readonly rank: number;
}

export interface Variable extends Shape {
  readonly name: Node;
  readonly scope: Node;
  /** Variables of one type can stand for each other. */
  readonly type: string;
  readonly value?: Node;
  readonly isConstant: boolean;
}

const UNKNOWN: Shape = { element: 'unknown', rank: 0 };
const NUMBER: Shape = { element: 'number', rank: 0 };
const BOOLEAN: Shape = { element: 'boolean', rank: 0 };
const WHOLE_NUMBERS = /^(?:unsigned|signed|int|long|short|byte|ll|size_t|u?int\d+_t|\s)+$/;
const SEQUENCE = /^(?:std::)?(?:vector|deque|array)\s*<\s*(.*?)\s*(?:,[^<>]*)?>$/;
const ARITHMETIC = ['-', '/', '//', '%', '<<', '>>', '<', '<=', '>', '>='];

function shapeOfType(type: string): Shape {
  const inner = type.endsWith('[]') ? type.slice(0, -2) : SEQUENCE.exec(type)?.[1];
  if (inner) return { ...shapeOfType(inner), rank: shapeOfType(inner).rank + 1 };
  if (WHOLE_NUMBERS.test(type)) return NUMBER;
  return type === 'bool' ? BOOLEAN : { element: type, rank: 0 };
}

/** The value that follows a name in `name = value`. */
function valueAfter(node: Node): Node | undefined {
  return node.parent?.parts
    .slice(node.parent.parts.indexOf(node))
    .find((part) => sibling(part, -1)?.text === '=');
}

function typed(name: Node): Variable | undefined {
  let declarator = name;
  let suffix = '';
  while (declarator.parent?.rule.endsWith('Declarator') && itemsOf(declarator.parent)[0] === declarator) {
    declarator = declarator.parent;
    if (declarator.rule === 'FunctionDeclarator') return undefined;
    if (['ArrayDeclarator', 'PointerDeclarator'].includes(declarator.rule)) suffix += '[]';
    suffix += '[]'.repeat(declarator.parts.filter(({ rule }) => rule === 'Dimension').length);
  }
  const owner = declarator.parent;
  const isParameter = is(owner?.parent, 'parameters');
  if (!owner?.parent || !(isParameter || is(owner, 'declaration', 'each'))) return undefined;
  const type = itemsOf(owner).find(({ rule }) => rule !== 'Modifiers');
  if (is(owner, 'each') && sibling(declarator, 1)?.text !== ':') return undefined;
  if (isParameter && sibling(declarator, -1)?.text === '=') return undefined;
  const scope = isParameter
    ? closest(owner, 'function', 'declaration')
    : is(owner, 'each')
      ? owner
      : owner.parent;
  if (!scope) return undefined;
  // `auto` says nothing, so such a variable has a type of its own.
  const written = !type || type === declarator ? `auto ${name.from}` : type.text + suffix;
  const shape = shapeOfType(written);
  return {
    ...shape,
    name,
    scope,
    type: shape === NUMBER ? 'number' : written,
    value: declarator.parts.find((part) => sibling(part, -1)?.text === '='),
    isConstant: /\b(?:const|constexpr|final)\b/.test(owner.text.slice(0, name.from - owner.from)),
  };
}

/** Where a name is bound in Python or JavaScript, the code that can see it. */
function scopeOf(name: Node, dialect: Dialect): Node | undefined {
  const { parent } = name;
  const outermost = closest(name, 'function') ?? around(name).at(-1);
  if (is(parent, 'parameters')) return sibling(name, -1)?.text === '=' ? undefined : outermost;
  if (dialect.hasBraces) {
    if (
      name.rule !== 'VariableDefinition' ||
      is(parent, 'function') ||
      closest(name, 'assignment', 'block', 'function')?.kind === 'assignment'
    )
      return undefined;
    const owner = closest(name, 'declaration', 'each', 'function');
    if (owner?.kind !== 'declaration') return owner;
    return owner.parts[0].text === 'var' ? outermost : owner.parent;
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
  return sibling(use, 1)?.text === '=' ? shapeOfValue(sibling(use, 2)) : UNKNOWN;
}

function untyped(name: Node, names: readonly Node[], dialect: Dialect): Variable | undefined {
  const scope = scopeOf(name, dialect);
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
    value: sibling(name, 1)?.text === '=' && sibling(name, -1)?.text !== ',' ? valueAfter(name) : undefined,
    isConstant: closest(name, 'declaration', 'block')?.parts[0].text === 'const',
  };
}

export class Variables {
  readonly all: readonly Variable[];

  constructor(nodes: readonly Node[], dialect: Dialect) {
    const names = nodes.filter((node) => is(node, 'name') || node.rule === 'FieldIdentifier');
    this.all = names.flatMap((name) => (dialect.isTyped ? typed(name) : untyped(name, names, dialect)) ?? []);
  }

  /** Those that have been given by then, the nearest first. */
  at(place: Node): Variable[] {
    const inFunction = closest(place, 'function');
    const isGiven = ({ name, scope, value }: Variable): boolean =>
      (value ?? name).to <= place.from ||
      name === place ||
      is(scope, 'arguments') ||
      /Comprehension|ClassBody|FieldDeclarationList/.test(scope.rule) ||
      (scope.rule === 'Script' && inFunction !== undefined);
    const seen = new Map<string, Variable>();
    const visible = this.all.filter((variable) => holds(variable.scope, place) && isGiven(variable));
    for (const variable of visible.sort((a, b) => b.scope.from - a.scope.from || a.scope.to - b.scope.to))
      if (!seen.has(variable.name.text)) seen.set(variable.name.text, variable);
    return [...seen.values()];
  }

  named(use: Node): Variable | undefined {
    return is(use, 'name') ? this.at(use).find(({ name }) => name.text === use.text) : undefined;
  }

  shapeOf(node: Node): Shape {
    if (is(node, 'number', 'step')) return NUMBER;
    if (is(node, 'boolean')) return BOOLEAN;
    if (is(node, 'name')) return this.named(node) ?? UNKNOWN;
    if (is(node, 'parentheses')) return this.shapeOf(node.parts[1]);
    if (is(node, 'unary')) return node.parts[0].text === '-' ? NUMBER : UNKNOWN;
    if (isCall(node, 'len', 'size', 'length', 'int', 'nextInt', 'parseInt', 'Number', 'abs', 'pow'))
      return NUMBER;
    if (isBinary(node, '-', '/', '//', '%', '**')) return NUMBER;
    if (isBinary(node, '+', '*', '<<', '>>', '&', '|', '^'))
      return this.isNumber(node.parts[0]) && !is(node.parts[2], 'string', 'list') ? NUMBER : UNKNOWN;
    if (is(node, 'member')) {
      const property = node.parts[node.parts.length - 1].text;
      return property === 'length'
        ? NUMBER
        : (this.fields.find(({ name }) => name.text === property) ?? UNKNOWN);
    }
    if (!is(node, 'index')) return UNKNOWN;
    const { element, rank } = this.shapeOf(node.parts[0]);
    if (!rank) return UNKNOWN;
    return { element, rank: is(node.parts[2], 'slice') ? rank : rank - 1 };
  }

  isNumber(node: Node): boolean {
    const { element, rank } = this.shapeOf(node);
    return element === 'number' && rank === 0;
  }

  get fields(): Variable[] {
    return this.all.filter(({ scope }) => ['ClassBody', 'FieldDeclarationList'].includes(scope.rule));
  }
}
