// The builds of a program that tell where it crashes.

import { type Copy, STACK_BYTES } from '../language';
import notesHeader from './crash-notes.h' with { type: 'text' };
import notesRuntime from './crash-notes.c' with { type: 'text' };
import sanitizerOptions from './crash-sanitizers.c' with { type: 'text' };

export const NOTES_FILE = 'crash.txt';

/** No optimiser merges lines or calls, and GCC's and Clang's containers check how they are used. */
const CHECKED = ['-O0', '-D_GLIBCXX_DEBUG', '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG'];
const WARNINGS = ['return-type', 'uninitialized', 'array-bounds', 'div-by-zero', 'format'];

/** Only the checks for what can crash: a number that overflows would stop the run before its fault. */
export function sanitized(source: string): Copy {
  const checks = '-fsanitize=address,bounds,null,return,integer-divide-by-zero,vla-bound';
  return {
    source,
    files: { '__judge_sanitizers.c': sanitizerOptions },
    flags: [...CHECKED, '-g1', checks, '-fno-sanitize-recover=all', '__judge_sanitizers.c'],
  };
}

/** Checks that trap need no library, so MinGW has them too. */
export async function noting(source: string, isC: boolean): Promise<Copy> {
  const { withLineNotes } = await import('./crash-lines');
  return {
    source: withLineNotes(source, isC),
    files: { '__judge_notes.h': notesHeader, '__judge_notes.c': notesRuntime },
    flags: [
      ...CHECKED,
      '-fsanitize=bounds,return',
      '-fsanitize-undefined-trap-on-error',
      `-D__judge_stack_bytes=${STACK_BYTES}`,
      '-include',
      '__judge_notes.h',
      '__judge_notes.c',
    ],
  };
}

/** As errors, since a build tells only what it refuses. */
export function warnedAbout(source: string): Copy {
  return { source, flags: WARNINGS.map((warning) => `-Werror=${warning}`) };
}
