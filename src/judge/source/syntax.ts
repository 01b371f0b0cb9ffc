// What differs between the languages, once their trees have one shape.

import type { Parser } from '@lezer/common';
import type { Idioms } from './idioms';
import { C_LEVELS, type Levels } from './precedence';
import type { Patch } from './text';

/** What the parser is given in place of a text that its grammar cannot read. */
export interface StandIn {
  /** As long as the original. */
  readonly text: string;
  /** Changes to that. What they insert is left out of the tree, and a node that it opens gives way to its parts. */
  readonly patches: readonly Patch[];
}

/** What holds in some languages only. */
interface Traits {
  /** A function can be called only below its declaration. */
  readonly declaresFirst?: boolean;
  /** The compiler refuses a variable that may have no value, and a function that may not return one. */
  readonly checksFlow?: boolean;
  /** A label is a place to go to, and not the name of a loop. */
  readonly hasGoto?: boolean;
  /** `&` shares what would be copied. */
  readonly hasReferences?: boolean;
  /** It counts with `range` and cuts with slices. */
  readonly hasRanges?: boolean;
  /** The cells of a constant array can be assigned to. */
  readonly hasShallowConstants?: boolean;
  /** A string literal can be the first value of an array. */
  readonly hasCharArrays?: boolean;
  /** The first value of a global or static variable is worked out by the compiler. */
  readonly needsConstantGlobals?: boolean;
  /** An array's type is named twice: `short[] a = new short[n]`. */
  readonly repeatsTypes?: boolean;
  /** `-1 % 8` is 7. */
  readonly wrapsRemainders?: boolean;
}

export interface Syntax extends Traits {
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
  /** `callsMax` if the program already calls a function of that name. */
  readonly max: (a: string, b: string, callsMax: boolean) => string;
  /** For an operator that means something else in other languages, the one that was meant. */
  readonly falseFriends?: Readonly<Partial<Record<string, string>>>;
  /** Groups of functions or methods, of which any compiles in another's place. */
  readonly twins: readonly string[];
  readonly idioms: Idioms;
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
