// Runs solutions for the Testing view: their cases in one build, and then the suite. What comes of it
// goes to the record.

import vscode = require('vscode');
import type { JudgeRequest } from '../../judge';
import type { RecordKeeper } from '../judging/keeper';
import type { SolutionMemory } from '../judging/memory';
import type { JudgeProcesses } from '../judging/processes';
import { stageOf } from '../session/attempts';
import type { Mirror } from './mirror';
import { testsIn } from './selection';
import type { Test, TestTree, TestedSolution } from './tree';

export class TestRunner {
  constructor(
    private readonly tree: TestTree,
    private readonly memory: SolutionMemory,
    private readonly judges: JudgeProcesses,
    private readonly keeper: RecordKeeper,
    private readonly mirror: Mirror,
  ) {}

  /** One solution after another, since each is timed. Ends the run. */
  async run(
    run: vscode.TestRun,
    request: vscode.TestRunRequest,
    ids: readonly string[],
    own: AbortController,
  ): Promise<void> {
    const cancelling = run.token.onCancellationRequested(() => own.abort());
    try {
      for (const id of ids) for (const { item } of testsIn(request, this.tree.byId(id))) run.enqueued(item);
      for (const id of ids) {
        const uri = this.tree.byId(id)?.uri.toString();
        const tested = uri === undefined || own.signal.aborted ? undefined : await this.current(uri, own);
        if (tested)
          await this.mirror.showing(run, request, tested, () =>
            this.test(tested, testsIn(request, tested), own),
          );
      }
    } finally {
      cancelling.dispose();
      this.mirror.catchUp();
      run.end();
    }
  }

  /** As it is now. Where its problem is only presumed, clear answers to another one go first. */
  private async current(uri: string, own: AbortController): Promise<TestedSolution | undefined> {
    const tested = await this.tree.refresh(uri, true);
    if (!tested?.isPresumed) return tested;
    const outcome = await this.judges.guess(this.memory.submissionOf(tested.solution), own);
    const clear = outcome.type === 'guessed' ? outcome.guess.clear : undefined;
    if (clear === undefined || clear === tested.problem) return tested;
    await this.memory.remember(uri, { judgedAs: clear });
    return this.tree.refresh(uri, true);
  }

  private async test(tested: TestedSolution, tests: readonly Test[], own: AbortController): Promise<void> {
    const { solution, problem, item } = tested;
    const request = this.memory.requestFor(solution, problem);
    const hasRun = await this.tryCases(solution.file.uri, tests, request, own);
    if (!hasRun || own.signal.aborted || !tests.some(({ kind }) => kind === 'suite')) return;
    // The file may have another name by now.
    const judging = this.judges.judge((this.tree.byId(item.id) ?? tested).uri.toString(), request, own);
    this.mirror.showProgress(tested, judging);
    await this.keeper.follow(judging);
  }

  /** The last counterexample goes first. False if something kept the program from running. */
  private async tryCases(
    uri: string,
    all: readonly Test[],
    request: JudgeRequest,
    own: AbortController,
  ): Promise<boolean> {
    const { tryFirst = [] } = request;
    const rank = ({ kind, input = '' }: Test): number =>
      kind === 'kept' ? tryFirst.indexOf(input) : tryFirst.length;
    const tests = all.filter(({ cases }) => cases).sort((a, b) => rank(a) - rank(b));
    if (tests.length === 0) return true;
    const submitting = this.keeper.submit(uri, request);
    const inputs = tests.map(({ cases = [] }) => cases);
    const outcome = await this.judges.tryInputs({ ...request, inputs }, own, (events) => {
      for (const event of events)
        if (event.type === 'input-tried')
          void submitting.add({
            stage: { name: 'judged', report: event.report },
            input: tests[event.index].input,
          });
    });
    const stage =
      outcome.type === 'tried'
        ? outcome.report && ({ name: 'judged', report: outcome.report } as const)
        : outcome.type !== 'cancelled' && stageOf(outcome);
    if (stage) void submitting.add({ stage });
    await submitting.end();
    return !stage;
  }
}
