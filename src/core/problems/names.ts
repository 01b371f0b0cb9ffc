// Which problem a path or a text names. Inputs and solutions are recognised by these same names.

import type { Problem, ProblemId } from './problem';
import { PROBLEMS } from './registry';

/** In a part of a program, whose block comment may have begun earlier, a line with no sign of code counts too. */
const LIKE_COMMENT =
  /(?:\/\/|#(?!include|define)|\/\*|^\s*\*|"""|''').*|^(?!.*(?:[#;={}]|[a-z_]\(|\breturn\b|,$)).+/gim;
/** Code may name a problem beside its judge: `class BOJ_12100`. */
const JUDGE_LINE = /^.*(?:acmicpc|boj|백준).*/gim;
/** Each also takes in the strings, so that nothing starts within one. Only a comment is captured. */
const HASH_TOKEN =
  /(#.*|^[ \t]*r?(?:"""[^]*?"""|'''[^]*?'''))|"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/gm;
const SLASH_TOKEN =
  /(\/\/.*|\/\*[^]*?(?:\*\/|$))|"""[^]*?"""|`[^`]*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const HAS_HASH_COMMENTS = /\.py$/i;
const HAS_SLASH_COMMENTS = /\.(?:c|cc|cpp|cxx|java|[cm]?js)$/i;
/** Any number but a measurement: a judge's report says `12100 KB`. */
const NUMBER = /(?<!\d)\d+(?!\d| ?(?:[km]?b|ms)\b)/gi;

function only(problems: readonly Problem[]): ProblemId | undefined {
  return problems.length === 1 ? problems[0].id : undefined;
}

/** A problem's address holds its number. */
function namedByNumber(text: string): Problem[] {
  const numbers = new Set<ProblemId>(text.match(NUMBER)?.map(Number));
  return PROBLEMS.filter(({ id }) => numbers.has(id));
}

function namedByAlias(text: string): Problem[] {
  // macOS keeps Korean file names decomposed, and tools that save solutions widen their brackets.
  const plain = text.normalize('NFKC');
  return PROBLEMS.filter(({ aliases }) => aliases.some((alias) => alias.test(plain)));
}

/** The problems that a text names by number or address, or else by title. */
export function problemsNamedIn(text: string): Problem[] {
  const numbered = namedByNumber(text);
  return numbered.length > 0 ? numbered : namedByAlias(text);
}

/** The part of a program in which a number may be a name. */
export function commentsOf(source: string): string {
  return [LIKE_COMMENT, JUDGE_LINE].flatMap((pattern) => source.match(pattern) ?? []).join('\n');
}

/** The same of a whole file, where its name tells how comments are written: `n // 2` is none in Python. */
function commentsOfFile(path: string, source: string): string {
  const token = HAS_HASH_COMMENTS.test(path) ? HASH_TOKEN : HAS_SLASH_COMMENTS.test(path) && SLASH_TOKEN;
  if (!token) return commentsOf(source);
  const comments = [...source.matchAll(token)].map((match) => match.at(1) ?? '');
  return [...comments, ...(source.match(JUDGE_LINE) ?? [])].join('\n');
}

/** Takes in one folder after another, as a title may span two: `2048/easy.txt`. */
function nearestInPath(path: string, namedIn: (text: string) => Problem[]): ProblemId | undefined {
  const parts = path.split(/[\\/]/);
  const outwards = parts.map((_, depth) => namedIn(parts.slice(-1 - depth).join('/')));
  return only(outwards.find((named) => named.length > 0) ?? []);
}

/** The problem that the file's name gives, or else the nearest folder that names any. */
export function problemFromPath(path: string): ProblemId | undefined {
  return nearestInPath(path, problemsNamedIn);
}

/** The problem that a solution's path or comments give, if they give just one. Numbers go first. */
export function problemOfSolution(path: string, text: string): ProblemId | undefined {
  const comments = commentsOfFile(path, text);
  return (
    nearestInPath(path, namedByNumber) ??
    only(namedByNumber(comments)) ??
    nearestInPath(path, namedByAlias) ??
    only(namedByAlias(comments))
  );
}
