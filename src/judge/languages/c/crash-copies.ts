// The builds of a program that tell where it crashes.

import type { Copy } from '../language';
import sanitizerOptions from './crash-sanitizers.c' with { type: 'text' };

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
export const TRAPPING = [...CHECKED, '-fsanitize=bounds,return', '-fsanitize-undefined-trap-on-error'];

/** As errors, since a build tells only what it refuses. */
export function warnedAbout(source: string): Copy {
  return { source, flags: WARNINGS.map((warning) => `-Werror=${warning}`) };
}
