// Which problem a path or a text names. Inputs and solutions are recognised by these same names.

import type { Problem, ProblemId } from './problem';
import { PROBLEMS } from './registry';

/** In a part of a program, whose block comment may have begun earlier, a line with no sign of code counts too. */
const LIKE_COMMENT =
  /(?:\/\/|#(?!include|define)|\/\*|^\s*\*|"""|''').*|^(?!.*(?:[#;={}]|[a-z_]\(|\breturn\b|,$)).+/gim;
/** Code may name a problem beside its judge: `class BOJ_12100`. */
const JUDGE_LINE = /^.*(?:acmicpc|boj|백준|swea(?![a-z])|codetree\.ai|kattis\.com).*/gim;
/** Each also takes in the strings, so that nothing starts within one. Only a comment is captured. */
const HASH_TOKEN =
  /(#.*|^[ \t]*r?(?:"""[^]*?"""|'''[^]*?'''))|"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/gm;
const SLASH_TOKEN =
  /(\/\/.*|\/\*[^]*?(?:\*\/|$))|"""[^]*?"""|`[^`]*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const HAS_HASH_COMMENTS = /\.py$/i;
const HAS_SLASH_COMMENTS = /\.(?:c|cc|cpp|cxx|java|[cm]?js)$/i;
/** Any number but a measurement: a judge's report says `12100 KB`. */
const NUMBER = /(?<!\d)\d+(?!\d| ?(?:[km]?b|ms)\b)/gi;

/** A row of numbers, a line of output such as `#1 4013`, or a number with nothing around it. */
const DATA_LINE = /^(?:[ \t/*#>]{0,20}\d+(?:[ \t,]+-?\d+){1,30}|[ \t]{0,20}\d+)[ \t,]*$/gm;
const SITE =
  /(swea(?![a-z])|sw[ _-]?expert)|acmicpc|boj|ba[ec]kjoon|백준|jungol|정올|codeup|코드업|programmers|프로그래머스|leetcode/gi;

const BOJ = /acmicpc|boj|ba[ec]kjoon|백준/i;

function only(problems: readonly Problem[]): ProblemId | undefined {
  return problems.length === 1 ? problems[0].id : undefined;
}

/** macOS keeps Korean file names decomposed, and tools that save solutions widen their brackets. */
function plain(text: string): string {
  return text.normalize('NFKC');
}

/** Whether the last judge that the text mentions is SWEA, if it mentions any. */
function endsAtSwea(text: string): boolean | undefined {
  const last = [...text.matchAll(SITE)].at(-1);
  return last && last.at(1) !== undefined;
}

/** Other judges use SWEA's numbers too. One is SWEA's unless the nearest judge, on its line or else in `around`, is another. */
function hasSweaNumber(text: string, number: number, around: string): boolean {
  const words = plain(text).replace(DATA_LINE, '');
  const isSweaAround = endsAtSwea(plain(around)) ?? true;
  return [...words.matchAll(NUMBER)].some(({ 0: digits, index }) => {
    if (Number(digits) !== number) return false;
    const before = words.slice(Math.max(0, index - 80), index).replace(/^[^]*\n/, '');
    const [after] = words.slice(index, index + 80).split('\n');
    return endsAtSwea(before) ?? endsAtSwea(after) ?? isSweaAround;
  });
}

/** A problem's address holds its number. */
function namedByNumber(text: string, around = text): Problem[] {
  const numbers = new Set(text.match(NUMBER)?.map(Number));
  return PROBLEMS.filter(
    ({ number, site }) =>
      number !== undefined && numbers.has(number) && (site !== 'SWEA' || hasSweaNumber(text, number, around)),
  );
}

function namedByAlias(text: string): Problem[] {
  const words = plain(text);
  return PROBLEMS.filter(({ aliases }) => aliases.some((alias) => alias.test(words)));
}

export function problemsNicknamedIn(text: string): Problem[] {
  const words = plain(text);
  return PROBLEMS.filter(({ nickname }) => nickname?.test(words));
}

/** The problems that a text names by number or address, or by title if no number names their puzzle. */
export function problemsNamedIn(text: string, around = text): Problem[] {
  const numbered = namedByNumber(text, around);
  const titled = namedByAlias(text).filter(({ kind }) => !numbered.some((other) => other.kind === kind));
  return [...numbered, ...titled];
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
function nearestInPath(
  path: string,
  namedIn: (text: string, around: string) => Problem[],
): ProblemId | undefined {
  const parts = path.split(/[\\/]/);
  const outwards = parts.map((_, depth) => namedIn(parts.slice(-1 - depth).join('/'), path));
  return only(outwards.find((named) => named.length > 0) ?? []);
}

/** The problem that the file's name gives, or else the nearest folder that names any. */
export function problemFromPath(path: string): ProblemId | undefined {
  return nearestInPath(path, problemsNamedIn);
}

/** What to presume where neither the path nor the text names a problem. */
export function nicknameInPath(path: string): ProblemId | undefined {
  return nearestInPath(path, problemsNicknamedIn);
}

/** The problem that a solution's path or comments give, if they give just one. Numbers go first. */
export function problemOfSolution(path: string, text: string): ProblemId | undefined {
  const comments = commentsOfFile(path, text);
  const around = `${path}\n${comments}`;
  const [numbered, titled] = [namedByNumber(comments, around), namedByAlias(comments)];
  const sites = new Set([...numbered, ...titled].map(({ site }) => site));
  if (BOJ.test(plain(around))) sites.add('BOJ');
  // People note that another judge has the same puzzle, and its input is not the same.
  const isOneJudge = sites.size <= 1;
  return (
    nearestInPath(path, namedByNumber) ??
    (isOneJudge ? only(numbered) : undefined) ??
    nearestInPath(path, namedByAlias) ??
    (isOneJudge ? only(titled) : undefined) ??
    (numbered.length + titled.length > 0
      ? undefined
      : (nicknameInPath(path) ?? only(problemsNicknamedIn(comments))))
  );
}
