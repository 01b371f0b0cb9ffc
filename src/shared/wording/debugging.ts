// What the debugger says about a run.

import { t } from '../../core/translate';
import type { Outline, Refusal } from '../recording';
import { describeEnding } from './endings';

function describeWhy(refusal: Refusal): string {
  switch (refusal.code) {
    case 'compile-error': {
      const first = refusal.compiler.errors.at(0);
      return first
        ? t('It does not compile. Line {0}: {1}', first.line, first.message)
        : t('It does not compile.');
    }
    case 'escape': {
      const { line, text } = refusal.escape;
      return line === undefined
        ? t(
            'A file beside it has {0}, which could change your files each time that the run is repeated.',
            text,
          )
        : t(
            'Line {0} has {1}, which could change your files each time that the run is repeated.',
            line,
            text,
          );
    }
    case 'other-language':
      return t(
        'Only C, C++, Java, Python and JavaScript with their built-in commands can be recorded, and this one is built by your settings.',
      );
    case 'no-copy':
      return t('It compiles, but our copy of it, which records each line, does not.');
    case 'no-steps':
      return t(
        'Its run left no record. It may have met the memory or time limit at once, or have no line to run.',
      );
  }
}

export function describeRefusal(name: string, refusal: Refusal): string {
  return t('Cannot step through {0}. {1}', name, describeWhy(refusal));
}

/** At the last step, which is shown on `line`. A crash may come where there is no step, as in the header of Python's `for`. */
export function describeEnd({ end, steps, ending, stderr, error }: Outline, line: number): string {
  if (end === 'finished') return t('This is the last step of the run. You can step back from here.');
  if (end === 'cut')
    return t(
      'The program was still running after {0} steps, where the recording ends. You can step back from here.',
      steps,
    );
  const cause = error?.message?.replace(/\.?$/, '.') ?? describeEnding({ ending, stderr });
  return error?.line === undefined || error.line === line
    ? t('The program crashed here. {0} You can step back from here.', cause)
    : t(
        'The program crashed on line {0}, just after this step. {1} You can step back from here.',
        error.line,
        cause,
      );
}
