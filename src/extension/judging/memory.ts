import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import vscode = require('vscode');
import type { ProblemId } from '../../core/problems/problem';
import { problemById } from '../../core/problems/registry';
import type { PuzzleKind } from '../../core/puzzle';
import { type JudgeRequest, type OpenRequest, type Submission, milestoneOf } from '../../judge';
import { withMilestone } from '../../shared/milestone';
import type { Report } from '../../shared/report';
import { isFaultless } from '../../shared/rows';
import {
  type Counterexample,
  type Remembered,
  type RememberedSolution,
  problemOfRemembered,
  readRemembered,
  withFirst,
  withNewNames,
} from '../../shared/stored/solutions';
import { exists } from '../documents/files';
import type { Renaming } from '../documents/watcher';
import { judgeSettings } from './settings';
import { type Solution, isSolutionFile, loadSolution, problemNamedBy } from './solutions';

const STORAGE_KEY = 'solutions';

/** Saving may format a text, so its spaces do not count. */
function likenessOf(text: string): string {
  return createHash('sha256').update(text.replace(/\s/g, '')).digest('base64');
}

/** What the workspace remembers of each solution, by its URI. */
export class SolutionMemory {
  private readonly changed = new vscode.EventEmitter<string>();
  /** Names a solution of which something else is remembered now. */
  readonly onDidChange = this.changed.event;

  private remembered?: Remembered | null;

  constructor(private readonly storage: vscode.Memento) {}

  /** The most recently used comes last. */
  get uris(): string[] {
    return Object.keys(this.read()?.solutions ?? {});
  }

  recall(uri: string): RememberedSolution {
    return this.read()?.solutions[uri] ?? {};
  }

  /** Also makes it the most recently used. */
  remember(uri: string, facts: RememberedSolution): Promise<void> {
    return this.change(({ [uri]: known, ...others }) => ({ ...others, [uri]: { ...known, ...facts } }));
  }

  rememberChoice(solution: Solution, problem: ProblemId): Promise<void> {
    return this.remember(solution.file.uri, { problem, namedThen: problemNamedBy(solution) ?? null });
  }

  async follow(renaming: Renaming): Promise<void> {
    if (this.uris.some(renaming)) await this.change((solutions) => withNewNames(solutions, renaming));
  }

  /** Those that are inputs of the problem, the last found first. */
  counterexamplesOf(uri: string, id: ProblemId): Counterexample[] {
    const problem = problemById(id);
    const { counterexamples = [] } = this.recall(uri);
    return counterexamples.filter(({ input }) => problem.parse(input)?.every((each) => problem.allows(each)));
  }

  /** Keeps the report's counterexample. An input that is only slow is none. */
  async keep(uri: string, text: string, report: Report): Promise<void> {
    if (!report.failure || isFaultless(report)) return;
    const { input } = report.failure;
    const counterexamples = withFirst(this.recall(uri).counterexamples ?? [], input);
    await this.amend(uri, { counterexamples, likeness: likenessOf(text) });
  }

  /** Notes how far a judging of the whole suite has found the solution to be. */
  async reach(uri: string, text: string, report: Report): Promise<void> {
    const { milestones: kept = [] } = this.recall(uri);
    const milestones = withMilestone(kept, milestoneOf(text, report));
    if (!isDeepStrictEqual(milestones, kept)) await this.amend(uri, { milestones });
  }

  remove(uri: string, input: string): Promise<void> {
    const counterexamples = this.recall(uri).counterexamples?.filter((each) => each.input !== input);
    return this.amend(uri, { counterexamples });
  }

  async forget(uri: string): Promise<void> {
    if (!this.uris.includes(uri)) return;
    await this.change((solutions) =>
      Object.fromEntries(Object.entries(solutions).filter(([key]) => key !== uri)),
    );
  }

  /** Follows a move that the editor did not report, such as `git mv`: the same text under another name. */
  async meet({ file, submission }: Solution): Promise<void> {
    const keepers = this.uris.filter((uri) => this.recall(uri).counterexamples?.length);
    if (keepers.length === 0 || submission.text.trim() === '') return;
    const likeness = likenessOf(submission.text);
    if (keepers.includes(file.uri)) {
      if (this.recall(file.uri).likeness !== likeness) await this.amend(file.uri, { likeness });
      return;
    }
    for (const old of keepers.filter((uri) => this.recall(uri).likeness === likeness))
      if (!(await exists(vscode.Uri.parse(old))))
        return this.follow((uri) => (uri === old ? file.uri : undefined));
  }

  /** With the user's tool, and the editor's text of any module that is not saved. */
  submissionOf({ file, submission }: Solution): Submission {
    const dirty = vscode.workspace.textDocuments.filter(
      ({ isDirty, uri }) => isDirty && uri.scheme === 'file',
    );
    const unsaved = Object.fromEntries(dirty.map((document) => [document.uri.fsPath, document.getText()]));
    return { ...submission, unsaved, tool: this.recall(file.uri).tool, isToolOptional: true };
  }

  /** What to give the judge, with the last counterexample first. It drops those that are not of the problem. */
  candidateOf(solution: Solution): OpenRequest {
    const { counterexamples, milestones } = this.recall(solution.file.uri);
    const tryFirst = counterexamples?.map(({ input }) => input);
    return { ...this.submissionOf(solution), timeScale: judgeSettings().timeScale, tryFirst, milestones };
  }

  requestFor(solution: Solution, problem: ProblemId): JudgeRequest {
    return { ...this.candidateOf(solution), problem };
  }

  knownProblem(solution: Solution): ProblemId | undefined {
    return problemOfRemembered(this.recall(solution.file.uri), problemNamedBy(solution));
  }

  /** The solution used last that still exists and is not known to be for the other puzzle. */
  async lastUsed(kind: PuzzleKind): Promise<Solution | undefined> {
    for (const key of this.uris.reverse()) {
      const uri = vscode.Uri.parse(key);
      const solution = await loadSolution(uri).catch(() => undefined);
      if (!solution || !isSolutionFile(uri)) continue;
      const problem = this.knownProblem(solution);
      if (problem === undefined || problemById(problem).kind === kind) return solution;
    }
    return undefined;
  }

  dispose(): void {
    this.changed.dispose();
  }

  /** Nothing if a later release wrote it. */
  private read(): Remembered | null {
    return (this.remembered ??= readRemembered(this.storage.get(STORAGE_KEY)) ?? null);
  }

  /** Leaves the order of use as it is. */
  private amend(uri: string, facts: RememberedSolution): Promise<void> {
    return this.change((solutions) => ({ ...solutions, [uri]: { ...solutions[uri], ...facts } }));
  }

  private async change(edit: (solutions: Remembered['solutions']) => Remembered['solutions']): Promise<void> {
    const remembered = this.read();
    if (!remembered) return;
    const [before, after] = [remembered.solutions, edit(remembered.solutions)];
    this.remembered = { ...remembered, solutions: after };
    for (const uri of Object.keys({ ...before, ...after }))
      if (before[uri] !== after[uri]) this.changed.fire(uri);
    await this.storage.update(STORAGE_KEY, this.remembered);
  }
}
