// What Java and JavaScript each tell `withProbes`. Their grammars name most statements alike.

import type { SyntaxNode } from '@lezer/common';

export interface Routine {
  /** Empty for a function with no name, such as a listener. */
  readonly name: string;
  /** Where its line is taken from. */
  readonly head: SyntaxNode;
  readonly body: SyntaxNode;
  /**
   * A `call` is entered and left. A `loop` is a callback such as that of `forEach`, and part of the
   * function around it. A `script` pauses, so its points belong to the top level. `unseen` has none.
   */
  readonly kind: 'call' | 'loop' | 'script' | 'unseen';
}

export interface Dialect {
  readonly source: string;
  readonly root: SyntaxNode;
  /** The run-time part, as an expression. */
  readonly watch: string;
  range(node: SyntaxNode): [number, number];
  routineAt(node: SyntaxNode): Routine | undefined;
  /** The names of the functions that this node may call. */
  calledAt(node: SyntaxNode): string[];
  /** The variables that can be read after this node, up to the end of its parent. */
  declaredBy(node: SyntaxNode): string[];
  /** Those that a function, or the root, can read without having declared them. */
  inheritedBy(node: SyntaxNode): string[];
  /** A statement that nothing may come before, such as `super(…)`. */
  mustLead(statement: SyntaxNode): boolean;
  endsProgram(statement: SyntaxNode): boolean;
  /** The arguments that hand these variables to the run-time part. */
  variables(names: readonly string[]): string;
  /** What declares a variable for a call's depth, and for a function's result. */
  readonly depthType: string;
  resultType(routine: Routine): string;
  /** What goes around a statement so that code may follow it. Nothing if it must be left as it is. */
  guard(statement: SyntaxNode): readonly [string, string] | undefined;
  /** What follows the body of a watched function. Nothing if control may run off its end. */
  deadEnd(routine: Routine): string | undefined;
  /** Text of the language's own to put after a node. */
  after(node: SyntaxNode): string;
}

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling)
    if (!child.type.isSkipped) children.push(child);
  return children;
}

export function isLoop(node: SyntaxNode): boolean {
  if (node.name === 'LabeledStatement') return childrenOf(node).some(isLoop);
  return ['ForStatement', 'EnhancedForStatement', 'WhileStatement', 'DoStatement'].includes(node.name);
}
