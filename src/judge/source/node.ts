// One shape of tree for every language, so that an operator is written once.

import type { Range } from './text';

/** The lists in the comments are a node's `parts`. */
export type Kind =
  | 'token'
  | 'name'
  | 'property'
  | 'number'
  | 'boolean'
  | 'string'
  | 'binary' // left, operator, right
  | 'unary' // operator, operand
  | 'step' // `i++` or `++i`
  | 'assignment' // target, operator, value; in Python, tuples and chains make it longer
  | 'conditional'
  | 'call' // callee, arguments
  | 'arguments'
  | 'index' // array, `[`, index, `]`
  | 'slice'
  | 'member' // owner, `.`, property
  | 'parentheses'
  | 'list'
  | 'function'
  | 'parameters'
  | 'block'
  | 'action' // a statement that is an expression or an assignment
  | 'declaration'
  | 'return'
  | 'jump'
  | 'if'
  | 'while'
  | 'do'
  | 'for'
  | 'each'
  | 'switch'
  | 'labelled'
  | 'fixed' // types, imports, case labels and the like, where nothing is worked out at run time
  | 'error'
  | 'other';

export interface Node extends Range {
  readonly kind: Kind;
  /** The grammar's own name for it. */
  readonly rule: string;
  readonly text: string;
  /** With every token, and without comments. */
  readonly parts: readonly Node[];
  parent?: Node;
}

export const SIMPLE: readonly Kind[] = ['action', 'return', 'jump'];
export const LOOPS: readonly Kind[] = ['while', 'do', 'for', 'each'];
export const STATEMENTS: readonly Kind[] = [...SIMPLE, ...LOOPS, 'if', 'switch', 'labelled'];
export const COMPARISONS = ['<', '<=', '>', '>=', '==', '!=', '===', '!=='];
export const CONNECTIVES = ['&&', '||', 'and', 'or'];

export function is(node: Node | undefined, ...kinds: readonly Kind[]): boolean {
  return node !== undefined && kinds.includes(node.kind);
}

/** The node and all that it holds, in the source's order. */
export function within(node: Node, found: Node[] = []): Node[] {
  found.push(node);
  for (const part of node.parts) within(part, found);
  return found;
}

/** Innermost first. */
export function around(node: Node): Node[] {
  const found = [];
  for (let outer = node.parent; outer; outer = outer.parent) found.push(outer);
  return found;
}

export function closest(node: Node, ...kinds: readonly Kind[]): Node | undefined {
  return around(node).find((outer) => is(outer, ...kinds));
}

export function sibling(node: Node, offset: number): Node | undefined {
  return node.parent?.parts[node.parent.parts.indexOf(node) + offset];
}

export function partOf(node: Node | undefined, rule: string): Node | undefined {
  return node?.parts.find((part) => part.rule === rule);
}

export function itemsOf(node: Node): Node[] {
  return node.parts.filter(({ kind }) => kind !== 'token');
}

export function operatorOf(node: Node | undefined): string {
  return node?.parts.find(({ kind }) => kind === 'token')?.text ?? '';
}

export function isBinary(node: Node | undefined, ...operators: readonly string[]): boolean {
  return is(node, 'binary') && operators.includes(operatorOf(node));
}

/** `max` for `max(a)`, `Math.max(a)` and `std::max(a)`. */
export function calleeOf(call: Node | undefined): Node | undefined {
  if (call?.kind !== 'call') return undefined;
  const [callee] = call.parts;
  return is(callee, 'member') ? callee.parts.at(-1) : callee;
}

export function isCall(node: Node | undefined, ...names: readonly string[]): boolean {
  return names.includes(calleeOf(node)?.text ?? '');
}

export function argumentsOf(call: Node): Node[] {
  return itemsOf(call.parts[call.parts.length - 1]);
}

/** `a` for `a.f(b)`. */
export function receiverOf(call: Node): Node | undefined {
  return is(call.parts[0], 'member') ? call.parts[0].parts[0] : undefined;
}

/** `a` for `a[i].b[j]`. */
export function rootOf(node: Node): Node {
  return is(node, 'index', 'member') ? rootOf(node.parts[0]) : node;
}

/** Whether it is assigned to or stepped. */
export function isTarget(node: Node): boolean {
  const { parent } = node;
  if (parent?.kind !== 'assignment') return is(parent, 'step');
  return parent.parts.some((part) => part.from >= node.to && is(part, 'token') && part.text.endsWith('='));
}

/** Whether it is all that an `if`, a loop or a `?:` tests. */
export function isCondition(node: Node): boolean {
  const { parent } = node;
  if (!parent || is(node, 'token')) return false;
  if (is(parent, 'parentheses')) return parent.rule === 'Condition';
  const before = sibling(node, -1);
  if (is(parent, 'for')) return sibling(node, 1)?.text === ';' && !!before?.text.endsWith(';');
  if (node.rule === 'Condition') return false;
  if (is(parent, 'conditional') && sibling(node, 1)?.text === '?') return true;
  return is(before, 'token') && !is(parent, 'do') && ['if', 'elif', 'while'].includes(before?.text ?? '');
}

/** Its text, fit to stand beside any operator. */
export function tight(node: Node): string {
  const isLoose = is(node, 'binary', 'conditional', 'assignment', 'function') || operatorOf(node) === 'not';
  return isLoose ? `(${node.text})` : node.text;
}
