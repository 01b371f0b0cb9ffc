// The Debug profile. A debugger follows one run, so of several tests it takes the first that has failed.

import type * as vscode from 'vscode';
import { problemById } from '../../core/problems/registry';
import { t } from '../../core/translate';
import type { Debugger } from '../debugging/debugger';
import type { RecordKeeper } from '../judging/keeper';
import { reportOf } from '../session/record';
import { showError } from '../window/notifications';
import { testStatesOf } from './results';
import { solutionsIn, testsIn } from './selection';
import type { TestTree } from './tree';

export async function debugTest(
  request: vscode.TestRunRequest,
  tree: TestTree,
  keeper: RecordKeeper,
  stepping: Debugger,
): Promise<void> {
  const ids = solutionsIn(request, tree);
  const solution = ids.length === 1 ? tree.byId(ids[0])?.uri.toString() : undefined;
  const tested = solution === undefined ? undefined : await tree.refresh(solution, true);
  if (solution === undefined || !tested)
    return showError(t('Choose one solution, or one of its tests, to step through.'));

  const { problem } = tested;
  const wanted = testsIn(request, tested);
  const runs = testStatesOf(keeper.known(solution), tested).flatMap(([test, { judgement }]) => {
    const failure = reportOf(judgement)?.failure;
    const cases = test.cases ?? (failure && problemById(problem).parse(failure.input));
    return cases && wanted.includes(test) ? { cases, failure } : [];
  });
  const run = runs.find(({ failure }) => failure) ?? runs.at(0);
  if (run) await stepping.start({ solution, problem, cases: run.cases });
  else
    showError(
      t('There is no input to step through. Add a case, or judge the solution to find one that fails.'),
    );
}
