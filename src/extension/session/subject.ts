// The case that the panel is about.

import { type Case, isCase } from '../../core/input/findings';
import type { ProblemId } from '../../core/problems/problem';
import { problemById } from '../../core/problems/registry';
import type { Puzzle } from '../../core/puzzle';
import { type Task, limitOf, taskFor, writeTask } from '../../core/task';
import { t } from '../../core/translate';
import { taskKey } from '../../shared/bookmark';
import { failedCaseOf } from '../../shared/card';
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
  /** A counterexample of several cases, and the one on show. `key` names it and its failing case. */
  readonly batch?: { readonly tasks: readonly Task[]; readonly index: number; readonly key: string };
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

/** What a solution of the problem is given. A case of a counterexample may fail only after the ones before it. */
export function casesToRun(subject: Subject | undefined, id: ProblemId): readonly Puzzle[] | undefined {
  const problem = problemById(id);
  const puzzle = subject?.goal && problem.taskFor(subject.goal.task);
  return puzzle && ((problem.batch && subject.batch?.tasks) ?? [puzzle]);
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

/** Another case of the same file keeps a choice, unless its name or its layout rules that problem out. */
export function subjectAt(place: Place, last: Subject | undefined, problem?: ProblemId): Subject {
  if (problem !== undefined) return aimed({ place, problem });
  const plain = aimed({ place });
  const chosen = last?.place?.source.file.uri === place.source.file.uri ? last.problem : undefined;
  if (chosen === undefined) return plain;
  const found = caseOf(plain);
  const isForeign = found?.kind === problemById(chosen).kind && !found.problems.includes(chosen);
  return isForeign ? plain : aimed({ place, problem: chosen });
}

/** Nothing if the subject has no such case. */
export function subjectOfCase(subject: Subject, index: number): Subject | undefined {
  const { place, batch } = subject;
  if (place)
    return place.source.reading.findings.at(index) && subjectAt({ source: place.source, index }, subject);
  const task = batch?.tasks.at(index);
  return batch && task && aimed({ ...subject, batch: { ...batch, index }, goal: goalOf(task) });
}

/** An input that is in no file. `choose` is given its number of cases, and picks the one to show. */
export function subjectOfInput(
  title: string,
  input: string,
  problem: ProblemId,
  choose: (count: number) => number = () => 0,
): Subject | undefined {
  const tasks = problemById(problem)
    .parse(input)
    ?.map((puzzle) => taskFor(puzzle, problem));
  if (!tasks) return undefined;
  const index = choose(tasks.length);
  const batch = tasks.length > 1 ? { tasks, index, key: `${index} ${input}` } : undefined;
  return { title, problem, batch, goal: goalOf(tasks[index]) };
}

/** It is aimed at the case that fails. */
export function counterexampleOf({ failure, problem, verdict }: Report): Subject | undefined {
  const title = verdict === 'time-limit' ? t('the slow test') : t('the counterexample');
  return failure && subjectOfInput(title, failure.input, problem, (count) => failedCaseOf(failure, count));
}
