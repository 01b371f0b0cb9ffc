// What stands under a solution in the Testing view: its own cases, its counterexamples, and the suite.

import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { times } from '../../core/arrays';
import type { Problem } from '../../core/problems/problem';
import type { Puzzle } from '../../core/puzzle';
import { t } from '../../core/translate';
import { isFaultOf } from '../../judge/own-tests/expected-files';
import type { OwnTest, OwnTests } from '../../judge/own-tests/own-tests';
import type { WrongExpected } from '../../shared/report';
import type { Counterexample } from '../../shared/stored/solutions';
import { describeAdvice } from '../../shared/wording/verdicts';

export interface Entry {
  /** An `unused` test file holds no legal input, and never runs. */
  readonly kind: 'own' | 'kept' | 'suite' | 'unused';
  /** Starts with the kind, which the menus in package.json match. A result holds only while this stays. */
  readonly id: string;
  readonly label: string;
  readonly description?: string;
  /** What is wrong with the user's test file, and never with the program. */
  readonly fault?: string;
  readonly cases?: readonly Puzzle[];
  /** The cases, as the program gets them. */
  readonly input?: string;
  /** Where its text starts, from 1: in the file at `path`, or else in the solution. */
  readonly line?: number;
  readonly path?: string;
}

function identified(problem: Problem, entry: Omit<Entry, 'id'>, name = ''): Entry {
  const hash = createHash('sha256').update(JSON.stringify([problem.id, name, entry.input]));
  return { ...entry, id: `${entry.kind} ${hash.digest('hex').slice(0, 16)}` };
}

function describeSize(cases: readonly Puzzle[]): string {
  const [first] = cases;
  if (cases.length > 1) return t('{0} cases', cases.length);
  if (first.kind !== 'gears') return `${first.board.length}×${first.board.length}`;
  return first.turns.length === 1 ? t('1 turn') : t('{0} turns', first.turns.length);
}

function ownEntry(
  problem: Problem,
  test: OwnTest,
  isAlone: boolean,
  faults: readonly WrongExpected[],
): Entry {
  const { cases, file, line } = test;
  const entry = {
    kind: 'own',
    cases,
    input: problem.write(cases),
    description: describeSize(cases),
  } as const;
  if (!file) return identified(problem, { ...entry, label: t('Case at line {0}', line), line });

  const { name, path } = file.input;
  const wrong = faults.find((fault) => isFaultOf(test, fault));
  // A test of cph is a string in its JSON, with no line of its own.
  const place = basename(path) === basename(name) && { path, line };
  const about = wrong && { description: t('wrong expected output'), fault: describeAdvice(wrong) };
  return identified(
    problem,
    { ...entry, label: isAlone ? name : `${name}:${line}`, ...place, ...about },
    name,
  );
}

/** An input with more cases than the judge would give goes in parts, as it does in the suite. */
function inLegalParts({ batch }: Problem, test: OwnTest): OwnTest[] {
  const most = batch?.mostCases ?? 1;
  return times(Math.ceil(test.cases.length / most), (part) => ({
    ...test,
    cases: test.cases.slice(part * most, (part + 1) * most),
  }));
}

export function entriesOf(
  problem: Problem,
  { tests, unused }: OwnTests,
  faults: readonly WrongExpected[],
  counterexamples: readonly Counterexample[],
): Entry[] {
  const isAlone = (test: OwnTest): boolean =>
    tests.every((other) => other === test || other.file !== test.file);
  const entries = [
    ...tests.flatMap((test) =>
      inLegalParts(problem, test).map((part) => ownEntry(problem, part, isAlone(test), faults)),
    ),
    ...unused.map((note) =>
      identified(
        problem,
        { kind: 'unused', label: note.file, description: t('not used'), fault: describeAdvice(note) },
        note.file,
      ),
    ),
    ...[...counterexamples]
      .sort((a, b) => a.number - b.number)
      .map(({ number, input }) => {
        const cases = problem.parse(input);
        const label = t('Counterexample {0}', number);
        return identified(problem, {
          kind: 'kept',
          label,
          description: cases && describeSize(cases),
          cases,
          input,
        });
      }),
    identified(problem, { kind: 'suite', label: t('Full suite') }),
  ];
  return entries.filter(({ id }, index) => entries.findIndex((other) => other.id === id) === index);
}
