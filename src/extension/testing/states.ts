// The state of each of a solution's tests, as the record gives it.

import type { ProblemId } from '../../core/problems/problem';
import { linesOf } from '../../shared/located';
import {
  type Judgement,
  type Known,
  changeSince,
  hasExcused,
  isAccepted,
  judgementOn,
  reportOf,
  verdictOf,
} from '../session/record';
import type { Entry } from './entries';

export interface TestState {
  /** `errored` is for whatever kept the program from being tested. */
  readonly state: 'passed' | 'failed' | 'errored' | 'skipped';
  readonly judgement?: Judgement;
  /** It failed on files that have changed since, or it has yet to run on them. */
  readonly doubt?: 'changed' | 'not-run';
  /** The suite's, which holds only for the text that it judged. */
  readonly suspectLine?: number;
}

type Test = Pick<Entry, 'kind' | 'input'>;

function stateOf(known: Known, problem: ProblemId, { kind, input = '' }: Test): TestState {
  if (kind === 'unused') return { state: 'skipped' };
  const suite = verdictOf(known, problem);
  const own = kind === 'suite' ? suite : judgementOn(known, problem, input);
  const hasChanged = own !== undefined && changeSince(known, own) !== undefined;
  const isExcused =
    own !== undefined && kind !== 'suite' && hasExcused(own) && (isAccepted(own) || own.input !== undefined);
  // Of a verdict from before a reload, it is not known which tests it took in.
  const isUnlisted = kind === 'suite' && !own?.ownInputs;
  if (!own || (isAccepted(own) && (hasChanged || isUnlisted)) || (isExcused && hasChanged))
    return { state: 'skipped', doubt: 'not-run' };
  if (isExcused) return { state: 'skipped', judgement: own };
  if (isAccepted(own)) return { state: 'passed', judgement: own };

  // A failure stays while it is being mended.
  const state = reportOf(own)?.failure ? 'failed' : 'errored';
  if (hasChanged) return { state, judgement: own, doubt: 'changed' };
  if (kind === 'own') return { state, judgement: own };
  const located = suite && !changeSince(known, suite) ? suite : own;
  // The suite has more to say of an input than one run has.
  const judgement = reportOf(located)?.failure?.input === input ? located : own;
  const report = reportOf(located);
  return { state, judgement, suspectLine: report && linesOf(report).at(0) };
}

/**
 * VS Code shows a solution as passed if one of its tests has and none has failed, however many were
 * skipped. So in that case those that have yet to run are errors.
 */
export function statesOf(known: Known, problem: ProblemId, tests: readonly Test[]): TestState[] {
  const states = tests.map((test) => stateOf(known, problem, test));
  const has = (wanted: TestState['state']): boolean => states.some(({ state }) => state === wanted);
  if (!has('passed') || has('failed') || has('errored')) return states;
  return states.map((each) => (each.doubt === 'not-run' ? { ...each, state: 'errored' } : each));
}
