// How a crashed program ended, by name and with the usual cause. Windows tells it by an exit code
// (3221225477 is the status 0xC0000005), and the other systems by a signal.

import { t } from '../../core/translate';
import type { Trial } from '../report';

const FIRST_WINDOWS_STATUS = 0x80000000;

/** MinGW's `abort` exits with 3, as any program may; these words of its runtime tell them apart. */
const ABORT_WORDS = /terminate called|Assertion failed|requested the Runtime to terminate/;

/** The statuses with which Windows refuses to start a program whose DLL is absent or does not fit. */
const DLL_STATUSES = [0xc0000135, 0xc0000139, 0xc000007b, 0xc0000142];

export function isDllFailure(ending: string | undefined): boolean {
  return DLL_STATUSES.includes(Number(ending));
}

/** `code` is a signal's name or a Windows status; `shown` is how to write it. */
function describeCrash(code: string | number, shown: string): string | undefined {
  switch (code) {
    case 'SIGSEGV':
      return t(
        'Segmentation fault ({0}). The usual causes are an index out of range and a recursion that never ends.',
        shown,
      );
    case 'SIGBUS':
      return t(
        'Bus error ({0}). The usual causes are an index out of range and a recursion that never ends.',
        shown,
      );
    case 0xc0000005:
      return t(
        'Access violation ({0}). The usual causes are an index out of range and a bad pointer.',
        shown,
      );
    case 0xc00000fd:
      return t(
        'Stack overflow ({0}). The usual causes are a recursion that never ends and a huge local array.',
        shown,
      );
    case 0xc0000374:
      return t('Heap corruption ({0}). The usual cause is a write past the end of a vector or array.', shown);
    case 'SIGFPE':
    case 0xc0000094:
    case 0xc0000095:
      return t('Arithmetic error ({0}). The usual cause is a division or a remainder by zero.', shown);
    case 'SIGILL':
    case 'SIGTRAP':
    case 0xc000001d:
    case 0x80000003:
      return t(
        'Illegal instruction or trap ({0}). The usual cause is a function that ends without returning its value.',
        shown,
      );
    case 'SIGABRT':
    case 0xc0000409:
    case 0x40000015:
      return t(
        'Aborted ({0}). The usual causes are an uncaught exception, a failed assert and a write past the end of an array.',
        shown,
      );
    case 'SIGKILL':
      return t('Killed ({0}). The usual cause is that the machine ran out of memory.', shown);
    default:
      return undefined;
  }
}

export function describeEnding({ ending = '', stderr }: Pick<Trial, 'ending' | 'stderr'>): string {
  if (!/^-?\d+$/.test(ending)) return describeCrash(ending, ending) ?? t('It was ended by {0}.', ending);
  const code = Number(ending);
  const shown = code >= FIRST_WINDOWS_STATUS ? `0x${code.toString(16).toUpperCase()}` : ending;
  if (isDllFailure(ending))
    return t(
      'A DLL is missing or does not fit ({0}). This comes from the tools’ installation or from PATH, not from your program.',
      shown,
    );
  const isAbort = code === 3 && ABORT_WORDS.test(stderr);
  return describeCrash(isAbort ? 'SIGABRT' : code, shown) ?? t('It ended with exit code {0}.', shown);
}
