// A session as stored data, and back. Nothing stored is shown as current before its file has been
// read again.

import type { Finding } from '../../core/input/findings';
import { problemById } from '../../core/problems/registry';
import { isPartial, limitOf, ownLimitOf, parseTask, writeTask } from '../../core/task';
import { t } from '../../core/translate';
import { shownReport } from '../../shared/card';
import type { SavedAttempt, SavedCase, SavedPanel, SavedSession } from '../../shared/stored/panel';
import { withVerdictInFront } from './attempts';
import { type Place, emptySlot, findingOf, follow } from './follow';
import { type Attempt, type Session, changeOf } from './session';
import { type Snapshot, Source } from './source';
import { type Subject, aimed, counterexampleOf, goalOf, subjectOfCase } from './subject';

/** The webview stores its state at every step, so a longer file is left out of it. */
const MOST_SAVED_CHARACTERS = 256 * 1024;

function savedCaseOf({ subject, replay }: Session): SavedCase | undefined {
  if (!subject?.goal) return undefined;
  const { title = '', place, batch, problem, goal } = subject;
  const finding = place && findingOf(place);
  const solved = replay?.goal.key === goal.key ? replay.solved : undefined;
  const text = place?.source.snapshot.text;
  return {
    uri: place?.source.file.uri,
    name: place?.source.file.name ?? title,
    line: finding ? place.source.locate(finding.span.start).line : 0,
    goneAt: finding ? undefined : place?.index,
    inBatch: batch?.index,
    selection: place?.source.selection,
    fileText: text && text.length <= MOST_SAVED_CHARACTERS ? text : undefined,
    input: goal.input,
    problem: goal.task.problem,
    limit: limitOf(goal.task),
    chosen: problem,
    stopped: solved?.kind === 'tiles' && isPartial(solved) ? solved.result : undefined,
  };
}

function savedAttemptOf(attempt: Attempt | undefined): SavedAttempt | undefined {
  if (!attempt) return undefined;
  const { file, fingerprint, text, problem, named, round, stage } = attempt;
  const report = shownReport(stage);
  const interrupted: SavedAttempt['stage'] = report
    ? { name: 'judged', report }
    : { name: 'stopped', message: t('The window was reloaded before it finished.') };
  return {
    uri: file.uri,
    fingerprint,
    text,
    problem,
    named,
    round,
    stage: stage.name === 'running' ? interrupted : stage,
  };
}

export function savedSessionOf(session: Session): SavedSession | null {
  const { judging, run, trace } = session;
  if (!session.subject?.goal && !judging) return null;
  return {
    case: savedCaseOf(session),
    judging: savedAttemptOf(judging),
    run: savedAttemptOf(run),
    trace: trace && { input: trace.input, text: trace.text },
  };
}

export function filesOfSaved(saved: SavedSession | undefined): string[] {
  return [saved?.case, saved?.judging, saved?.run].flatMap((part) => part?.uri ?? []);
}

/** The case at its line, half typed or as it was; else where it has moved; else what it has become. */
function placeIn({ line, goneAt, selection, input, problem }: SavedCase, snapshot: Snapshot): Place {
  const source = new Source(snapshot, selection);
  const { findings } = source.reading;
  const below = (finding: Finding): number => source.locate(finding.span.start).line - line;
  const isUnchanged = ({ puzzle }: Finding): boolean => {
    const task = puzzle && problemById(problem).taskFor(puzzle);
    return task !== undefined && writeTask(task) === input;
  };
  const atLine = findings.find((finding) => below(finding) === 0);
  const [unchanged] = findings.filter(isUnchanged).sort((a, b) => Math.abs(below(a)) - Math.abs(below(b)));
  const found = atLine?.error ? atLine : (unchanged ?? atLine);
  if (found && goneAt === undefined) return { source, index: findings.indexOf(found) };
  const index = goneAt ?? findings.filter((finding) => below(finding) < 0).length;
  return emptySlot(source, Math.min(index, findings.length), input);
}

/** The file may have changed while nobody watched. The case is then followed as through any edit. */
function placeOf(shown: SavedCase, snapshot: Snapshot): Place {
  const { fileText: text = snapshot.text } = shown;
  const place = placeIn(shown, { ...snapshot, text });
  return text === snapshot.text ? place : follow(place, snapshot);
}

function batchOf({ inBatch }: SavedCase, judging: Attempt | undefined): Subject['batch'] {
  const report = shownReport(judging?.stage);
  const whole = report && counterexampleOf(report);
  return whole && inBatch !== undefined ? subjectOfCase(whole, inBatch)?.batch : undefined;
}

export function restore(
  saved: SavedPanel | undefined,
  snapshots: readonly Snapshot[],
  tickets: number,
): Session {
  const opened = { isOpen: true, tickets: tickets + 2 };
  const shown = saved?.case;
  const task = shown && parseTask(shown.input, shown.problem, shown.limit);
  if (!saved || (shown ? !task : !saved.judging)) {
    const notice = t('The saved replay could not be restored. Open an input and run Solve and Replay again.');
    return { ...opened, notice };
  }
  const snapshotOf = (uri?: string): Snapshot | undefined => snapshots.find(({ file }) => file.uri === uri);
  const attemptOf = (attempt: SavedAttempt | undefined, ticket: number): Attempt | undefined => {
    const snapshot = snapshotOf(attempt?.uri);
    return (
      attempt &&
      snapshot && { ...attempt, ticket, file: snapshot.file, change: changeOf(attempt, snapshot.text) }
    );
  };
  const session = {
    ...opened,
    judging: attemptOf(saved.judging, tickets + 1),
    trace: saved.trace && { ...saved.trace, serial: 0 },
    bookmark: saved.bookmark,
  };
  if (!shown || !task) return withVerdictInFront(session);

  const goal = goalOf(task);
  const snapshot = snapshotOf(shown.uri);
  const place = snapshot && placeOf(shown, snapshot);
  const batch = batchOf(shown, session.judging);
  const subject = aimed({
    title: shown.name,
    place,
    batch,
    problem: shown.chosen,
    limit: ownLimitOf(task),
    goal,
  });
  if (subject.goal?.key !== goal.key) return { ...session, subject };
  const solved = shown.stopped && task.kind === 'tiles' ? { ...task, result: shown.stopped } : undefined;
  return { ...session, subject, replay: solved && { goal, solved }, run: attemptOf(saved.run, tickets + 2) };
}
