import { LIMITS, PROBLEM_IDS, type ProblemId, isMoveLimit, isProblemId } from '../core/problems';

export const EXIT = { ok: 0, rejected: 1, bad: 2 } as const;

/** A fault in the call itself, shown as one line with no stack trace. */
export class UsageError extends Error {}

export interface Call {
  readonly problem?: ProblemId;
  readonly moves?: number;
  readonly json: boolean;
  readonly file?: string;
}

export function parseProblem(text: string | undefined): ProblemId | undefined {
  if (text === undefined) return undefined;
  const id = Number(text);
  if (!isProblemId(id))
    throw new UsageError(`--problem must be one of ${PROBLEM_IDS.join(', ')}, not "${text}"`);
  return id;
}

export function parseMoves(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const moves = /^\d+$/.test(text) ? Number(text) : NaN;
  if (!isMoveLimit(moves)) throw new UsageError(`--moves must be from 0 to ${LIMITS.moves}, not "${text}"`);
  return moves;
}
