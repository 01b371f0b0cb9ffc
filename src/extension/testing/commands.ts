// What the menus of the Testing view's items do.

import { basename } from 'node:path';
import vscode = require('vscode');
import { outputOf } from '../../core/problems/problem';
import { problemById } from '../../core/problems/registry';
import { t } from '../../core/translate';
import { savePair } from '../../judge';
import { reveal } from '../documents/files';
import type { RecordKeeper } from '../judging/keeper';
import type { SolutionMemory } from '../judging/memory';
import { reportOf } from '../session/record';
import type { SessionOwner } from '../owner/owner';
import { UserError, showInformation } from '../window/notifications';
import type { Panel } from '../window/panel';
import { testStatesOf } from './results';
import type { Test, TestedSolution } from './tree';
import type { TestingView } from './view';

interface Target {
  readonly tested: TestedSolution;
  readonly test: Test;
}

/** A menu gives items. A message's link gives the ids of the solution and the test. */
function idsIn(args: readonly unknown[]): [solution: string, test: string][] {
  const [solution, test] = args;
  if (typeof solution === 'string' && typeof test === 'string') return [[solution, test]];
  return (args as (Partial<vscode.TestItem> | undefined)[]).flatMap((item) =>
    item?.parent && item.id ? [[item.parent.id, item.id]] : [],
  );
}

export class TestCommands {
  constructor(
    private readonly view: TestingView,
    private readonly memory: SolutionMemory,
    private readonly keeper: RecordKeeper,
    private readonly panel: Panel,
    private readonly owner: SessionOwner,
  ) {}

  /** With what the program made of it, if it failed in this window. */
  async openReplay(args: readonly unknown[]): Promise<void> {
    const [{ tested, test }] = await this.targetsIn(args);
    const { solution, problem } = tested;
    const { file } = solution;
    const { input, label: title } = test;
    const { judgement } =
      testStatesOf(this.keeper.known(file.uri), tested).find(([each]) => each === test)?.[1] ?? {};
    const event =
      judgement && (reportOf(judgement)?.failure || input === undefined)
        ? ({ type: 'show-judgement', file, judgement } as const)
        : input !== undefined && ({ type: 'show-input', title, input, problem } as const);
    if (!event) throw new UserError(test.fault ?? t('The suite has no result to show yet. Run it first.'));
    // So that Run my solution, in the panel, means this one.
    void this.memory.remember(file.uri, {});
    this.panel.show();
    await this.owner.dispatch(event);
  }

  async save(args: readonly unknown[]): Promise<void> {
    for (const { tested, test } of await this.counterexamplesIn(args)) {
      const { solution, problem } = tested;
      const { folder } = solution.submission;
      if (folder === undefined)
        throw new UserError(t('Save the solution as a file first. Its tests go beside it.'));
      const solving = (test.cases ?? []).map((puzzle) =>
        this.view.thread.run('answers', { puzzle, problems: [problem] }),
      );
      const answers = (await Promise.all(solving)).flatMap((each) => each ?? []).map(({ answer }) => answer);
      const [input, output] = await savePair(
        folder,
        test.input ?? '',
        outputOf(problemById(problem), answers),
      );
      await this.view.tree.refresh(solution.file.uri);
      showInformation(
        t('Saved {0} and {1} beside {2}.', basename(input), basename(output), solution.file.name),
        {
          title: t('Open input'),
          run: () => reveal(vscode.Uri.file(input), new vscode.Position(0, 0)),
        },
      );
    }
  }

  async remove(args: readonly unknown[]): Promise<void> {
    for (const { tested, test } of await this.counterexamplesIn(args)) {
      await this.memory.remove(tested.solution.file.uri, test.input ?? '');
      await this.view.tree.refresh(tested.solution.file.uri);
    }
  }

  private async counterexamplesIn(args: readonly unknown[]): Promise<Target[]> {
    return (await this.targetsIn(args)).filter(({ test }) => test.kind === 'kept');
  }

  private async targetsIn(args: readonly unknown[]): Promise<Target[]> {
    const targets: Target[] = [];
    for (const [solution, id] of idsIn(args)) {
      const uri = this.view.tree.byId(solution)?.uri;
      const tested = uri && (await this.view.tree.refresh(uri.toString(), true));
      const test = tested?.tests?.find((each) => each.id === id);
      if (tested && test) targets.push({ tested, test });
    }
    if (targets.length === 0) throw new UserError(t('That test is no longer in the Testing view.'));
    return targets;
  }
}
