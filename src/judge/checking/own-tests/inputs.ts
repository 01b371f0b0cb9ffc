import type { Problem } from '../../../core/problems/problem';
import { type Test, mostCasesOf, packed } from '../inputs';
import type { OwnTest } from './own-tests';

/** An input with more cases than the judge would give goes in parts. */
export function ownInputsOf(problem: Problem, { cases }: OwnTest): Test[] {
  return packed(cases, mostCasesOf(problem));
}
