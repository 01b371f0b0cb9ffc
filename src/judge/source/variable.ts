import type { Node } from './node';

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

export const UNKNOWN: Shape = { element: 'unknown', rank: 0 };
export const NUMBER: Shape = { element: 'number', rank: 0 };
export const BOOLEAN: Shape = { element: 'boolean', rank: 0 };
