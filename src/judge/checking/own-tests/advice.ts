// What a verdict says of the user's test files. They must not bury what it says of the program.

import type { Problem } from '../../../core/problems/problem';
import type { Advice } from '../../../shared/report';
import { faultsOfExpected } from './expected-files';
import type { OwnTests } from './own-tests';

const MOST_NAMED = 3;

function aFew(advice: readonly Advice[], code: 'more-wrong-expected' | 'more-unused-tests'): Advice[] {
  // A count of one would take the same room as the fault itself.
  if (advice.length <= MOST_NAMED + 1) return [...advice];
  return [...advice.slice(0, MOST_NAMED), { code, count: advice.length - MOST_NAMED }];
}

export function adviceOnTestFiles({ tests, unused }: OwnTests, problem: Problem): Advice[] {
  return [
    ...aFew(faultsOfExpected(tests, problem), 'more-wrong-expected'),
    ...aFew(unused, 'more-unused-tests'),
  ];
}
