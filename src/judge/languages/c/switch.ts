import { type Dialect, withBranches } from '../../repair/branches';
import type { Switcher } from '../../repair/switch';
import header from './switch.h' with { type: 'text' };

const HEADER = '__judge_switch.h';

const DIALECT: Dialect = {
  head: `#include "${HEADER}"\n`,
  edit: '__switch_edit',
  step: '__switch_step',
  alike: (a, b) => `(1 || ((void)(1 ? (${a}) : (${b})), 1))`,
  patches: [],
};

/** Every error, and briefly. */
const ERROR_FLAGS: Partial<Record<string, string[]>> = {
  gcc: ['-fno-diagnostics-show-caret'],
  clang: ['-fno-caret-diagnostics', '-ferror-limit=0'],
};

export const SWITCHER: Switcher = {
  steps: 2 ** 22,
  isCompiled: true,
  // A trap needs no library, and MinGW has none for its sanitizers.
  checkingFlags: ['-O0', '-fsanitize=bounds', '-fsanitize-undefined-trap-on-error', '-D_GLIBCXX_ASSERTIONS'],
  switched: (source, edits, toolId) => ({
    ...withBranches(source, edits, DIALECT),
    files: { [HEADER]: header },
    flags: ['-O0', ...(ERROR_FLAGS[toolId] ?? [])],
  }),
};
