// The case that the panel is about.

import { type Case, isCase } from '../../core/input/findings';
import type { ProblemId } from '../../core/problems/problem';
import { TILES_PROBLEMS, problemById } from '../../core/problems/registry';
import { type Task, limitOf, parseTask, taskFor, writeTask } from '../../core/task';
import { t } from '../../core/translate';
import { taskKey } from '../../shared/bookmark';
import type { Report } from '../../shared/report';
import { type Place, findingOf } from './follow';

/** A task, with the two texts by which results name it. */
export interface Goal {
  readonly task: Task;
  readonly input: string;
  readonly key: string;
}

export interface Subject {
  /** For an input that is in no file, such as a counterexample. */
  readonly title?: string;
  readonly place?: Place;
  /** What the user chose. It outlives edits. */
  readonly problem?: ProblemId;
  readonly limit?: number;
  /** From the last version of the case that could be read; missing if none could. */
  readonly goal?: Goal;
}

export function goalOf(task: Task): Goal {
  const input = writeTask(task);
  return { task, input, key: taskKey({ input, problem: task.problem, limit: limitOf(task) }) };
}

/** The case as its file has it now, if that is a good one. */
export function caseOf(subject: Subject | undefined): Case | undefined {
  const finding = subject?.place && findingOf(subject.place);
  return finding && isCase(finding) ? finding : undefined;
}

/** Brings the goal in line with the case's text and the user's choices. */
export function aimed(subject: Subject): Subject {
  const found = caseOf(subject);
  const puzzle = found?.puzzle ?? subject.goal?.task;
  const candidates = [subject.problem, found?.problems[0], subject.goal?.task.problem];
  const problem = puzzle && candidates.find((id) => id !== undefined && problemById(id).taskFor(puzzle));
  return puzzle && problem !== undefined
    ? { ...subject, goal: goalOf(taskFor(puzzle, problem, subject.limit)) }
    : subject;
}

/** Another case of the same file keeps a choice that the panel's switch can take back. */
export function subjectAt(place: Place, last: Subject | undefined, problem?: ProblemId): Subject {
  const isSameFile = last?.place?.source.file.uri === place.source.file.uri;
  const kept = isSameFile ? TILES_PROBLEMS.find(({ id }) => id === last.problem)?.id : undefined;
  return aimed({ place, problem: problem ?? kept });
}

export function counterexampleOf({ failure, problem, verdict }: Report): Subject | undefined {
  const task = failure && parseTask(failure.input, problem);
  const title = verdict === 'time-limit' ? t('the slow test') : t('the counterexample');
  return task && { title, problem, goal: goalOf(task) };
}
