import { type Test, type Tests, isSmallTest, legalTests, mostCasesOf, packed } from '../inputs';
import type { Kit } from '../kit';

/**
 * Earlier counterexamples and the user's own cases lead, except the large ones, which may take long.
 * Each own case runs alone, in its input, and with the others.
 */
export function withOwnTests(
  kit: Kit,
  suite: Tests,
  tryFirst: readonly string[],
  own: readonly Test[],
): Tests {
  const { problem } = kit;
  const alone = packed(own.flat(), 1);
  const untimed = legalTests(problem, [
    ...tryFirst.map((input) => problem.parse(input) ?? []),
    ...alone.filter((test) => isSmallTest(kit, test)),
    ...suite.untimed,
    ...alone,
    ...own,
    ...packed(own.flat(), mostCasesOf(problem)),
  ]);
  return { ...suite, untimed };
}
