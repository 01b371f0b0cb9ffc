// Keeps the Testing view's states true to the record. VS Code takes a state only as part of a run, so
// a change that no run of the user's brings is told in a short run of its own.

import vscode = require('vscode');
import { describeProgress } from '../../shared/wording/verdicts';
import { Debouncer } from '../documents/debouncer';
import type { RecordKeeper } from '../judging/keeper';
import type { Judging } from '../judging/processes';
import { isNews, tell, testStatesOf } from './results';
import { type Selection, testsIn } from './selection';
import type { TestState } from './states';
import { type Test, type TestTree, type TestedSolution, describeTest } from './tree';

export class Mirror {
  /** The ids of the solutions that a run is showing, once for each such run. */
  private readonly running: string[] = [];
  private readonly stale = new Set<string>();
  private readonly debouncer = new Debouncer(() => Promise.resolve(this.catchUp()));
  private readonly listener: vscode.Disposable;

  constructor(
    private readonly tree: TestTree,
    private readonly keeper: RecordKeeper,
    private readonly beginQuietRun: (items: vscode.TestItem[]) => vscode.TestRun,
  ) {
    this.listener = tree.onDidRead((id) => {
      this.stale.add(id);
      this.debouncer.poke();
    });
  }

  /** Shows the selected tests in `run`: each as `job` settles it, and at its end the rest as they are known. */
  async showing(
    run: vscode.TestRun,
    selection: Selection,
    start: TestedSolution,
    job: () => Promise<void>,
  ): Promise<void> {
    const { id } = start.item;
    const earlier = new Set(this.keeper.known(start.uri.toString()).judgements);
    const told = new Set<string>();
    const show = (isOver: boolean): void => {
      const tested = this.tree.byId(id);
      if (!tested) return;
      const selected = testsIn(selection, tested);
      for (const [test, now] of this.statesOf(tested)) {
        const isFresh = now.judgement !== undefined && !earlier.has(now.judgement);
        if (!selected.includes(test) || told.has(test.id) || !(isOver || isFresh)) continue;
        // Messages cannot be taken back, so those that belong at the suspect line wait for it.
        if (!isOver && now.state === 'failed' && test.kind !== 'own') run.failed(test.item, []);
        else {
          told.add(test.id);
          tell(run, tested, test, now);
        }
      }
    };
    this.running.push(id);
    for (const { kind, item } of testsIn(selection, start)) if (kind !== 'unused') run.started(item);
    const listener = this.keeper.onDidChange(() => show(false));
    try {
      await job();
      // It may have a new counterexample.
      await this.tree.refresh((this.tree.byId(id) ?? start).uri.toString());
    } finally {
      listener.dispose();
      show(true);
      this.running.splice(this.running.indexOf(id), 1);
      this.stale.add(id);
    }
  }

  showProgress({ tests }: TestedSolution, { onProgress }: Judging): void {
    const suite = tests?.find(({ kind }) => kind === 'suite');
    if (suite) onProgress((progress) => (suite.item.description = describeProgress(progress)));
  }

  /** Tells what has changed of the solutions that no run is showing. */
  catchUp(): void {
    const news: [TestedSolution, Test, TestState][] = [];
    for (const id of this.stale) {
      if (this.running.includes(id)) continue;
      this.stale.delete(id);
      const tested = this.tree.byId(id);
      if (!tested) continue;
      for (const [test, now] of this.statesOf(tested)) {
        if (isNews(tested, test, now)) news.push([tested, test, now]);
        test.item.description = describeTest(test, now);
      }
    }
    if (news.length === 0) return;
    const run = this.beginQuietRun(news.map(([, { item }]) => item));
    for (const each of news) tell(run, ...each);
    run.end();
  }

  dispose(): void {
    this.listener.dispose();
    this.debouncer.dispose();
  }

  private statesOf(tested: TestedSolution): [Test, TestState][] {
    return testStatesOf(this.keeper.known(tested.uri.toString()), tested);
  }
}
