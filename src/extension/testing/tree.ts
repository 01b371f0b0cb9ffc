// The Testing view's items, and what each stands for.

import vscode = require('vscode');
import { problemById } from '../../core/problems/registry';
import { ownTestsOf } from '../../judge/own-tests/own-tests';
import { problemName } from '../../shared/wording/names';
import { openDocumentOf, withoutIcons } from '../documents/files';
import type { SolutionMemory } from '../judging/memory';
import type { JobThread } from '../workers/job-thread';
import { type Entry, entriesOf } from './entries';
import { type Recognised, recognise } from './recognise';
import type { Result } from './results';

export interface Test extends Entry {
  readonly item: vscode.TestItem;
}

export interface TestedSolution extends Recognised {
  readonly uri: vscode.Uri;
  readonly item: vscode.TestItem;
  /** Missing until they are asked for. */
  readonly tests?: readonly Test[];
  /** The last of each test, by its id. */
  readonly results: Map<string, Result>;
}

export function lineRange(line: number): vscode.Range {
  return new vscode.Range(Math.max(0, line - 1), 0, Math.max(0, line - 1), 0);
}

export class TestTree {
  private readonly known = new Map<string, TestedSolution>();
  private readonly refreshes = new Map<string, Promise<unknown>>();

  /** `controller` is not called before there is a solution to show. */
  constructor(
    private readonly controller: () => vscode.TestController,
    private readonly memory: SolutionMemory,
    private readonly thread: JobThread,
  ) {}

  get solutions(): TestedSolution[] {
    return [...this.known.values()];
  }

  get(uri: string): TestedSolution | undefined {
    return this.known.get(uri);
  }

  /** Reads the file again, and its tests if they are wanted, were before, or belong in an open file's gutter. */
  refresh(key: string, wantsTests = false): Promise<TestedSolution | undefined> {
    const read = (): Promise<TestedSolution | undefined> => this.read(key, wantsTests);
    const done = (this.refreshes.get(key) ?? Promise.resolve()).then(read, read);
    this.refreshes.set(key, done);
    return done.finally(() => this.refreshes.get(key) === done && this.refreshes.delete(key));
  }

  private async read(key: string, wantsTests: boolean): Promise<TestedSolution | undefined> {
    const uri = vscode.Uri.parse(key);
    const before = this.known.get(key);
    const found = await recognise(uri, this.memory);
    if (!found) {
      if (this.known.delete(key)) this.controller().items.delete(key);
      return undefined;
    }
    const entries = (wantsTests || before?.tests || openDocumentOf(uri)) && (await this.entriesOf(found));
    const item = before?.item ?? this.add(uri);
    item.label = withoutIcons(found.solution.file.name);
    item.description = problemName(found.problem);
    const tests = entries?.map((entry, index) => ({ ...entry, item: this.itemOf(entry, index, item, uri) }));
    if (tests) item.children.replace(tests.map((test) => test.item));
    const now = { ...found, uri, item, tests, results: before?.results ?? new Map<string, Result>() };
    this.known.set(key, now);
    return now;
  }

  private async entriesOf({ solution, problem: id }: Recognised): Promise<Entry[]> {
    const problem = problemById(id);
    const own = await ownTestsOf(solution.submission, problem);
    const tests = own.tests.filter(({ file }) => file?.expected);
    // If the thread fails, the cases can still be run, and the panel's report names a wrong file too.
    const faults =
      tests.length > 0 ? await this.thread.run('expected', { tests, problem: id }).catch(() => []) : [];
    return entriesOf(problem, own, faults ?? [], this.memory.counterexamplesOf(solution.file.uri, id));
  }

  private add(uri: vscode.Uri): vscode.TestItem {
    const item = this.controller().createTestItem(uri.toString(), '', uri);
    item.range = lineRange(1);
    item.canResolveChildren = true;
    this.controller().items.add(item);
    return item;
  }

  private itemOf(
    entry: Entry,
    index: number,
    parent: vscode.TestItem,
    solution: vscode.Uri,
  ): vscode.TestItem {
    const { id, label, description = '', fault, path, line } = entry;
    const uri = path === undefined ? solution : vscode.Uri.file(path);
    return Object.assign(parent.children.get(id) ?? this.controller().createTestItem(id, '', uri), {
      label: withoutIcons(label),
      description,
      error: fault,
      range: line === undefined ? undefined : lineRange(line),
      sortText: String(index).padStart(6, '0'),
    });
  }
}
