// Which files the Testing view takes for solutions. Run All Tests runs every one, so it takes few.

import vscode = require('vscode');
import type { ProblemId } from '../../core/problems/problem';
import { exists } from '../documents/files';
import type { SolutionMemory } from '../judging/memory';
import { addedExtensions } from '../judging/settings';
import { type Solution, isSolutionFile, loadSolution } from '../judging/solutions';

/** Longer than any judge takes. Such a file is generated, and slow to search for a name. */
const MOST_CHARACTERS = 256 * 1024;
/** A build script may have 4013 in a comment, but does not read standard input. */
const READS_INPUT =
  /stdin|scanf|\bcin\b|\binput\s*\(|System\.in\b|readline|getchar|\b(?:read|readFileSync|open)\s*\(\s*0\b/i;

export interface Recognised {
  readonly solution: Solution;
  readonly problem: ProblemId;
  /** Nothing names the problem: it is that of the last judging, and the file may solve another by now. */
  readonly isPresumed: boolean;
}

/** Not a diff's old side, nor a notebook's cell. */
export function maybeSolution(uri: vscode.Uri): boolean {
  const isOwn = ['file', 'untitled'].includes(uri.scheme) || vscode.workspace.getWorkspaceFolder(uri);
  return Boolean(isOwn) && isSolutionFile(uri);
}

export async function recognise(uri: vscode.Uri, memory: SolutionMemory): Promise<Recognised | undefined> {
  // The editor keeps the document of a deleted file for a while.
  if (!maybeSolution(uri) || !(await exists(uri))) return undefined;
  const solution = await loadSolution(uri).catch(() => undefined);
  if (!solution || solution.submission.text.length > MOST_CHARACTERS) return undefined;
  await memory.meet(solution);

  const { judgedAs, problem: chosen, counterexamples = [] } = memory.recall(solution.file.uri);
  const wasJudged = judgedAs !== undefined || chosen !== undefined || counterexamples.length > 0;
  const isAddedLanguage = addedExtensions().some((ending) => uri.path.toLowerCase().endsWith(ending));
  if (!wasJudged && !isAddedLanguage && !READS_INPUT.test(solution.submission.text)) return undefined;
  const known = memory.knownProblem(solution);
  const problem = known ?? judgedAs ?? chosen;
  return problem === undefined ? undefined : { solution, problem, isPresumed: known === undefined };
}
