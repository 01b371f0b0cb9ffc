// What a language provides so that one build of a program can behave as any of many edits of it.

import type { Copy } from '../languages/language';
import type { NamedLines } from '../running/compiler-output';
import type { Edit } from '../instrument/edit';

export interface Switched extends Copy {
  /**
   * The files that make the next run that of `edit`, or of the program as it is. The run fails after
   * `steps` steps, which costs far less than killing it.
   */
  choose(edit: Edit | undefined, steps: number, sourceName: string): Record<string, string>;
  /** The edits to do without, if the copy does not compile. */
  blame?(lines: NamedLines): Edit[];
}

export interface Switcher {
  /** Enough for any search of five moves on a small board. What a step is differs by language. */
  readonly steps: number;
  /** If so, it switches only edits that have a host. */
  readonly isCompiled: boolean;
  /** With these a run stops at an index out of bounds, in a language that would let it go on. */
  readonly checkingFlags?: readonly string[];
  switched(source: string, edits: readonly Edit[], toolId: string): Switched;
}

export const LOAD_SWITCHER: Partial<Record<string, () => Promise<Switcher>>> = {
  c: async () => (await import('../languages/c/switch')).SWITCHER,
  cpp: async () => (await import('../languages/c/switch')).SWITCHER,
  java: async () => (await import('../languages/java/switch')).SWITCHER,
  python: async () => (await import('../languages/python/switch')).SWITCHER,
  javascript: async () => (await import('../languages/javascript/switch')).SWITCHER,
};
