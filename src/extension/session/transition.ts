// The one function that changes a session. It is pure: it returns the work that is to be started.

import { isDeepStrictEqual } from 'node:util';
import { isPartial } from '../../core/task';
import type { ChildJob } from '../child/jobs';
import {
  afterJudgeEvents,
  afterOutcome,
  attemptWork,
  newAttempt,
  withAttempts,
  withVerdictInFront,
} from './attempts';
import type { SessionEvent, Step, Work } from './events';
import { follow } from './follow';
import { afterRecord, attemptOf } from './known';
import { restore } from './saving';
import { afterJobReport, searchWork } from './searches';
import { type Attempt, CLOSED, type Session, changeOf } from './session';
import type { Snapshot } from './source';
import { type Subject, aimed, casesToRun, subjectAt, subjectOfCase, subjectOfInput } from './subject';

function only(session: Session, ...work: Work[]): Step {
  return { session, work };
}

/** Asking again is the way to finish a search that was stopped or that failed. */
function withSubject(session: Session, subject: Subject, keepsReplay: boolean): Session {
  const { replay } = session;
  const isSameGoal = replay?.goal.key === subject.goal?.key;
  const isKept = replay && (isSameGoal ? !isPartial(replay.solved) : keepsReplay);
  const search = session.search?.failure === undefined ? session.search : undefined;
  return { ...session, subject, replay: isKept ? replay : undefined, search };
}

function choosing(session: Session, choice: Pick<Subject, 'problem' | 'limit'>): Session {
  return session.subject ? withSubject(session, aimed({ ...session.subject, ...choice }), true) : session;
}

function afterRead(session: Session, uri: string, snapshot: Snapshot): Session {
  const { subject } = session;
  const place = subject?.place;
  const hasChanged = place?.source.file.uri === uri && !isDeepStrictEqual(place.source.snapshot, snapshot);
  return withAttempts(
    hasChanged ? { ...session, subject: aimed({ ...subject, place: follow(place, snapshot) }) } : session,
    (attempt) =>
      attempt.file.uri === uri
        ? { ...attempt, file: snapshot.file, change: changeOf(attempt, snapshot.text) }
        : attempt,
  );
}

function withTrace(session: Session, text: string, serial: number): Session {
  const input = session.replay?.goal.input;
  return input === undefined ? session : { ...session, trace: { input, text, serial } };
}

/** A file is read again at once, since it may have changed while the user answered a question. */
function starting(session: Session, attempt: Attempt, job: ChildJob): Step {
  const { ticket, file } = attempt;
  const slot = job.type === 'judge' ? { judging: attempt } : { run: attempt };
  return only(
    { ...session, ...slot, tickets: ticket },
    { type: 'start-judge', ticket, uri: file.uri, job },
    { type: 'read-file', uri: file.uri },
  );
}

/** Ready for another case. A judging goes on beside it, and a verdict goes. */
function opened(session: Session): Session {
  const judging = session.judging?.stage.name === 'running' ? session.judging : undefined;
  return { ...session, isOpen: true, notice: undefined, judging };
}

/** Ready for another verdict. */
function cleared({ tickets, trace }: Session): Session {
  return { ...CLOSED, isOpen: true, tickets, trace };
}

function apply(session: Session, event: SessionEvent): Step {
  const { subject, judging } = session;
  switch (event.type) {
    case 'solve':
      return only(withSubject(opened(session), subjectAt(event.place, subject, event.problem), false));
    case 'go-to-case': {
      const next = subject && subjectOfCase(subject, event.index);
      return only(next ? withSubject(session, next, false) : session);
    }
    case 'set-problem':
      return only(choosing(session, { problem: event.problem, limit: undefined }));
    case 'set-limit':
      return only(choosing(session, { limit: event.limit }));
    case 'stop-search':
      return only(session, { type: 'stop-job', job: 'solve' });

    case 'judge': {
      const { file, request } = event;
      return starting(cleared(session), newAttempt(session, file, request), { type: 'judge', request });
    }
    case 'show-judgement': {
      const ended = attemptOf(session.tickets + 1, event.file, event.judgement);
      const shown = withVerdictInFront({ ...cleared(session), judging: ended, tickets: ended.ticket });
      return only(shown, { type: 'read-file', uri: event.file.uri });
    }
    case 'show-notice':
      return only({ ...cleared(session), notice: event.message });
    case 'show-input': {
      const next = subjectOfInput(event.title, event.input, event.problem);
      return only(next ? withSubject(opened(session), next, false) : session);
    }
    case 'run': {
      const { file, submission, problem } = event;
      const cases = casesToRun(subject, problem);
      if (!cases) return only(session);
      const request = { ...submission, problem, cases };
      const chosen = choosing(session, { problem, limit: undefined });
      return starting(chosen, newAttempt(session, file, request), { type: 'run', request });
    }
    case 'stop-attempt': {
      const ticket = session[event.slot]?.ticket;
      return ticket === undefined ? only(session) : only(session, { type: 'stop-judge', ticket });
    }
    case 'show-verdict':
      return only(judging ? withVerdictInFront(session) : session);
    case 'judge-events':
      return only(afterJudgeEvents(session, event.ticket, event.events));
    case 'judge-outcome':
      return only(afterOutcome(session, event.ticket, event.outcome));

    case 'ask-hints':
      return only({ ...session, hints: { key: event.key, line: event.line } });
    case 'stop-hints':
      return only({ ...session, hints: undefined });
    case 'count-pruning':
      return only({ ...session, pruning: session.replay && { counts: {}, isRunning: true } });
    case 'stop-pruning':
      return only(session, { type: 'stop-job', job: 'pruning' });
    case 'job-report':
      return only(afterJobReport(session, event.report));

    case 'check-trace':
      return only(withTrace(session, event.text, (session.trace?.serial ?? 0) + 1));
    case 'set-trace':
      return only(withTrace(session, event.text, 0));
    case 'moved':
      return only({ ...session, bookmark: event.bookmark });

    case 'file-read':
      return only(afterRead(session, event.uri, event.snapshot));
    case 'record-changed': {
      const next = afterRecord(session, event.before, event.now);
      const uri = next.tickets > session.tickets && next.judging?.file.uri;
      return uri ? only(next, { type: 'read-file', uri }) : only(next);
    }
    case 'restored':
      // A command that came while the files were being read goes first.
      return only(session.isOpen ? session : restore(event.saved, event.snapshots, session.tickets));
    case 'closed':
      return only({ ...CLOSED, tickets: session.tickets });
  }
}

/** Drops whatever was about a goal or a replay that the event has replaced. */
function withoutLeftovers(before: Session, after: Session): Session {
  if (!before.isOpen) return after;
  const key = after.subject?.goal?.key;
  const isRunLeft = key !== before.subject?.goal?.key && after.run?.ticket === before.run?.ticket;
  return {
    ...after,
    ...(isRunLeft && { run: undefined }),
    ...((after.search?.key !== key || after.replay?.goal.key === key) && { search: undefined }),
    ...(after.replay !== before.replay && { hints: undefined, pruning: undefined }),
  };
}

export function transition(before: Session, event: SessionEvent): Step {
  const applied = apply(before, event);
  // The webview's last messages may come after it has been closed.
  if (!before.isOpen && !applied.session.isOpen) return only(before);
  const session = withoutLeftovers(before, applied.session);
  return {
    session,
    work: [...attemptWork(before, session), ...searchWork(before, session), ...applied.work],
  };
}
