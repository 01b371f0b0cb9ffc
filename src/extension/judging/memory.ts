import vscode = require('vscode');
import type { ProblemId } from '../../core/problems/problem';
import { problemById } from '../../core/problems/registry';
import type { PuzzleKind } from '../../core/puzzle';
import {
  type Remembered,
  type RememberedSolution,
  problemOfRemembered,
  readRemembered,
} from '../../shared/stored/solutions';
import type { Renaming } from '../documents/watcher';
import { type Solution, isSolutionFile, loadSolution, problemNamedBy } from './solutions';

const STORAGE_KEY = 'solutions';

/** What the workspace remembers of each solution, by its URI. */
export class SolutionMemory {
  constructor(private readonly storage: vscode.Memento) {}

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
    if (!Object.keys(this.read()?.solutions ?? {}).some(renaming)) return;
    await this.change((solutions) =>
      Object.fromEntries(Object.entries(solutions).map(([uri, facts]) => [renaming(uri) ?? uri, facts])),
    );
  }

  withChosenTool({ file, submission }: Solution): Solution {
    return { file, submission: { ...submission, tool: this.recall(file.uri).tool, isToolOptional: true } };
  }

  knownProblem(solution: Solution): ProblemId | undefined {
    return problemOfRemembered(this.recall(solution.file.uri), problemNamedBy(solution));
  }

  /** The solution used last that still exists and is not known to be for the other puzzle. */
  async lastUsed(kind: PuzzleKind): Promise<Solution | undefined> {
    for (const key of Object.keys(this.read()?.solutions ?? {}).reverse()) {
      const uri = vscode.Uri.parse(key);
      const solution = await loadSolution(uri).catch(() => undefined);
      if (!solution || !isSolutionFile(uri)) continue;
      const problem = this.knownProblem(solution);
      if (problem === undefined || problemById(problem).kind === kind) return solution;
    }
    return undefined;
  }

  private read(): Remembered | undefined {
    return readRemembered(this.storage.get(STORAGE_KEY));
  }

  private async change(edit: (solutions: Remembered['solutions']) => Remembered['solutions']): Promise<void> {
    const remembered = this.read();
    if (remembered)
      await this.storage.update(STORAGE_KEY, { ...remembered, solutions: edit(remembered.solutions) });
  }
}
