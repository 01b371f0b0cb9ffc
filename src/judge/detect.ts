import { PROBLEM_IDS, type ProblemId, problemFromPath, problemsNamedIn } from '../core/problems';

/** People call both gears problems 톱니바퀴, so that word alone settles nothing. */
const TITLES: Partial<Record<ProblemId, RegExp>> = {
  12094: /2048[\W_]{0,3}hard/i,
  12100: /2048[\W_]{0,3}easy/i,
  15662: /톱니 ?바퀴[\s_]*[(（]2[)）]/,
};
const COMMENT = /(?:\/\/|#(?!include|define)|\*|"""|''').*|^.*(?:acmicpc|boj|백준).*/gim;

function only(ids: readonly ProblemId[]): ProblemId | undefined {
  return ids.length === 1 ? ids[0] : undefined;
}

function problemFromTitle(text: string): ProblemId | undefined {
  // macOS keeps Korean file names decomposed.
  return only(PROBLEM_IDS.filter((id) => TITLES[id]?.test(text.normalize('NFC'))));
}

/** The problem that a solution's file name, folder or comments give, if they give just one. */
export function detectProblem(path: string, text: string): ProblemId | undefined {
  const comments = text.match(COMMENT)?.join('\n') ?? '';
  const nearPath = path.split(/[\\/]/).slice(-2).join('/');
  return (
    problemFromPath(path) ??
    only(problemsNamedIn(comments)) ??
    problemFromTitle(nearPath) ??
    problemFromTitle(comments)
  );
}
