// A judging and a single run. They have a slot each, so neither ends the other.

import { t } from '../../core/translate';
import type { JudgeRequest } from '../../judge';
import { type EndedStage, type Stage, shownReport } from '../../shared/card';
import {
  FIRST_PROGRESS,
  type JudgeEvent,
  type JudgeProgress,
  progressAfter,
} from '../../shared/judge-events';
import { describeCancel, describeObstacle } from '../../shared/wording/verdicts';
import { submittedOf } from './record';
import type { Outcome } from '../child/jobs';
import type { Work } from './events';
import type { Attempt, Session } from './session';
import type { FileRef } from './source';
import { aimed, counterexampleOf } from './subject';

export function newAttempt(
  { tickets }: Session,
  file: FileRef,
  request: Pick<JudgeRequest, 'path' | 'text' | 'problem' | 'round'>,
): Attempt {
  const stage = { name: 'running', progress: FIRST_PROGRESS } as const;
  return { ...submittedOf(request), ticket: tickets + 1, file, round: request.round ?? 0, stage };
}

export function withAttempts(session: Session, change: (attempt: Attempt) => Attempt): Session {
  const { judging, run } = session;
  return { ...session, judging: judging && change(judging), run: run && change(run) };
}

/** What a job comes to, which had got as far as `progress`. */
export function stageOf(outcome: Outcome, progress: JudgeProgress = FIRST_PROGRESS): EndedStage {
  switch (outcome.type) {
    case 'judged':
      return { name: 'judged', report: outcome.report };
    case 'ran':
      return { name: 'ran', run: outcome.run };
    case 'obstacle': {
      const { obstacle } = outcome;
      const line = 'line' in obstacle ? obstacle.line : undefined;
      return { name: 'stopped', message: describeObstacle(obstacle), line };
    }
    case 'failed':
      return { name: 'stopped', message: t('The judge stopped unexpectedly ({0}).', outcome.reason) };
    case 'cancelled': {
      const { report } = progress;
      return report ? { name: 'judged', report } : { name: 'stopped', message: describeCancel(progress) };
    }
  }
}

/** Gives the panel to the judging: its counterexample is replayed, if it has one. */
export function withVerdictInFront(session: Session): Session {
  const report = shownReport(session.judging?.stage);
  return { ...session, subject: report && counterexampleOf(report), replay: undefined, run: undefined };
}

/**
 * A counterexample is replayed as soon as it is known, and again only if a simpler one takes its
 * place. A case that the user has opened meanwhile stays.
 */
function withNews(session: Session, ticket: number, next: (stage: Stage) => Stage): Session {
  const after = withAttempts(session, (attempt) =>
    attempt.ticket === ticket ? { ...attempt, stage: next(attempt.stage) } : attempt,
  );
  const { judging, subject } = after;
  const report = shownReport(judging?.stage);
  if (judging?.ticket !== ticket || !report || subject?.place) return after;
  if (!subject) return withVerdictInFront(after);
  const { goal, batch } = counterexampleOf(report) ?? {};
  if ((batch?.key ?? goal?.input) === (subject.batch?.key ?? subject.goal?.input)) return after;
  return { ...after, subject: goal && aimed({ ...subject, goal, batch }), replay: undefined, run: undefined };
}

export function afterJudgeEvents(session: Session, ticket: number, events: readonly JudgeEvent[]): Session {
  return withNews(session, ticket, (stage) =>
    stage.name === 'running' ? { ...stage, progress: events.reduce(progressAfter, stage.progress) } : stage,
  );
}

export function afterOutcome(session: Session, ticket: number, outcome: Outcome): Session {
  return withNews(session, ticket, (stage) =>
    stageOf(outcome, stage.name === 'running' ? stage.progress : undefined),
  );
}

/** Ends the programs of attempts that the session no longer has. */
export function attemptWork(before: Session, after: Session): Work[] {
  return [before.judging, before.run].flatMap((attempt): Work[] =>
    attempt?.stage.name === 'running' && ![after.judging?.ticket, after.run?.ticket].includes(attempt.ticket)
      ? [{ type: 'stop-judge', ticket: attempt.ticket }]
      : [],
  );
}
