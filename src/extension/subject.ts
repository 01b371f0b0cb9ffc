// The case that the panel is about, and what the panel is told of it.

import type * as vscode from 'vscode';
import { type Finding, isCase } from '../core/input/findings';
import { writePuzzle } from '../core/input/write';
import { type ProblemId, isTilesProblem } from '../core/problems';
import type { Task } from '../core/task';
import type { Origin } from '../protocol';
import type { SavedCase } from '../saved-state';
import { t } from '../wording/translate';
import type { Source } from './source';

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
    isProblemKnown: isTilesProblem(problem),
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
    input: writePuzzle(task),
    problem: task.problem,
    limit: task.kind === 'tiles' ? task.limit : undefined,
  };
}
