// The case that the panel is about, and what the panel is told of it.

import type * as vscode from 'vscode';
import { type Finding, isCase } from '../core/input/findings';
import { HARD } from '../core/problems/best-tile';
import type { ProblemId } from '../core/problems/problem';
import { problemById } from '../core/problems/registry';
import type { Puzzle } from '../core/puzzle';
import { type Task, taskFor, writeTask } from '../core/task';
import { t } from '../core/translate';
import type { Origin } from '../shared/protocol';
import type { SavedCase } from '../shared/stored/panel';
import type { Source } from './documents/files';

export interface Place {
  readonly source: Source;
  readonly finding: Finding;
}

export interface Subject {
  readonly name: string;
  /** Missing for an input that is in no file. */
  readonly place?: Place;
  /** What the user or the file's name chose; a choice outlives edits and moves between cases. */
  readonly problem?: ProblemId;
  readonly limit?: number;
}

export function rangeOfPlace({ source, finding }: Place): vscode.Range {
  return source.rangeOf(finding.span);
}

export function originOf({ name, place, problem }: Subject): Origin {
  const loose = {
    name,
    caseIndex: 0,
    caseCount: 1,
    isProblemKnown: problem !== undefined,
    warnings: [],
    turnLines: [],
  };
  if (!place) return loose;
  const { source, finding } = place;
  const { findings } = source.reading;
  const located = { ...loose, caseIndex: findings.indexOf(finding), caseCount: findings.length };
  if (!isCase(finding)) return located;

  const warnings = finding.warnings.map((warning) => source.describe(warning));
  const damage = findings.find((other) => other.error)?.error;
  if (damage) warnings.push(t('Another case is damaged. {0}', source.describe(damage)));
  const turnLines = finding.turnSpans.map((span) => source.rangeOf(span).start.line + 1);
  return { ...located, stated: finding.stated?.value, warnings, turnLines };
}

export function savedCaseOf({ name, place }: Subject, task: Task): SavedCase {
  return {
    uri: place?.source.uri.toString(),
    name,
    line: place ? rangeOfPlace(place).start.line : 0,
    input: writeTask(task),
    problem: task.problem,
    limit: task.kind === 'tiles' ? task.limit : undefined,
  };
}

export function inputOf(puzzle: Puzzle, problem: ProblemId | undefined): string | undefined {
  const task = problem === undefined ? undefined : problemById(problem).taskFor(puzzle);
  return task && writeTask(task);
}

export function taskOf({ place, problem, limit }: Subject, puzzle: Puzzle): Task {
  const found = place && isCase(place.finding) ? place.finding : undefined;
  const fits = problem !== undefined && problemById(problem).taskFor(puzzle);
  return taskFor(
    puzzle,
    found && (!fits || puzzle.kind === 'gears') ? found.problems[0] : (problem ?? HARD.id),
    limit,
  );
}
