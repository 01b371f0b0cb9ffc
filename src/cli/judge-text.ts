// A report for people to read. The fix comes last, so that it need not be read by accident.

import { problemById } from '../core/problems/registry';
import { solve } from '../core/solve';
import { parseTask } from '../core/task';
import { rightAnswer } from '../judge/cases';
import type { Report } from '../shared/report';
import type { Repair, Where } from '../shared/where';
import { describeDifference } from '../shared/wording/boards';
import { describeEnding } from '../shared/wording/endings';
import { explainMistake } from '../shared/wording/mistakes';
import { directionName } from '../shared/wording/names';
import { describeAdvice, furtherAdvice, summarise, verdictName } from '../shared/wording/verdicts';
import { describeSuspect, describeWhere, detailsOf } from '../shared/wording/where';
import { drawBoards, drawEvidence } from './judge-drawings';

function section(title: string, text: string | undefined): string[] {
  return text?.trim() ? ['', `${title}:`, text.trimEnd()] : [];
}

function writeWhere(where: Where): string {
  const { evidence } = where;
  const shown = evidence ? [...detailsOf(evidence), '', ...drawEvidence(evidence)] : [];
  return [describeWhere(where), ...shown].join('\n');
}

function writeBoards({ problem: id, failure }: Report): string | undefined {
  if (!failure?.ownBoard) return undefined;
  const problem = problemById(id);
  const puzzle = problem.parse(failure.input)?.at(failure.wrongCase ?? 0);
  const right = puzzle && rightAnswer(problem, puzzle);
  if (typeof right !== 'object') return undefined;
  return [describeDifference(failure.ownBoard, right), '', ...drawBoards(failure.ownBoard, right)].join('\n');
}

function winningMoves({ problem, verdict, failure }: Report): string | undefined {
  const task = failure && verdict === 'wrong-answer' ? parseTask(failure.input, problem) : undefined;
  const solved = task && solve(task);
  if (solved?.kind !== 'tiles') return undefined;
  const moves = solved.result.moves.map((direction, step) => `${step + 1}. ${directionName(direction)}`);
  return moves.join('  ') || 'None: no move makes a larger tile than the input has.';
}

function writeDiff({ was, text }: Repair): string {
  return [`- ${was}`, ...text.split('\n').map((line) => `+ ${line}`)].join('\n');
}

/** `file` is as the user typed it, so that a terminal can make `FILE:LINE` a link. */
export function toText(report: Report, file: string): string {
  const { failure, diagnosis, compiler, where, repair } = report;
  const suspects = where?.suspects.map((suspect) => `${file}:${suspect.line}: ${describeSuspect(suspect)}`);
  const lines = [
    `${verdictName(report.verdict)} (problem ${report.problem}, ${report.tool})`,
    summarise(report),
    ...(failure?.ending ? [describeEnding(failure)] : []),
    ...furtherAdvice(report).map(describeAdvice),
    ...section('Input', failure?.input),
    ...section('Expected', failure?.expected.toString()),
    ...section('Actual', failure && (failure.actual.trim() || '(nothing)')),
    ...section('Difference', writeBoards(report)),
    ...section('Standard error', failure?.stderr),
    ...section('Compiler', compiler?.text),
    ...section('Likely mistake', diagnosis && `${explainMistake(diagnosis.mistake)} [${diagnosis.mistake}]`),
    ...section('Where it goes wrong', where && writeWhere(where)),
    ...section('Winning moves', winningMoves(report)),
    ...section('Suspect lines', suspects?.join('\n')),
    ...(repair ? section(`A fix that passes every test, at line ${repair.line}`, writeDiff(repair)) : []),
  ];
  // What the program printed must not steer the terminal.
  return lines.join('\n').replace(/[^\P{Cc}\n\t]/gu, '');
}
