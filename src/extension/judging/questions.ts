// What is asked when the files do not say which solution or which problem is meant.

import vscode = require('vscode');
import type { Problem, ProblemId } from '../../core/problems/problem';
import { PROBLEMS, problemById } from '../../core/problems/registry';
import type { Task } from '../../core/task';
import { t } from '../../core/translate';
import type { Ranking } from '../../judge';
import { problemName, siteName } from '../../shared/wording/names';
import { fileRefOf, withoutIcons } from '../documents/files';
import { UserError } from '../window/notifications';
import { SolutionMemory } from './memory';
import { type Solution, findPrograms, isSolutionFile, loadSolution } from './solutions';

const MOST_FILES_LISTED = 500;

type ProblemItem = vscode.QuickPickItem & { readonly id?: ProblemId };

function itemOf(problem: Problem): ProblemItem {
  return { id: problem.id, label: problemName(problem.id), description: problem.summary() };
}

function heading(label: string): ProblemItem {
  return { label, kind: vscode.QuickPickItemKind.Separator };
}

export async function askProblem(
  solution: Solution,
  memory: SolutionMemory,
  among: readonly Problem[] = PROBLEMS,
  ranking?: Ranking,
): Promise<ProblemId | undefined> {
  const offered = (ranking?.ranked.map(problemById) ?? among).filter((problem) => among.includes(problem));
  const likely = offered.filter(({ id }) => ranking?.likely.includes(id));
  const others = offered.filter((problem) => !likely.includes(problem));
  const items =
    likely.length > 0
      ? [
          heading(t('Fits its answers')),
          ...likely.map(itemOf),
          heading(t('Other problems')),
          ...others.map(itemOf),
        ]
      : others.map(itemOf);
  const placeHolder = t('Which problem does {0} solve?', solution.file.name);
  const chosen = await vscode.window.showQuickPick(items, { placeHolder, matchOnDescription: true });
  if (chosen?.id !== undefined) await memory.rememberChoice(solution, chosen.id);
  return chosen?.id;
}

/** For a solution of `known`, whose format is not the one that the task is written in. Gives a problem or another file. */
export async function askAboutMismatch(
  solution: Solution,
  memory: SolutionMemory,
  known: ProblemId,
  task: Task,
): Promise<ProblemId | Solution | undefined> {
  const rewritten = { id: known, label: t('Rewrite the input for {0}', problemName(known)) };
  const corrected = { id: task.problem, label: t('The program solves {0}', problemName(task.problem)) };
  const items = problemById(known).taskFor(task) ? [rewritten, corrected] : [corrected];
  const another = { id: undefined, label: t('Another file…') };
  const chosen = await vscode.window.showQuickPick([...items, another], {
    placeHolder: t(
      '{0} is for {1}, but this input is for {2}.',
      solution.file.name,
      siteName(known),
      siteName(task.problem),
    ),
  });
  if (chosen === corrected) await memory.rememberChoice(solution, task.problem);
  return chosen === another ? askFile() : chosen?.id;
}

export async function askFile(): Promise<Solution | undefined> {
  const inWorkspace = await findPrograms(MOST_FILES_LISTED);
  const open = vscode.workspace.textDocuments
    .map(({ uri }) => uri)
    .filter((uri) => uri.scheme !== 'git' && isSolutionFile(uri));
  const uris = new Map([...open, ...inWorkspace].map((uri) => [uri.toString(), uri]));
  if (uris.size === 0)
    throw new UserError(t('Open your solution first: a C, C++, Java, Python or JavaScript file.'));
  const items = [...uris.values()].map((uri) => ({ uri, label: withoutIcons(fileRefOf(uri).name) }));
  const chosen = await vscode.window.showQuickPick(items, { placeHolder: t('Which file is your solution?') });
  return chosen && loadSolution(chosen.uri);
}
