// The fact comes first in each sentence, since the Testing view shows only its start.

import { t } from '../../core/translate';
import type { UnusedTest, WrongExpected } from '../report';
import { problemName } from './names';

function describeLine({ file, fileLine, stated, right }: WrongExpected): string {
  if (stated === '') return t('“{0}” is missing at the end of {1}.', right, file);
  return right === ''
    ? t('“{0}” is one line too many, at line {1} of {2}.', stated, fileLine, file)
    : t('The answer is “{0}”, not “{1}” as in line {2} of {3}.', right, stated, fileLine, file);
}

export function describeExpectedFile(fault: WrongExpected): string {
  const { rightFor } = fault;
  return rightFor === undefined
    ? describeLine(fault)
    : `${describeLine(fault)} ${t('That file has the output of {0}, not of this problem.', problemName(rightFor))}`;
}

export function describeWrongExpected(fault: WrongExpected): string {
  return `${describeExpectedFile(fault)} ${t('Your program is held to the exact answer.')}`;
}

export function describeUnusedTest({ file, fileLine, reason }: UnusedTest): string {
  return `${file}:${fileLine}: ${reason}. ${t('The file was not used as a test.')}`;
}
