// What the panel shows of a session. Being out of date is worked out here and never stored, so no
// event can forget to say it.

import { posix } from 'node:path';
import { t } from '../../core/translate';
import { replayKey } from '../../shared/bookmark';
import type { Card } from '../../shared/card';
import { EMPTY_STATE, type Fault, type Origin, type PanelState } from '../../shared/protocol';
import { type Place, findingOf } from './follow';
import { savedSessionOf } from './saving';
import { answersKey } from './searches';
import type { Attempt, Session } from './session';
import { Source } from './source';
import { type Subject, caseOf } from './subject';

function statedOf(session: Session): Origin['stated'] {
  const { subject, replay, answers } = session;
  const stated = caseOf(subject)?.stated;
  const isKnown = answers?.key === answersKey(session) && replay?.goal.input === subject?.goal?.input;
  if (!stated || !answers?.list.length || !isKnown) return undefined;
  return { value: stated.value, answers: answers.list };
}

function originOf(session: Session, subject: Subject): Origin {
  const { place, batch, title = '' } = subject;
  if (!place) {
    const cases = batch && { index: batch.index, count: batch.tasks.length, isGone: false };
    return { name: title, ...(cases && { cases }), warnings: [], turnLines: [] };
  }
  const { source, index, gone } = place;
  const { findings } = source.reading;
  const found = caseOf(subject);
  const damage = found && findings.find(({ error }) => error)?.error;
  const isReplayed = session.replay?.goal.input === subject.goal?.input;
  return {
    name: source.file.name,
    cases: { index, count: findings.length, isGone: gone !== undefined },
    stated: statedOf(session),
    warnings: [
      ...(found?.warnings.map((warning) => source.describe(warning)) ?? []),
      ...(damage ? [t('Another case is damaged. {0}', source.describe(damage))] : []),
    ],
    turnLines: found && isReplayed ? found.turnSpans.map(({ start }) => source.locate(start).line + 1) : [],
  };
}

function faultInText(place: Place): Fault | undefined {
  const { source } = place;
  const { name } = source.file;
  const finding = findingOf(place);
  if (finding) return finding.error && { message: source.describe(finding.error), hasPlace: true };
  const message =
    source.snapshot.text === undefined
      ? t('Cannot read {0}. It may have been moved or deleted.', name)
      : t('{0} no longer holds this case.', name);
  return { message, hasPlace: false };
}

function faultOf({ subject, replay, search, notice }: Session): Fault | null {
  const isSuperseded = replay && replay.goal.input !== subject?.goal?.input;
  const message = isSuperseded
    ? t('The case has changed, and is being solved again.')
    : (search?.failure ?? notice);
  return (subject?.place && faultInText(subject.place)) ?? (message ? { message, hasPlace: false } : null);
}

function cardOf({ file, problem, change, hasModuleChanged, stage }: Attempt): Card {
  return { name: file.name, problem, change: change ?? (hasModuleChanged ? 'module' : undefined), stage };
}

export function viewOf(session: Session): PanelState {
  const { subject, replay, search, hints, pruning, judging, run, trace } = session;
  const isAside =
    subject !== undefined && (subject.place !== undefined || subject.problem !== judging?.problem);
  return {
    origin: subject ? originOf(session, subject) : null,
    replay: replay ? { solved: replay.solved, key: replayKey(replay.goal.key, replay.solved) } : null,
    fault: faultOf(session),
    searching: search?.progress ?? null,
    judging: judging ? { ...cardOf(judging), isAside } : null,
    run: run && (!replay || replay.goal.key === subject?.goal?.key) ? cardOf(run) : null,
    hints: hints ? { key: hints.key, hints: hints.hints, failure: hints.failure } : null,
    pruning: pruning ?? null,
    trace: trace && trace.input === replay?.goal.input ? { text: trace.text, serial: trace.serial } : null,
    saved: savedSessionOf(session),
  };
}

/** An export is made to be shared, so it names no folder, no other case and no program. */
export function exportedViewOf(session: Session): PanelState {
  const { subject } = session;
  const place = subject?.place && { ...subject.place, source: withoutFolders(subject.place.source) };
  const { origin, replay, fault } = viewOf({ ...session, subject: subject && { ...subject, place } });
  return {
    ...EMPTY_STATE,
    origin: origin && { name: origin.name, stated: origin.stated, warnings: [], turnLines: [] },
    replay,
    fault: fault && { ...fault, hasPlace: false },
  };
}

function withoutFolders({ snapshot, file, selection }: Source): Source {
  return new Source({ ...snapshot, file: { ...file, name: posix.basename(file.path) } }, selection);
}
