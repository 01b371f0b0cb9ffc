// The stand-ins of the files that a run has written. One of them may hold its answer.

import { readFileSync, readdirSync, rmSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { MOST_OUTPUT_BYTES } from './process';

const NAMED_AS_LOG = /log|debug|dbg|err|trace/i;
const NAMED_AS_OUTPUT = /out|ans|result/i;
const SHAPED_AS_ANSWER = /^(?:[\d\s#:-]|Case)+$/;

export function clearWrittenFiles(folder: string): void {
  for (const name of readdirSync(folder)) {
    try {
      rmSync(join(folder, name), { recursive: true });
    } catch {
      // On Windows, a resident runtime still holds a file that the program left open.
      truncateSync(join(folder, name));
    }
  }
}

/**
 * The one that is most like an answer, by its name and its shape, and never by being right: a log may
 * hold the right number by chance. Its text is missing if it is over the output limit.
 */
export function writtenAnswer(folder: string): { readonly text?: string } | undefined {
  const files = readdirSync(folder).flatMap((name) => {
    const { size } = statSync(join(folder, name));
    const text = size > MOST_OUTPUT_BYTES ? undefined : readFileSync(join(folder, name), 'utf8');
    const signs = [!NAMED_AS_LOG.test(name), SHAPED_AS_ANSWER.test(text ?? ''), NAMED_AS_OUTPUT.test(name)];
    return text?.trim() === '' ? [] : { text, size, likeness: signs.map(Number).join('') };
  });
  return files.sort((a, b) => b.likeness.localeCompare(a.likeness) || a.size - b.size).at(0);
}
