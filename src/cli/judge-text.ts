// A report for people to read. The fix comes last, so that it need not be read by accident.

import { isDeepStrictEqual } from 'node:util';
import { problemById } from '../core/problems/registry';
import { solve } from '../core/solve';
import { parseTask } from '../core/task';
import { t } from '../core/translate';
import { rightAnswer } from '../judge/checking/cases';
import type { Report } from '../shared/report';
import type { Repair, Where } from '../shared/where';
import { describeDifference } from '../shared/wording/boards';
import { describeEnding } from '../shared/wording/endings';
import { explainMistake } from '../shared/wording/mistakes';
import { directionName } from '../shared/wording/names';
import { describeAdvice, furtherAdvice, summarise, verdictName } from '../shared/wording/verdicts';
import { describeSuspect, describeWhere, detailsOf } from '../shared/wording/where';
import { drawBoards, drawEvidence } from './judge-drawings';
import { printable } from './output';

function section(title: string, text: string | undefined): string[] {
  return text?.trim() ? ['', `${title}:`, text.trimEnd()] : [];
}

function writeWhere(where: Where): string {
  const { evidence } = where;
  const shown = evidence ? [...detailsOf(evidence), '', ...drawEvidence(evidence)] : [];
  return [describeWhere(where), ...shown].join('\n');
}

function writeBoards({ problem: id, failure, where }: Report): string | undefined {
  if (!failure?.ownBoard) return undefined;
  const problem = problemById(id);
  const puzzle = problem.parse(failure.input)?.at(failure.wrongCase ?? 0);
  const right = puzzle && rightAnswer(problem, puzzle);
  if (typeof right !== 'object') return undefined;
  const own = failure.ownBoard;
  const move = where?.evidence?.kind === 'wrong-move' && where.evidence;
  const isDrawnBelow = move && isDeepStrictEqual([move.own, move.right], [own, right]);
  return [describeDifference(own, right), '', ...(isDrawnBelow ? [] : drawBoards(own, right))].join('\n');
}

function winningMoves({ problem, verdict, failure }: Report): string | undefined {
  const task = failure && verdict === 'wrong-answer' ? parseTask(failure.input, problem) : undefined;
  const solved = task && solve(task);
  if (solved?.kind !== 'tiles') return undefined;
  const moves = solved.result.moves.map((direction, step) => `${step + 1}. ${directionName(direction)}`);
  return moves.join('  ') || t('None: no move makes a larger tile than the input has.');
}

function writeDiff({ was, text }: Repair): string {
  return [`- ${was}`, ...text.split('\n').map((line) => `+ ${line}`)].join('\n');
}

/** `file` is as the user typed it, so that a terminal can make `FILE:LINE` a link. */
export function toText(report: Report, file: string): string {
  const { failure, diagnosis, compiler, where, repair } = report;
  const suspects = where?.suspects.map((suspect) => `${file}:${suspect.line}: ${describeSuspect(suspect)}`);
  const lines = [
    t('{0} (problem {1}, {2})', verdictName(report.verdict), report.problem, report.tool),
    summarise(report),
    ...(failure?.ending ? [describeEnding(failure)] : []),
    ...furtherAdvice(report).map(describeAdvice),
    ...section(t('Input'), failure?.input),
    ...section(t('Expected'), failure?.expected.toString()),
    ...section(t('Actual'), failure && (failure.actual.trim() || `(${t('nothing')})`)),
    ...section(t('Difference'), writeBoards(report)),
    ...section(t('Standard error'), failure?.stderr),
    ...section(t('Compiler'), compiler?.text),
    ...section(
      t('Likely mistake'),
      diagnosis && `${explainMistake(diagnosis.mistake)} [${diagnosis.mistake}]`,
    ),
    ...section(t('Where it goes wrong'), where && writeWhere(where)),
    ...section(t('Winning moves'), winningMoves(report)),
    ...section(t('Suspect lines'), suspects?.join('\n')),
    ...(repair
      ? section(t('A fix that passes every test, at line {0}', repair.line), writeDiff(repair))
      : []),
  ];
  return printable(lines.join('\n'));
}
