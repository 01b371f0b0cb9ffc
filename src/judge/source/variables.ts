// Which variables a place can see, and what an expression holds.

import type { Syntax } from './syntax';
import { declaredIn } from './declared';
import { inferredIn } from './inferred';
import { around, closest, is, isBinary, isCall, type Node } from './node';
import { BOOLEAN, NUMBER, UNKNOWN, type Shape, type Variable } from './variable';

export class Variables {
  readonly all: readonly Variable[];
  readonly fields: readonly Variable[];
  private readonly visible = new Map<Node, Variable[]>();

  constructor(nodes: readonly Node[], functions: readonly Node[], syntax: Syntax) {
    this.all = syntax.isTyped ? declaredIn(nodes, functions) : inferredIn(nodes, syntax);
    this.fields = this.all.filter(({ scope }) => ['ClassBody', 'FieldDeclarationList'].includes(scope.rule));
  }

  /** Those that have been given by then, the nearest first. */
  at(place: Node): readonly Variable[] {
    const found = this.visible.get(place) ?? this.lookUp(place);
    this.visible.set(place, found);
    return found;
  }

  private lookUp(place: Node): Variable[] {
    const inFunction = closest(place, 'function');
    const isGiven = ({ name, scope, value }: Variable): boolean =>
      (value ?? name).to <= place.from ||
      name === place ||
      is(scope, 'arguments') ||
      /Comprehension|ClassBody|FieldDeclarationList/.test(scope.rule) ||
      (scope.rule === 'Script' && inFunction !== undefined);
    const scopes = around(place);
    const seen = new Map<string, Variable>();
    const visible = this.all.filter((variable) => scopes.includes(variable.scope) && isGiven(variable));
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
}
