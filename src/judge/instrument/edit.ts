import type { Patch, Range } from '../source/text';

/** A change to a program that a copy can switch on. */
export interface Edit extends Patch {
  /** From 1. */
  readonly line: number;
  /**
   * What holds the range and can be chosen at run time, so that one build serves many edits. An
   * expression is a value and is never assigned to. A statement declares nothing that is used after
   * it, and may span lines. Missing for an edit that needs a build of its own, such as a wider type.
   */
  readonly host?: Range & { readonly kind: 'expression' | 'statement' };
  /** From 1, for the plainest. Of two edits that both repair a program, the cheaper is shown. */
  readonly cost: number;
}
