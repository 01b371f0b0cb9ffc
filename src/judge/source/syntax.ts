// What differs between the languages, once their trees have one shape.

import type { Parser } from '@lezer/common';
import { C_LEVELS, type Levels } from './precedence';
import type { Patch } from './text';

/** What the parser is given in place of a text that its grammar cannot read. */
export interface StandIn {
  /** As long as the original. */
  readonly text: string;
  /** Changes to that. What they insert is left out of the tree, and a node that it opens gives way to its parts. */
  readonly patches: readonly Patch[];
}

export interface Syntax {
  readonly id: 'c' | 'cpp' | 'java' | 'python' | 'javascript';
  readonly parser: Parser;
  readonly standIn?: (text: string) => StandIn;
  readonly levels: Levels;
  readonly hasBraces: boolean;
  readonly isTyped: boolean;
  readonly and: string;
  readonly or: string;
  readonly not: string;
  readonly equals: string;
  readonly differs: string;
  readonly divide: string;
  readonly true: string;
  readonly false: string;
  readonly max: (a: string, b: string) => string;
  /** Groups of functions or methods, of which any compiles in another's place. */
  readonly twins: readonly string[];
}

/** What the languages that descend from C have in common. */
export const LIKE_C = {
  levels: C_LEVELS,
  hasBraces: true,
  isTyped: true,
  and: '&&',
  or: '||',
  not: '!',
  equals: '==',
  differs: '!=',
  divide: '/',
  true: 'true',
  false: 'false',
  max: (a: string, b: string): string => `Math.max(${a}, ${b})`,
};
