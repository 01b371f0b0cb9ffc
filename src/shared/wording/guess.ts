// What was made of a solution that names no problem.

import type { ProblemId } from '../../core/problems/problem';
import { t } from '../../core/translate';
import { problemName } from './names';

export function describeGuessing(fileName: string): string {
  return t('Trying which problem {0} answers…', fileName);
}

export function describeGuess(fileName: string, problem: ProblemId): string {
  return t(
    '{0} names no problem. By its answers, it is taken to be for {1}.',
    fileName,
    problemName(problem),
  );
}
