// A program's text, with its lines, its one tree and its variables.

import { lineColumnsIn } from '../../core/input/line-column';
import { type Node, is, isCall, sibling, within } from './node';
import type { Syntax } from './syntax';
import type { Range } from './text';
import { treeOf } from './tree';
import { Variables } from './variables';

/** A lambda has the name of the variable or the property that it is put in. */
export function nameOf(definition: Node): Node | undefined {
  if (/Lambda|Arrow|FunctionExpression/.test(definition.rule)) {
    const holder = ['=', ':'].includes(sibling(definition, -1)?.text ?? '')
      ? sibling(definition, -2)
      : undefined;
    return is(holder, 'member') ? holder?.parts.at(-1) : holder;
  }
  const header = definition.parts.find(({ rule }) => rule.endsWith('Declarator'));
  const parts = header ? within(header) : definition.parts;
  return parts.find((part) => is(part, 'name', 'property') || part.rule === 'PropertyDefinition');
}

/** It is parsed when its tree is first asked for. */
export class Source {
  private readonly positionOf: ReturnType<typeof lineColumnsIn>;
  private knownNodes?: readonly Node[];
  private knownFunctions?: readonly Node[];
  private knownVariables?: Variables;

  constructor(
    readonly text: string,
    readonly syntax: Syntax,
  ) {
    this.positionOf = lineColumnsIn(text);
  }

  get root(): Node {
    return this.nodes[0];
  }

  /** In the order of the text. */
  get nodes(): readonly Node[] {
    return (this.knownNodes ??= within(treeOf(this.text, this.syntax)));
  }

  /** The names of its functions, where they are defined. */
  get functions(): readonly Node[] {
    return (this.knownFunctions ??= this.nodes.flatMap(
      (node) => (is(node, 'function') && nameOf(node)) || [],
    ));
  }

  get variables(): Variables {
    return (this.knownVariables ??= new Variables(this.nodes, this.functions, this.syntax));
  }

  /** From 1. */
  lineOf(offset: number): number {
    return this.positionOf(offset).line + 1;
  }

  /** The whole line at an offset, without its ending. */
  lineAt(offset: number): Range {
    const from = offset - this.positionOf(offset).column;
    return { from, to: from + this.text.slice(from).search(/[\r\n]|$/) };
  }

  /** The blanks before a node, if it begins its line. */
  indentOf(node: Node): string | undefined {
    const before = this.text.slice(this.lineAt(node.from).from, node.from);
    return before.trim() ? undefined : before;
  }

  /** Whether a node calls a function of the program's own. */
  callsOwn(node: Node | undefined): boolean {
    const names = this.functions.map(({ text }) => text);
    return node !== undefined && within(node).some((inner) => isCall(inner, ...names));
  }
}
