import type { Dialect } from './dialects';
import type { Range } from './edit';
import { closest, is, isCondition, within, type Kind, type Node } from './syntax/node';
import { Variables } from './syntax/variables';

/** What an operator proposes. It becomes an edit if it stays within a line. */
export interface Change extends Range {
  readonly text: string;
  readonly cost: number;
  /** The smallest node that still means something on its own after the change; none if no node does. */
  readonly subject?: Node;
}

export type Operator = (program: Program) => Iterable<Change>;

export function replace(node: Node, text: string, cost: number): Change {
  return { from: node.from, to: node.to, text, cost, subject: node };
}

/** Changes some parts of a node at once. */
export function rewrite(node: Node, texts: readonly (readonly [Range, string])[], cost: number): Change {
  let { text } = node;
  for (const [{ from, to }, next] of [...texts].sort(([a], [b]) => b.from - a.from))
    text = text.slice(0, from - node.from) + next + text.slice(to - node.from);
  return replace(node, text, cost);
}

export function exchange(node: Node, a: Node, b: Node, cost: number): Change {
  return rewrite(
    node,
    [
      [a, b.text],
      [b, a.text],
    ],
    cost,
  );
}

/** Whether it can be edited: it was understood, and is worked out at run time. */
function isOpen(node: Node): boolean {
  if (is(node, 'fixed', 'error', 'parameters') || node.rule === 'ArrayDeclarator') return false;
  if (
    node.parent?.rule === 'CaseStatement' &&
    node.parent.parts[0].text === 'case' &&
    node.parent.parts[1] === node
  )
    return false;
  const isUnit =
    is(node, 'action', 'return', 'declaration') || isCondition(node) || node.rule === 'Condition';
  return (
    !isUnit ||
    !within(node).some((inner) => is(inner, 'error') && closest(inner, 'block') === closest(node, 'block'))
  );
}

export class Program {
  readonly nodes: readonly Node[];
  readonly variables: Variables;
  private readonly open: Node[] = [];

  constructor(
    readonly source: string,
    readonly dialect: Dialect,
    root: Node,
  ) {
    this.nodes = within(root);
    this.variables = new Variables(this.nodes, dialect);
    const visit = (node: Node): void => {
      if (!isOpen(node)) return;
      this.open.push(node);
      node.parts.forEach(visit);
    };
    visit(root);
  }

  /** Those that can be edited. */
  all(...kinds: readonly Kind[]): Node[] {
    return this.open.filter((node) => is(node, ...kinds));
  }

  get conditions(): Node[] {
    return this.open.filter(isCondition);
  }

  /** The names of its functions, where they are defined. */
  get functions(): Node[] {
    return this.all('function').flatMap((node) => {
      const header = within(node).find(({ rule }) => rule === 'FunctionDeclarator');
      const isNamed = !/Lambda|Arrow|Constructor/.test(node.rule);
      const name = isNamed ? (header ?? node).parts.find((part) => is(part, 'name', 'property')) : undefined;
      return name ?? (node.parent?.parts.find(({ rule }) => rule === 'VariableDefinition') || []);
    });
  }

  /** The whole line at an offset, without its ending. */
  lineAt(offset: number): Range {
    const from = offset && this.source.lastIndexOf('\n', offset - 1) + 1;
    const end = this.source.indexOf('\n', offset);
    const to = end < 0 ? this.source.length : end;
    return { from, to: this.source[to - 1] === '\r' ? to - 1 : to };
  }

  /** The blanks before a node, if it begins its line. */
  indentOf(node: Node): string | undefined {
    const before = this.source.slice(this.lineAt(node.from).from, node.from);
    return before.trim() ? undefined : before;
  }
}
