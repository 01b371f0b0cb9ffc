// The cards as views of the record.

import { isDeepStrictEqual } from 'node:util';
import {
  type Judgement,
  type SolutionRecord,
  changeSince,
  hasModuleChanged,
  knownOf,
  verdictOf,
} from './record';
import { withAttempts, withVerdictInFront } from './attempts';
import type { Attempt, Session } from './session';
import type { FileRef } from './source';

export function attemptOf(
  ticket: number,
  file: FileRef,
  { fingerprint, text, problem, named, stage }: Judgement,
): Attempt {
  return { ticket, file, fingerprint, text, problem, named, round: 0, stage };
}

/** The solution's verdict, if it has become another one and is about today's files. */
function newVerdictOf(
  { file, stage, fingerprint }: Attempt,
  before: SolutionRecord,
  now: SolutionRecord,
): Judgement | undefined {
  const [was, known] = [before, now].map((record) => knownOf(record, file.uri));
  const verdict = verdictOf(known);
  if (!verdict || verdict.isPartial || changeSince(known, verdict) || stage.name === 'running')
    return undefined;
  const isOld = verdict === verdictOf(was) && !changeSince(was, verdict);
  const isShown = verdict.fingerprint === fingerprint && isDeepStrictEqual(verdict.stage, stage);
  return isOld || isShown ? undefined : verdict;
}

/** A card that is not waiting for its own judging moves on to a new verdict, whoever reached it. */
export function afterRecord(session: Session, before: SolutionRecord, now: SolutionRecord): Session {
  const { judging, subject, tickets } = session;
  const verdict = judging && newVerdictOf(judging, before, now);
  const moved = verdict && {
    ...session,
    judging: attemptOf(tickets + 1, judging.file, verdict),
    tickets: tickets + 1,
  };
  // A case that the user has opened stays.
  const next = moved && !subject?.place ? withVerdictInFront(moved) : (moved ?? session);
  return withAttempts(next, (attempt) => ({
    ...attempt,
    hasModuleChanged: hasModuleChanged(knownOf(now, attempt.file.uri), attempt.stage),
  }));
}
