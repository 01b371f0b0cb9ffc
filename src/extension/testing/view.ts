// VS Code's Testing view. Its controller is made with the first solution, so other workspaces never see it.

import vscode = require('vscode');
import { t } from '../../core/translate';
import { mayRunCode } from '../commands/judge';
import type { FileWatcher } from '../documents/watcher';
import type { SolutionMemory } from '../judging/memory';
import type { JudgeProcesses } from '../judging/processes';
import type { SessionOwner } from '../session/owner';
import { JobThread } from '../workers/job-thread';
import { Discovery, isTestFileOf } from './discovery';
import { JudgingListener } from './listener';
import { TestRunner } from './runner';
import { solutionsIn } from './selection';
import { TestTree } from './tree';

export interface Services {
  readonly memory: SolutionMemory;
  readonly judges: JudgeProcesses;
  readonly files: FileWatcher;
  readonly owner: SessionOwner;
  readonly workerPath: string;
}

export class TestingView {
  readonly tree: TestTree;
  readonly thread: JobThread;
  private readonly discovery: Discovery;
  private readonly runner: TestRunner;
  private readonly following: vscode.Disposable;
  private made?: { readonly controller: vscode.TestController; readonly profile: vscode.TestRunProfile };

  constructor({ memory, judges, files, owner, workerPath }: Services) {
    this.thread = new JobThread(workerPath);
    this.tree = new TestTree(() => this.controls().controller, memory, this.thread);
    this.discovery = new Discovery(this.tree, memory, files.onDidRename);
    const listener = new JudgingListener(this.tree, memory, files.onDidRename);
    this.runner = new TestRunner(this.tree, memory, judges, owner, listener);
    this.following = judges.onDidStartJudging((judging) =>
      listener.follow(judging, (item) => {
        const { controller, profile } = this.controls();
        return controller.createTestRun(new vscode.TestRunRequest([item], undefined, profile));
      }),
    );
  }

  dispose(): void {
    for (const owned of [this.following, this.discovery, this.thread, this.made?.controller])
      owned?.dispose();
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
    controller.refreshHandler = () => this.discovery.search();
    controller.resolveHandler = async (item) =>
      void (await (item ? this.tree.refresh(item.id, true) : this.discovery.search()));
    this.discovery.watchDisk();
    return (this.made = { controller, profile });
  }

  private async runNow(request: vscode.TestRunRequest): Promise<void> {
    if (!mayRunCode()) return;
    const run = this.controls().controller.createTestRun(request);
    if (!request.include) await this.discovery.search();
    await this.runner.run(run, request, solutionsIn(request, this.tree), new AbortController());
  }

  /** A save in the editor starts a run, and ends the one that it makes out of date. A change on disk does not. */
  private runOnSave(request: vscode.TestRunRequest, token: vscode.CancellationToken): void {
    if (!mayRunCode()) return;
    const { controller, profile } = this.controls();
    const running = new Map<string, { own: AbortController; done: Promise<void> }>();
    const listener = vscode.workspace.onDidSaveTextDocument(async ({ uri: saved }) => {
      await this.tree.refresh(saved.toString());
      for (const uri of solutionsIn(request, this.tree)) {
        const tested = this.tree.get(uri);
        if (!tested || token.isCancellationRequested) continue;
        if (uri !== saved.toString() && !isTestFileOf(tested, saved)) continue;
        const own = new AbortController();
        const last = running.get(uri);
        last?.own.abort();
        const include = request.include?.filter((item) => (item.parent ?? item).id === uri) ?? [tested.item];
        const run = controller.createTestRun(
          new vscode.TestRunRequest(include, request.exclude, profile, true),
        );
        // The last run's counterexample is to go first, and is kept only as that run ends.
        const done = Promise.allSettled([last?.done]).then(() => this.runner.run(run, request, [uri], own));
        running.set(uri, { own, done });
      }
    });
    token.onCancellationRequested(() => {
      listener.dispose();
      for (const { own } of running.values()) own.abort();
    });
  }
}
