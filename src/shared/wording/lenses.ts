// What the lens above a case says. `$(check)` is VS Code's way to write an icon.

import { sameAnswer, writeAnswer } from '../../core/answer';
import type { Case } from '../../core/input/findings';
import { problemById } from '../../core/problems/registry';
import { type ProblemAnswer, problemAnswered } from '../../core/stated-answer';
import { largestTile } from '../../core/tiles/board';
import { t } from '../../core/translate';
import { ARROWS, directionName } from './names';

function describeAnswers({ puzzle }: Case, answers: readonly ProblemAnswer[]): string {
  const [{ answer: first }] = answers;
  if (puzzle.kind === 'push' && typeof first !== 'number') {
    const { direction } = puzzle;
    return `${ARROWS[direction]} ${directionName(direction)} · ${t('largest tile {0}', largestTile(first))}`;
  }
  return answers.every(({ answer }) => sameAnswer(answer, first))
    ? t('answer {0}', writeAnswer(first))
    : answers
        .map(({ problem, answer }) => `${problemById(problem).title()}: ${writeAnswer(answer)}`)
        .join(', ');
}

function describeStated({ stated }: Case, answers: readonly ProblemAnswer[]): string | undefined {
  if (!stated) return undefined;
  const { value } = stated;
  const isNumber = typeof value === 'number';
  return problemAnswered(value, answers) !== undefined
    ? `$(check) ${isNumber ? t('stated {0} agrees', value) : t('stated board agrees')}`
    : `$(error) ${isNumber ? t('stated {0} is wrong', value) : t('stated board is wrong')}`;
}

/** `answers` are those to the case's problems. */
export function describeLens(found: Case, answers: readonly ProblemAnswer[]): string {
  const place = found.inBatch && `#${found.inBatch.index + 1}`;
  return [place, describeAnswers(found, answers), describeStated(found, answers)].filter(Boolean).join(' · ');
}
