// Runs solutions for the Testing view: their cases in one build, and then the suite.

import vscode = require('vscode');
import type { JudgeRequest } from '../../judge/judge';
import type { Stage } from '../../shared/card';
import type { Report } from '../../shared/report';
import type { SolutionMemory } from '../judging/memory';
import type { JudgeProcesses } from '../judging/processes';
import { stageOf } from '../session/attempts';
import type { SessionOwner } from '../session/owner';
import type { JudgingListener } from './listener';
import { Recorder, hasExcused } from './results';
import { testsIn } from './selection';
import type { Test, TestTree, TestedSolution } from './tree';

export class TestRunner {
  constructor(
    private readonly tree: TestTree,
    private readonly memory: SolutionMemory,
    private readonly judges: JudgeProcesses,
    private readonly owner: SessionOwner,
    private readonly listener: JudgingListener,
  ) {}

  /** One solution after another, since each is timed. Ends the run. */
  async run(
    run: vscode.TestRun,
    request: vscode.TestRunRequest,
    uris: readonly string[],
    own: AbortController,
  ): Promise<void> {
    const cancelling = run.token.onCancellationRequested(() => own.abort());
    try {
      for (const uri of uris) for (const { item } of testsIn(request, this.tree.get(uri))) run.enqueued(item);
      for (const uri of uris) {
        const tested = own.signal.aborted ? undefined : await this.current(uri, own);
        if (!tested) continue;
        const recorder = new Recorder(run, tested, tested.solution.submission.text, testsIn(request, tested));
        await this.test(recorder, own).finally(() => recorder.end());
      }
    } finally {
      cancelling.dispose();
      run.end();
    }
  }

  /** As it is now. Where its problem is only presumed, clear answers to another one go first. */
  private async current(uri: string, own: AbortController): Promise<TestedSolution | undefined> {
    const tested = await this.tree.refresh(uri, true);
    if (!tested?.isPresumed) return tested;
    const outcome = await this.judges.guess(this.memory.withChosenTool(tested.solution).submission, own);
    const clear = outcome.type === 'guessed' ? outcome.guess.clear : undefined;
    if (clear === undefined || clear === tested.problem) return tested;
    await this.memory.remember(uri, { judgedAs: clear });
    return this.tree.refresh(uri, true);
  }

  private async test(recorder: Recorder, own: AbortController): Promise<void> {
    const { solution, problem } = recorder.tested;
    const request = this.memory.requestFor(solution, problem);
    const hasSuite = recorder.tests.some(({ kind }) => kind === 'suite');
    // A counterexample has no place of its own, so its messages wait for the suite's suspect line.
    const waiting = new Map<Test, Report>();
    const obstacle = await this.tryCases(recorder, request, own, (test, report) => {
      if (!hasSuite || test.kind !== 'kept' || !report.failure || hasExcused(report))
        return recorder.record(test, report, report.slowestMs);
      waiting.set(test, report);
      recorder.forewarn(test, report);
    });
    if (hasSuite && !obstacle && !own.signal.aborted) {
      const stage = await this.listener.hear(this.judges.judge(solution.file.uri, request, own), recorder);
      if (stage?.name === 'judged' && !own.signal.aborted) this.updatePanel(recorder.tested, stage.report);
    }
    for (const [test, report] of waiting) recorder.record(test, report, report.slowestMs);
    if (obstacle) recorder.conclude(recorder.tests, obstacle);
  }

  /** The last counterexample goes first. Gives what kept the program from running, if anything did. */
  private async tryCases(
    recorder: Recorder,
    request: JudgeRequest,
    own: AbortController,
    onTried: (test: Test, report: Report) => void,
  ): Promise<Stage | undefined> {
    const { tryFirst = [] } = request;
    const rank = ({ kind, input = '' }: Test): number =>
      kind === 'kept' ? tryFirst.indexOf(input) : tryFirst.length;
    const tests = recorder.tests.filter(({ cases }) => cases).sort((a, b) => rank(a) - rank(b));
    if (tests.length === 0) return undefined;
    recorder.start(tests);
    const inputs = tests.map(({ cases = [] }) => cases);
    const outcome = await this.judges.tryInputs({ ...request, inputs }, own, (events) => {
      for (const event of events) if (event.type === 'input-tried') onTried(tests[event.index], event.report);
    });
    if (outcome.type === 'tried') return outcome.report && { name: 'judged', report: outcome.report };
    return outcome.type === 'cancelled' ? undefined : stageOf(outcome);
  }

  /** A panel that shows this solution's last verdict moves on to the new one. No other is disturbed. */
  private updatePanel({ solution: { file, submission } }: TestedSolution, report: Report): void {
    const { judging, subject } = this.owner.session;
    if (judging?.file.uri === file.uri && judging.stage.name !== 'running' && !subject?.place)
      void this.owner.dispatch({ type: 'show-report', file, text: submission.text, report });
  }
}
