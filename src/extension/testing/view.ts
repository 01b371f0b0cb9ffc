// VS Code's Testing view. Its controller is made with the first solution, so other workspaces never see it.

import vscode = require('vscode');
import { t } from '../../core/translate';
import type { Debugger } from '../debugging/debugger';
import type { FileWatcher } from '../documents/watcher';
import type { RecordKeeper } from '../judging/keeper';
import type { SolutionMemory } from '../judging/memory';
import type { JudgeProcesses, Judging } from '../judging/processes';
import { mayRunCode } from '../window/trust';
import { JobThread } from '../workers/job-thread';
import { debugTest } from './debug';
import { Discovery, isTestFileOf } from './discovery';
import { Mirror } from './mirror';
import { TestRunner } from './runner';
import { solutionsIn, testsIn } from './selection';
import { TestTree, type TestedSolution } from './tree';

export interface Services {
  readonly memory: SolutionMemory;
  readonly judges: JudgeProcesses;
  readonly files: FileWatcher;
  readonly keeper: RecordKeeper;
  readonly stepping: Debugger;
  readonly workerPath: string;
}

export class TestingView {
  readonly tree: TestTree;
  readonly thread: JobThread;
  private readonly discovery: Discovery;
  private readonly runner: TestRunner;
  private readonly mirror: Mirror;
  private readonly keeper: RecordKeeper;
  private readonly stepping: Debugger;
  private made?: { readonly controller: vscode.TestController; readonly profile: vscode.TestRunProfile };

  constructor({ memory, judges, files, keeper, stepping, workerPath }: Services) {
    this.stepping = stepping;
    this.keeper = keeper;
    this.thread = new JobThread(workerPath);
    this.tree = new TestTree(() => this.controls().controller, memory, keeper, this.thread);
    this.discovery = new Discovery(this.tree, memory, keeper, files.onDidRename);
    // As part of a continuous run, it opens no peek over what is being typed.
    this.mirror = new Mirror(this.tree, keeper, (items) => this.begin(items, undefined, true));
    this.runner = new TestRunner(this.tree, memory, judges, keeper, this.mirror);
  }

  /** Shows a judging of the panel's as a run, until it is `recorded`. */
  async show(judging: Judging, recorded: Promise<void>): Promise<void> {
    const tested = await this.tree.refresh(judging.uri, true);
    if (tested?.problem !== judging.request.problem) return;
    const run = this.begin([tested.item]);
    const cancelling = run.token.onCancellationRequested(judging.stop);
    this.mirror.showProgress(tested, judging);
    try {
      await this.mirror.showing(run, {}, tested, () => recorded);
    } finally {
      cancelling.dispose();
      run.end();
    }
  }

  dispose(): void {
    for (const owned of [this.mirror, this.discovery, this.tree, this.thread, this.made?.controller])
      owned?.dispose();
  }

  private begin(
    include: readonly vscode.TestItem[],
    exclude?: readonly vscode.TestItem[],
    isContinuous = false,
  ): vscode.TestRun {
    return this.runOf(new vscode.TestRunRequest(include, exclude, this.controls().profile, isContinuous));
  }

  /** It does not outlast the window, since its files may change unseen. */
  private runOf(request: vscode.TestRunRequest): vscode.TestRun {
    return this.controls().controller.createTestRun(request, undefined, false);
  }

  private controls(): NonNullable<TestingView['made']> {
    if (this.made) return this.made;
    const controller = vscode.tests.createTestController('slideAndSpin', 'Slide & Spin');
    const profile = controller.createRunProfile(
      t('Judge'),
      vscode.TestRunProfileKind.Run,
      (request, token) => (request.continuous ? this.runOnSave(request, token) : this.runNow(request)),
    );
    Object.assign(profile, { isDefault: true, supportsContinuousRun: true });
    controller.createRunProfile(
      t('Step through my code'),
      vscode.TestRunProfileKind.Debug,
      (request) => this.debug(request),
      true,
    );
    controller.refreshHandler = () => this.discovery.search();
    controller.resolveHandler = async (item) =>
      void (await (item?.uri ? this.tree.refresh(item.uri.toString(), true) : this.discovery.search()));
    this.discovery.watchDisk();
    return (this.made = { controller, profile });
  }

  private async debug(request: vscode.TestRunRequest): Promise<void> {
    if (mayRunCode()) await debugTest(request, this.tree, this.keeper, this.stepping);
  }

  private async runNow(request: vscode.TestRunRequest): Promise<void> {
    if (!mayRunCode()) return;
    const run = this.runOf(request);
    if (!request.include) await this.discovery.search();
    await this.runner.run(run, request, solutionsIn(request, this.tree), new AbortController());
  }

  private dependsOn(tested: TestedSolution, file: vscode.Uri): boolean {
    const uri = tested.uri.toString();
    return this.keeper.filesOf(uri).includes(file.toString()) || isTestFileOf(tested, file);
  }

  /** A save in the editor starts a run, and ends the one that it makes out of date. A change on disk does not. */
  private runOnSave(request: vscode.TestRunRequest, token: vscode.CancellationToken): void {
    if (!mayRunCode()) return;
    const running = new Map<string, { own: AbortController; done: Promise<void> }>();
    const listener = vscode.workspace.onDidSaveTextDocument(async ({ uri: saved }) => {
      await this.tree.refresh(saved.toString());
      for (const id of solutionsIn(request, this.tree)) {
        const tested = this.tree.byId(id);
        if (!tested || token.isCancellationRequested || !this.dependsOn(tested, saved)) continue;
        const own = new AbortController();
        const last = running.get(id);
        last?.own.abort();
        const isWhole = request.include?.some((item) => !item.parent && item.id === id) ?? true;
        const include = isWhole ? [tested.item] : testsIn(request, tested).map(({ item }) => item);
        if (include.length === 0) continue;
        const run = this.begin(include, request.exclude, true);
        // The last run's counterexample is to go first, and is kept only as that run ends.
        const done = Promise.allSettled([last?.done]).then(() => this.runner.run(run, request, [id], own));
        running.set(id, { own, done });
      }
    });
    token.onCancellationRequested(() => {
      listener.dispose();
      for (const { own } of running.values()) own.abort();
    });
  }
}
