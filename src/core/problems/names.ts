// Which problem a path or a comment names.

import type { Problem, ProblemId } from './problem';
import { PROBLEMS } from './registry';

const COMMENT = /(?:\/\/|#(?!include|define)|\*|"""|''').*|^.*(?:acmicpc|boj|백준).*/gim;

function only(problems: readonly Problem[]): ProblemId | undefined {
  return problems.length === 1 ? problems[0].id : undefined;
}

function namedByNumber(text: string): Problem[] {
  const numbers = new Set<ProblemId>(text.match(/\d+/g)?.map(Number));
  return PROBLEMS.filter(({ id }) => numbers.has(id));
}

function namedByAlias(text: string): Problem[] {
  // macOS keeps Korean file names decomposed.
  return PROBLEMS.filter(({ aliases }) => aliases.some((alias) => alias.test(text.normalize('NFC'))));
}

/** The problem that the file's name gives, or else the nearest folder that names any. */
export function problemFromPath(path: string): ProblemId | undefined {
  const parts = path.split(/[\\/]/).reverse();
  return only(parts.map(namedByNumber).find((named) => named.length > 0) ?? []);
}

/** The problem that a solution's file name, folder or comments give, if they give just one. */
export function problemOfSolution(path: string, text: string): ProblemId | undefined {
  const comments = text.match(COMMENT)?.join('\n') ?? '';
  const nearPath = path.split(/[\\/]/).slice(-2).join('/');
  return (
    problemFromPath(path) ??
    only(namedByNumber(comments)) ??
    only(namedByAlias(nearPath)) ??
    only(namedByAlias(comments))
  );
}
