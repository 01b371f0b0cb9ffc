// The judge's unit is one input, which holds one case or several. A kit knows only of cases; how they
// are packed into inputs, and how an input is made smaller, is here.

import { replaced, times, without } from '../../core/arrays';
import type { Problem } from '../../core/problems/problem';
import type { Puzzle } from '../../core/puzzle';
import { smallerCases } from './cases';
import type { Kit } from './kit';
import { singles, spans } from './spans';

/** The cases of one input. Only a problem with a `batch` takes more than one. */
export type Test = readonly Puzzle[];

export interface Tests {
  /** For correctness alone, small ones first. */
  readonly untimed: readonly Test[];
  /** Held to the time limit, one at a time. */
  readonly timed: readonly Test[];
}

/** The strongest cases run alone, where no other case can hide a fault or cause one. */
const LONE_CASES = 12;
const CASES_IN_A_PACK = 10;
const MOST_CASES_OF_A_SMALL_TEST = 3;

export function mostCasesOf({ batch }: Problem): number {
  return batch?.mostCases ?? 1;
}

export function packed(cases: readonly Puzzle[], size: number): Test[] {
  return times(Math.ceil(cases.length / size), (pack) => cases.slice(pack * size, (pack + 1) * size));
}

/** Full inputs that each go from the largest case to the smallest, which then meets what the others left. */
function largestFirst(kit: Kit, cases: readonly Puzzle[]): Test[] {
  const sorted = [...cases].sort((a, b) => kit.effort(b) - kit.effort(a));
  const count = Math.ceil(cases.length / mostCasesOf(kit.problem));
  return times(count, (pack) => sorted.filter((_, index) => index % count === pack));
}

/** The kit's suite as inputs. In a batch most cases come twice, after different neighbours. */
export function testsOf(kit: Kit, round: number): Tests {
  const { untimed, timed } = kit.suite(round);
  const { batch } = kit.problem;
  if (!batch) return { untimed: packed(untimed, 1), timed: packed(timed, 1) };
  return {
    untimed: [
      ...packed(untimed.slice(0, LONE_CASES), 1),
      ...packed(untimed.slice(LONE_CASES), CASES_IN_A_PACK),
      ...largestFirst(kit, untimed),
    ],
    timed: [times(batch.mostCases, (index) => timed[index % timed.length])],
  };
}

/** Those that the problem allows, each once, in order. */
export function legalTests(problem: Problem, tests: readonly Test[]): Test[] {
  const allowed = tests.filter(
    (test) =>
      test.length >= 1 && test.length <= mostCasesOf(problem) && test.every((each) => problem.allows(each)),
  );
  return [...new Map(allowed.map((test) => [problem.write(test), test])).values()];
}

export function isSmallTest(kit: Kit, test: Test): boolean {
  return test.length <= MOST_CASES_OF_A_SMALL_TEST && test.every((puzzle) => kit.isSmall(puzzle));
}

export function mayBeSlowTest(kit: Kit, test: Test): boolean {
  return test.some((puzzle) => kit.mayBeSlow(puzzle));
}

/** Gives the tests that are one step smaller. `wrongCase` is where the output went wrong, if that is known. */
export type TestReduction = (test: Test, wrongCase?: number) => Test[];

const FEWER_CASES: readonly TestReduction[] = [
  (test, wrongCase) =>
    wrongCase === undefined
      ? []
      : [wrongCase, wrongCase - 1, 0].map((first) => test.slice(Math.max(first, 0), wrongCase + 1)),
  ...[spans, singles].map(
    (parts) => (test: Test) => parts(test.length).map(([start, length]) => without(test, start, length)),
  ),
];

/** To the fewest cases first, and then each case. */
export function reductionsOf({ problem, reductions }: Kit): TestReduction[] {
  return [
    ...FEWER_CASES.map(
      (reduce): TestReduction =>
        (test, wrongCase) =>
          reduce(test, wrongCase).filter(({ length }) => length > 0 && length < test.length),
    ),
    ...reductions.map(
      (reduction): TestReduction =>
        (test) =>
          test.flatMap((puzzle, index) =>
            smallerCases(problem, reduction, puzzle).map((smaller) => replaced(test, index, smaller)),
          ),
    ),
  ];
}
