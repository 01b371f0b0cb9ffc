// The searches that a session is waiting for, and what their reports do to it. No event starts or
// drops one by hand: `searchWork` compares what was wanted before the event with what is wanted now.

import { limitOf } from '../../core/task';
import { t } from '../../core/translate';
import type { JobName } from '../workers/jobs';
import type { JobOrder, JobReport, Work } from './events';
import type { Session } from './session';
import { type Goal, caseOf } from './subject';

/** Names the answers that the case's stated one is held to. Nothing if it states none. */
export function answersKey({ subject }: Session): string | undefined {
  const found = caseOf(subject);
  return found?.stated && `${found.problems.join()} ${subject?.goal?.input}`;
}

export function isSearching({ subject, replay, search }: Session): boolean {
  return (
    subject?.goal !== undefined && subject.goal.key !== replay?.goal.key && search?.failure === undefined
  );
}

function wantedJobs(session: Session): JobOrder[] {
  const { subject, replay, answers, hints, pruning } = session;
  const orders: JobOrder[] = [];
  if (subject?.goal && isSearching(session))
    orders.push({ job: 'solve', key: subject.goal.key, input: subject.goal.task });
  const [found, key] = [caseOf(subject), answersKey(session)];
  if (found && key && key !== answers?.key)
    orders.push({ job: 'answers', key, input: { puzzle: found.puzzle, problems: found.problems } });
  if (hints && !hints.hints && !hints.failure)
    orders.push({ job: 'hints', key: hints.key, input: hints.line });
  if (pruning?.isRunning && replay?.solved.kind === 'tiles')
    orders.push({ job: 'pruning', key: replay.goal.key, input: replay.solved });
  return orders;
}

export function searchWork(before: Session, after: Session): Work[] {
  const [old, wanted] = [before, after].map(wantedJobs);
  const dropped = old.filter(({ job }) => !wanted.some((order) => order.job === job));
  const started = wanted.filter(
    ({ job, key }) => !old.some((order) => order.job === job && order.key === key),
  );
  return [
    ...dropped.map(({ job }): Work => ({ type: 'drop-job', job })),
    ...started.map((order): Work => ({ type: 'start-job', order })),
  ];
}

type ReportOf<Name extends JobName> = Extract<JobReport, { job: Name }>;

function afterSolve(session: Session, goal: Goal, report: ReportOf<'solve'>): Session {
  const { key } = goal;
  switch (report.stage) {
    case 'progress': {
      const { answer, bestByMoves, boardsVisited } = report.value;
      const limit = limitOf(goal.task) ?? 0;
      const progress = { limit, depthProved: bestByMoves.length - 1, best: answer, boardsVisited };
      return { ...session, search: { key, progress } };
    }
    case 'result':
      return { ...session, replay: { goal, solved: report.value }, search: undefined };
    case 'failure': {
      const failure = t('The search stopped unexpectedly ({0}). Run the command again.', report.reason);
      return { ...session, replay: undefined, search: { key, failure } };
    }
  }
}

/** The one place where a result for something that is no longer wanted is dropped. */
export function afterJobReport(session: Session, report: JobReport): Session {
  if (!wantedJobs(session).some(({ job, key }) => job === report.job && key === report.key)) return session;
  const { subject, hints } = session;
  const failure =
    report.stage === 'failure' ? t('The search stopped unexpectedly ({0}).', report.reason) : undefined;
  switch (report.job) {
    case 'solve':
      return subject?.goal ? afterSolve(session, subject.goal, report) : session;
    case 'answers':
      return {
        ...session,
        answers: { key: report.key, list: report.stage === 'result' ? report.value : [] },
      };
    case 'hints':
      return {
        ...session,
        hints: hints && { ...hints, hints: report.stage === 'result' ? report.value : undefined, failure },
      };
    case 'pruning': {
      const counts = report.stage === 'failure' ? {} : report.value;
      return { ...session, pruning: { counts, isRunning: report.stage === 'progress', failure } };
    }
  }
}
