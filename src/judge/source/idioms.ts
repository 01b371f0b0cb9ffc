// How a language says what the others say quite differently, and the traps that it alone sets.

import type { Reason } from '../../shared/reasons';
import { type Node, is, isBinary, tight } from './node';
import type { Shape, Variable } from './variable';

/** What is known of the program's expressions. */
export interface Types {
  named(use: Node): Variable | undefined;
  shapeOf(node: Node): Shape;
  isNumber(node: Node): boolean;
}

/** What the writer may have meant by a node. The less likely, the more it costs. */
export type Rewording = readonly [node: Node, text: string, cost: number, why: Reason['code']];

export interface Idioms {
  readonly length: (array: Node, types: Types) => string | undefined;
  /** A statement that fills an array with zeros. */
  readonly clear: (array: Variable, nodes: readonly Node[]) => string | undefined;
  /** Expressions that copy what an assignment would share. */
  readonly copies?: (array: Node, types: Types) => string[];
  /** For a call or a binary operation. */
  readonly traps?: (node: Node, types: Types) => Iterable<Rewording>;
}

/** Without declared types, any variable of unknown shape may be a list, or a list of lists. */
export function untypedCopies(spell: (array: string) => [deep: string, flat: string]): Idioms['copies'] {
  return (array, types) => {
    const { rank, element } = types.shapeOf(array);
    if (!rank && (element !== 'unknown' || !types.named(array))) return [];
    return spell(tight(array)).slice(0, rank > 1 ? 1 : 2);
  };
}

/** Whether it tests for equality what may be two objects. */
export function comparesObjects(node: Node, types: Types): boolean {
  if (!isBinary(node, '==', '!=', '===', '!==')) return false;
  const [left, , right] = node.parts;
  return !types.isNumber(left) && !types.isNumber(right) && !is(right, 'boolean', 'fixed');
}
