import type { Reason } from '../../shared/reasons';
import { closest, is, isCall, isCondition, within, type Kind, type Node } from '../source/node';
import { Source, nameOf } from '../source/source';
import type { Syntax } from '../source/syntax';
import { type Patch, type Range, patched } from '../source/text';

/** What an operator proposes. */
export interface Change extends Patch {
  readonly cost: number;
  /** The smallest node that still means something on its own after the change; none if no node does. */
  readonly subject?: Node;
  /** What must change with it, elsewhere. */
  readonly also?: readonly Change[];
  /** The same as a person would lay it out, where that cannot be put behind a switch. It stands for `also` too. */
  readonly written?: readonly Patch[];
  /** Missing if it is its operator's usual one. */
  readonly code?: Reason['code'];
  /** The code that the reason is about, if that is not what is replaced. */
  readonly about?: Node;
}

export type Operator = (program: Editable) => Iterable<Change>;

export function replace(node: Node, text: string, cost: number): Change {
  return { from: node.from, to: node.to, text, cost, subject: node };
}

export function because(code: Reason['code'], change: Change, about = change.about): Change {
  return { ...change, code, about };
}

export function together(first: Change, ...also: readonly Change[]): Change {
  return { ...first, also, written: [first, ...also].flatMap((change) => change.written ?? change) };
}

/** For a change to what the compiler must know. */
export function rebuild(node: Node, text: string, cost: number): Change {
  return { from: node.from, to: node.to, text, cost };
}

/** Changes some parts of a node at once. */
export function rewrite(node: Node, texts: readonly (readonly [Range, string])[], cost: number): Change {
  const patches = texts.map(([{ from, to }, text]) => ({ from: from - node.from, to: to - node.from, text }));
  return replace(node, patched(node.text, patches), cost);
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

export class Editable extends Source {
  readonly conditions: readonly Node[];
  private readonly open: Node[] = [];

  /** Some edits make sense only for a program that turns gears. */
  constructor(
    text: string,
    syntax: Syntax,
    readonly turnsGears: boolean,
  ) {
    super(text, syntax);
    const visit = (node: Node): void => {
      if (!isOpen(node)) return;
      this.open.push(node);
      node.parts.forEach(visit);
    };
    visit(this.root);
    this.conditions = this.open.filter(isCondition);
  }

  /** Whether a node calls the function that it is, or is in. */
  recurses(node: Node | undefined): boolean {
    const owner = node && (is(node, 'function') ? node : closest(node, 'function'));
    const name = owner && nameOf(owner);
    return !!name && within(node).some((inner) => isCall(inner, name.text));
  }

  /** Those that can be edited. */
  all(...kinds: readonly Kind[]): Node[] {
    return this.open.filter((node) => is(node, ...kinds));
  }
}
