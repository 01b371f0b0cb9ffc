// Follows a judging for the Testing view, whoever started it, and keeps its counterexample.

import vscode = require('vscode');
import { type Stage, shownReport } from '../../shared/card';
import { describeProgress } from '../../shared/wording/verdicts';
import type { Renaming } from '../documents/watcher';
import type { SolutionMemory } from '../judging/memory';
import type { Judging } from '../judging/processes';
import { stageOf } from '../session/attempts';
import { tickWalkthrough } from '../window/walkthrough';
import { Recorder, hasExcused } from './results';
import { testsIn } from './selection';
import type { TestTree } from './tree';

export class JudgingListener {
  constructor(
    private readonly tree: TestTree,
    private readonly memory: SolutionMemory,
    private readonly onDidRename: vscode.Event<Renaming>,
  ) {}

  /** A judging of the panel's. It stops at its first failure, so it settles the other cases only by passing them all. */
  async follow(judging: Judging, begin: (item: vscode.TestItem) => vscode.TestRun): Promise<void> {
    const { uri, request, stop } = judging;
    const concluding = this.conclude(judging);
    const tested = await this.tree.refresh(uri, true);
    if (tested?.problem !== request.problem) return;

    const run = begin(tested.item);
    const cancelling = run.token.onCancellationRequested(stop);
    const recorder = new Recorder(run, tested, request.text, testsIn({}, tested));
    try {
      const stage = await this.hear(judging, recorder, concluding);
      const report = stage?.name === 'judged' ? stage.report : undefined;
      if (stage && (!report || report.compiler)) recorder.conclude(recorder.tests, stage);
      for (const test of recorder.tests) {
        if (report?.verdict === 'accepted' && !hasExcused(report)) recorder.pass(test);
        else if (report?.failure && test.input === report.failure.input) recorder.record(test, report);
      }
    } finally {
      recorder.end();
      cancelling.dispose();
      run.end();
    }
  }

  /** Records the suite's result, and shows a counterexample that is new as failed too. */
  async hear(
    judging: Judging,
    recorder: Recorder,
    concluding = this.conclude(judging),
  ): Promise<Stage | undefined> {
    const suite = recorder.tests.filter(({ kind }) => kind === 'suite');
    const started = performance.now();
    recorder.start(suite);
    judging.onProgress((progress) => {
      for (const test of suite) {
        test.item.description = describeProgress(progress);
        if (progress.report) recorder.forewarn(test, progress.report);
      }
    });
    const stage = await concluding;
    for (const { item } of suite) item.description = '';
    if (stage) recorder.conclude(suite, stage, performance.now() - started);
    if (stage?.name !== 'judged' || !stage.report.failure) return stage;

    const { input } = stage.report.failure;
    const tested = await this.tree.refresh(recorder.tested.item.id);
    const kept = tested?.tests?.find((test) => test.kind === 'kept' && test.input === input);
    if (tested && kept && !recorder.tests.some(({ id }) => id === kept.id))
      new Recorder(recorder.run, tested, judging.request.text, [kept]).record(kept, stage.report);
    return stage;
  }

  /** Nothing if it was cancelled before any failure was known. The file may have another name by then. */
  private async conclude({ uri, request, ending }: Judging): Promise<Stage | undefined> {
    tickWalkthrough('hasJudged');
    const renames = this.onDidRename((renaming) => (uri = renaming(uri) ?? uri));
    const { outcome, progress } = await ending.finally(() => void renames.dispose());
    if (outcome.type === 'cancelled' && !progress.report) return undefined;
    const stage = stageOf(outcome, progress);
    // One that was cancelled while it shrank is not worth keeping.
    const isShrunk = outcome.type !== 'cancelled' || shownReport({ name: 'running', progress });
    if (stage.name === 'judged' && isShrunk) await this.memory.keep(uri, request.text, stage.report);
    return stage;
  }
}
