import { t } from '../../core/translate';
import type { WrongExpected } from '../report';
import { problemName } from './names';

function describeLine({ fileLine, stated, right }: WrongExpected): string {
  if (stated === '') return t('It ends where “{0}” should follow.', right);
  return right === ''
    ? t('Line {0}, “{1}”, is one too many.', fileLine, stated)
    : t('Line {0} has “{1}”, and the exact answer is “{2}”.', fileLine, stated, right);
}

export function describeExpectedFile(fault: WrongExpected): string {
  const { file, rightFor } = fault;
  return [
    rightFor === undefined
      ? t('The expected output in {0} is wrong.', file)
      : t('The expected output in {0} is that of {1}, not of this problem.', file, problemName(rightFor)),
    describeLine(fault),
  ].join(' ');
}

export function describeWrongExpected(fault: WrongExpected): string {
  return `${describeExpectedFile(fault)} ${t('Your program is held to the exact answer.')}`;
}
