// Runs solutions for the Testing view, and shows there what the panel's judgings come to.

import vscode = require('vscode');
import type { JudgeRequest } from '../../judge/judge';
import type { Stage } from '../../shared/card';
import type { Report } from '../../shared/report';
import type { Renaming } from '../documents/watcher';
import type { SolutionMemory } from '../judging/memory';
import type { Ending, JudgeProcesses, Judging } from '../judging/processes';
import { stageOf } from '../session/attempts';
import type { SessionOwner } from '../session/owner';
import { Recorder, hasExcused } from './results';
import { isAskedFor } from './selection';
import type { Test, TestTree, TestedSolution } from './tree';

/** Nothing for a job that was cancelled before any failure was known. */
function conclusionOf({ outcome, progress }: Ending): Stage | undefined {
  return outcome.type === 'cancelled' && !progress.report ? undefined : stageOf(outcome, progress);
}

function isSuite({ kind }: Test): boolean {
  return kind === 'suite';
}

export class TestRunner {
  constructor(
    private readonly tree: TestTree,
    private readonly memory: SolutionMemory,
    private readonly judges: JudgeProcesses,
    private readonly owner: SessionOwner,
    private readonly onDidRename: vscode.Event<Renaming>,
  ) {}

  /** One solution after another, since each is timed. Ends the run. */
  async run(
    run: vscode.TestRun,
    request: vscode.TestRunRequest,
    uris: readonly string[],
    own: AbortController,
  ): Promise<void> {
    const listener = run.token.onCancellationRequested(() => own.abort());
    try {
      for (const uri of uris)
        for (const { item } of this.askedOf(request, this.tree.get(uri))) run.enqueued(item);
      for (const uri of uris) {
        const tested = own.signal.aborted ? undefined : await this.current(uri, own);
        if (!tested) continue;
        const recorder = new Recorder(
          run,
          tested,
          tested.solution.submission.text,
          this.askedOf(request, tested),
        );
        await this.test(run, recorder, own).finally(() => recorder.end());
      }
    } finally {
      listener.dispose();
      run.end();
    }
  }

  /** The panel's judging stops at its first failure, so it settles the other cases only by passing them all. */
  async follow(
    { uri, request, ending, stop }: Judging,
    begin: (item: vscode.TestItem) => vscode.TestRun,
  ): Promise<void> {
    const keeping = this.keepingCounterexample(uri, request, ending);
    const tested = await this.tree.refresh(uri, true);
    if (tested?.problem !== request.problem) return void (await keeping);

    const run = begin(tested.item);
    const listener = run.token.onCancellationRequested(stop);
    const recorder = new Recorder(run, tested, request.text, this.askedOf({}, tested));
    try {
      const stage = await this.judge(run, recorder, request, keeping);
      const report = stage?.name === 'judged' ? stage.report : undefined;
      if (stage && (!report || report.compiler)) recorder.conclude(recorder.tests, stage);
      for (const test of recorder.tests) {
        if (report?.verdict === 'accepted' && !hasExcused(report)) recorder.pass(test);
        else if (report?.failure && test.input === report.failure.input) recorder.record(test, report);
      }
    } finally {
      recorder.end();
      listener.dispose();
      run.end();
    }
  }

  private askedOf(request: Partial<vscode.TestRunRequest>, tested: TestedSolution | undefined): Test[] {
    const { include, exclude } = request;
    return tested?.tests?.filter((test) => isAskedFor({ include, exclude }, tested.item.id, test)) ?? [];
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

  private async test(run: vscode.TestRun, recorder: Recorder, own: AbortController): Promise<void> {
    const { solution, problem } = recorder.tested;
    const request = this.memory.requestFor(solution, problem);
    const hasSuite = recorder.tests.some(isSuite);
    // A counterexample has no place of its own, so its messages wait for the suite's suspect line.
    const waiting = new Map<Test, Report>();
    const obstacle = await this.tryCases(recorder, request, own, (test, report) => {
      if (!hasSuite || test.kind !== 'kept' || !report.failure)
        return recorder.record(test, report, report.slowestMs);
      waiting.set(test, report);
      recorder.forewarn(test);
    });
    if (hasSuite && !obstacle && !own.signal.aborted) {
      const ending = this.judges.start({ type: 'judge', request }, own);
      const stage = await this.judge(
        run,
        recorder,
        request,
        this.keepingCounterexample(solution.file.uri, request, ending),
      );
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

  /** Records the suite's result, and shows a counterexample that is new as failed too. */
  private async judge(
    run: vscode.TestRun,
    recorder: Recorder,
    { text }: JudgeRequest,
    concluding: Promise<Stage | undefined>,
  ): Promise<Stage | undefined> {
    const suite = recorder.tests.filter(isSuite);
    const started = performance.now();
    recorder.start(suite);
    const stage = await concluding;
    if (stage) recorder.conclude(suite, stage, performance.now() - started);
    if (stage?.name !== 'judged' || !stage.report.failure) return stage;

    const { input } = stage.report.failure;
    const tested = await this.tree.refresh(recorder.tested.item.id);
    const kept = tested?.tests?.find((test) => test.kind === 'kept' && test.input === input);
    if (tested && kept && !recorder.tests.some(({ id }) => id === kept.id))
      new Recorder(run, tested, text, [kept]).record(kept, stage.report);
    return stage;
  }

  /** Under the name that the file has by then. */
  private async keepingCounterexample(
    uri: string,
    { text }: JudgeRequest,
    ending: Promise<Ending>,
  ): Promise<Stage | undefined> {
    const listener = this.onDidRename((renaming) => (uri = renaming(uri) ?? uri));
    const stage = conclusionOf(await ending.finally(() => void listener.dispose()));
    if (stage?.name === 'judged') await this.memory.keep(uri, text, stage.report);
    return stage;
  }

  /** A panel that shows this solution's last verdict moves on to the new one. No other is disturbed. */
  private updatePanel({ solution: { file, submission } }: TestedSolution, report: Report): void {
    const { judging, subject } = this.owner.session;
    if (judging?.file.uri === file.uri && judging.stage.name !== 'running' && !subject?.place)
      void this.owner.dispatch({ type: 'show-report', file, text: submission.text, report });
  }
}
