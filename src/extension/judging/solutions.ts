// Which file is the user's solution, and which problem it solves.

import vscode = require('vscode');
import { problemOfSolution } from '../../core/problems/names';
import type { ProblemId } from '../../core/problems/problem';
import { PROBLEMS, problemById } from '../../core/problems/registry';
import type { PuzzleKind } from '../../core/puzzle';
import { t } from '../../core/translate';
import { LANGUAGES } from '../../judge/running/languages';
import { type Submission, languageIdOf } from '../../judge/running/toolchain';
import { type RememberedSolution, readRemembered } from '../../shared/stored/solutions';
import { nameOf, openDocumentOf, textOf } from '../documents/files';
import { UserError } from '../window/notifications';
import { addedExtensions, judgeSettings } from './settings';

const STORAGE_KEY = 'solutions';
const MOST_FILES_LISTED = 500;

export interface Solution {
  readonly uri: vscode.Uri;
  readonly submission: Submission;
}

function describeFile(uri: vscode.Uri): Omit<Submission, 'text'> {
  return {
    path: uri.path,
    languageId: openDocumentOf(uri)?.languageId,
    languages: judgeSettings().languages,
  };
}

export function isSolutionFile(uri: vscode.Uri): boolean {
  return languageIdOf(describeFile(uri)) !== undefined;
}

export async function loadSolution(uri: vscode.Uri): Promise<Solution> {
  return { uri, submission: { ...describeFile(uri), text: await textOf(uri) } };
}

export class Solutions {
  constructor(private readonly storage: vscode.Memento) {}

  recall(uri: vscode.Uri): RememberedSolution {
    return readRemembered(this.storage.get(STORAGE_KEY))?.solutions[uri.toString()] ?? {};
  }

  /** Also makes it the most recently used. */
  async remember(uri: vscode.Uri, facts: RememberedSolution): Promise<void> {
    const remembered = readRemembered(this.storage.get(STORAGE_KEY));
    if (!remembered) return;
    const { [uri.toString()]: known, ...others } = remembered.solutions;
    await this.storage.update(STORAGE_KEY, {
      ...remembered,
      solutions: { ...others, [uri.toString()]: { ...known, ...facts } },
    });
  }

  knownProblem({ uri, submission }: Solution): ProblemId | undefined {
    // An untitled document's name is reused for the next one, so its own text goes first.
    const detected = problemOfSolution(submission.path, submission.text);
    return uri.scheme === 'untitled'
      ? (detected ?? this.recall(uri).problem)
      : (this.recall(uri).problem ?? detected);
  }

  async askProblem({ uri }: Solution, kind?: PuzzleKind): Promise<ProblemId | undefined> {
    const items = PROBLEMS.filter((problem) => kind === undefined || problem.kind === kind).map(
      (problem) => ({
        id: problem.id,
        label: `${problem.id} ${problem.title()}`,
        description: problem.summary(),
      }),
    );
    const problem = (
      await vscode.window.showQuickPick(items, {
        placeHolder: t('Which problem does {0} solve?', nameOf(uri)),
      })
    )?.id;
    if (problem) await this.remember(uri, { problem });
    return problem;
  }

  /** The solution used last that still exists and is not known to be for the other puzzle. */
  async lastUsed(kind: PuzzleKind): Promise<Solution | undefined> {
    for (const key of Object.keys(readRemembered(this.storage.get(STORAGE_KEY))?.solutions ?? {}).reverse()) {
      const solution = await loadSolution(vscode.Uri.parse(key)).catch(() => undefined);
      if (!solution || !isSolutionFile(solution.uri)) continue;
      const problem = this.knownProblem(solution);
      if (problem === undefined || problemById(problem).kind === kind) return solution;
    }
    return undefined;
  }

  async askFile(): Promise<Solution | undefined> {
    const endings = [...LANGUAGES.flatMap(({ extensions }) => extensions), ...addedExtensions()];
    const inWorkspace = await vscode.workspace.findFiles(
      `**/*{${endings.join()}}`,
      '**/node_modules/**',
      MOST_FILES_LISTED,
    );
    const open = vscode.workspace.textDocuments
      .map(({ uri }) => uri)
      .filter((uri) => uri.scheme !== 'git' && isSolutionFile(uri));
    const uris = new Map([...open, ...inWorkspace].map((uri) => [uri.toString(), uri]));
    if (uris.size === 0)
      throw new UserError(t('Open your solution first: a C, C++, Java, Python or JavaScript file.'));
    // A backslash keeps `$(name)` in a file's name from becoming an icon.
    const items = [...uris.values()].map((uri) => ({
      uri,
      label: vscode.workspace.asRelativePath(uri).replaceAll('$(', '\\$('),
    }));
    const chosen = await vscode.window.showQuickPick(items, {
      placeHolder: t('Which file is your solution?'),
    });
    return chosen && loadSolution(chosen.uri);
  }
}
