import type { Dialect } from './dialects';
import type { Range } from './edit';
import { closest, is, isCall, isCondition, sibling, within, type Kind, type Node } from './syntax/node';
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

/** For a change to what the compiler must know. */
export function rebuild(node: Node, text: string, cost: number): Change {
  return { from: node.from, to: node.to, text, cost };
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

function nameOf(definition: Node): Node | undefined {
  if (/Lambda|Arrow|FunctionExpression/.test(definition.rule))
    return sibling(definition, -1)?.text === '=' ? sibling(definition, -2) : undefined;
  const header = definition.parts.find(({ rule }) => rule.endsWith('Declarator'));
  const parts = header ? within(header) : definition.parts;
  return definition.rule === 'ConstructorDeclaration'
    ? undefined
    : parts.find((part) => is(part, 'name', 'property'));
}

export class Program {
  readonly nodes: readonly Node[];
  readonly variables: Variables;
  readonly conditions: readonly Node[];
  /** The names of its functions, where they are defined. */
  readonly functions: readonly Node[];
  /** No program for the gears does without the left tooth's index, or the number of teeth. */
  readonly mayTurnGears: boolean;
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
    this.conditions = this.open.filter(isCondition);
    this.functions = this.all('function').flatMap((definition) => nameOf(definition) ?? []);
    this.mayTurnGears = this.nodes.some(({ text }) => ['6', '7', '8', '-2'].includes(text.trim()));
  }

  /** Those that can be edited. */
  all(...kinds: readonly Kind[]): Node[] {
    return this.open.filter((node) => is(node, ...kinds));
  }

  /** Whether a node calls a function of the program's own. */
  callsOwn(node: Node | undefined): boolean {
    const names = this.functions.map(({ text }) => text);
    return node !== undefined && within(node).some((inner) => isCall(inner, ...names));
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
