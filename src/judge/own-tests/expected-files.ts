// Holds the user's expected outputs to the exact answers. A program is never judged by such a file.

import type { Answer } from '../../core/answer';
import { type Problem, outputOf } from '../../core/problems/problem';
import { PROBLEMS } from '../../core/problems/registry';
import type { Puzzle } from '../../core/puzzle';
import { answersTo } from '../../core/solve';
import type { WrongExpected } from '../../shared/report';
import type { NamedText } from './files';
import type { OwnTest } from './own-tests';

const LONGEST_QUOTE = 80;

/** The lines that hold anything, with single spaces, and their numbers from 1. */
function linesOf(text: string): { words: string; line: number }[] {
  return text
    .normalize('NFKC')
    .split(/\r\n?|\n/)
    .map((words, index) => ({ words: words.trim().replace(/\s+/g, ' '), line: index + 1 }))
    .filter(({ words }) => words !== '');
}

function rightLines(problem: Problem, inputs: readonly (readonly Puzzle[])[]): string[] {
  const answerTo = (puzzle: Puzzle): Answer => answersTo(puzzle, [problem.id])[0].answer;
  const output = inputs.map((cases) => outputOf(problem, cases.map(answerTo))).join('');
  return linesOf(output).map(({ words }) => words);
}

/** Nothing if the text is the output for these inputs, or is empty. */
export function faultOfExpected(
  expected: NamedText,
  problem: Problem,
  inputs: readonly (readonly Puzzle[])[],
): WrongExpected | undefined {
  const stated = linesOf(expected.text);
  const agreesWith = (lines: readonly string[]): boolean =>
    stated.map(({ words }) => words).join(' ') === lines.join(' ');
  const right = rightLines(problem, inputs);
  if (stated.length === 0 || agreesWith(right)) return undefined;

  const others = PROBLEMS.filter(
    (other) => other !== problem && inputs.flat().every((puzzle) => other.taskFor(puzzle)),
  );
  const differing = right.findIndex((words, index) => words !== stated.at(index)?.words);
  const at = differing === -1 ? right.length : differing;
  return {
    code: 'wrong-expected',
    file: expected.name,
    fileLine: stated.at(at)?.line ?? stated[stated.length - 1].line + 1,
    stated: stated.at(at)?.words.slice(0, LONGEST_QUOTE) ?? '',
    right: right.at(at) ?? '',
    rightFor: others.find((other) => agreesWith(rightLines(other, inputs)))?.id,
  };
}

/** One fault for each expected output that has any. */
export function faultsOfExpected(tests: readonly OwnTest[], problem: Problem): WrongExpected[] {
  return [...new Set(tests.map(({ file }) => file))].flatMap((file) => {
    const inputs = tests.filter((test) => test.file === file).map(({ cases }) => cases);
    return (file?.expected && faultOfExpected(file.expected, problem, inputs)) ?? [];
  });
}
