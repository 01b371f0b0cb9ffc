import { LIMITS, isMoveLimit } from '../core/limits';
import type { ProblemId } from '../core/problems/problem';
import { PROBLEMS } from '../core/problems/registry';

export const EXIT = { ok: 0, rejected: 1, bad: 2 } as const;

/** A fault in the call itself, shown as one line with no stack trace. */
export class UsageError extends Error {}

export interface Call {
  readonly problem?: ProblemId;
  readonly moves?: number;
  readonly tool?: string;
  readonly json: boolean;
  readonly file?: string;
}

export function parseProblem(text: string | undefined): ProblemId | undefined {
  if (text === undefined) return undefined;
  const problem = PROBLEMS.find(({ id }) => id === text || id === Number(text));
  if (!problem)
    throw new UsageError(
      `--problem must be one of ${PROBLEMS.map(({ id }) => id).join(', ')}, not "${text}"`,
    );
  return problem.id;
}

export function parseMoves(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const moves = /^\d+$/.test(text) ? Number(text) : NaN;
  if (!isMoveLimit(moves)) throw new UsageError(`--moves must be from 0 to ${LIMITS.moves}, not "${text}"`);
  return moves;
}
