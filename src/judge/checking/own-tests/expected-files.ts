// Holds the user's expected outputs to the exact answers. A program is never judged by such a file.

import type { Answer } from '../../../core/answer';
import { type Problem, outputOf } from '../../../core/problems/problem';
import { PROBLEMS } from '../../../core/problems/registry';
import type { Puzzle } from '../../../core/puzzle';
import { answersTo } from '../../../core/solve';
import type { WrongExpected } from '../../../shared/report';
import { type NamedText, filledLinesOf } from './files';
import type { OwnTest } from './own-tests';

const LONGEST_QUOTE = 80;

type Input = Pick<OwnTest, 'cases'> & { readonly line?: number };
type Stated = ReturnType<typeof filledLinesOf>;

/** The lines of the exact output, each with the input that it answers. */
function rightLines(problem: Problem, inputs: readonly Input[]): { words: string; input: Input }[] {
  const answerTo = (puzzle: Puzzle): Answer => answersTo(puzzle, [problem.id])[0].answer;
  return inputs.flatMap((input) =>
    filledLinesOf(outputOf(problem, input.cases.map(answerTo))).map(({ words }) => ({ words, input })),
  );
}

function joined(lines: readonly { words: string }[]): string {
  return lines.map(({ words }) => words).join(' ');
}

/** Answers may share a line. If there are as many words as there should be, they are broken as the right ones are. */
function brokenLike(stated: Stated, right: readonly { words: string }[]): Stated {
  const all = stated.flatMap(({ words, line }) => words.split(' ').map((word) => ({ words: word, line })));
  if (stated.length === right.length || all.length !== joined(right).split(' ').length) return stated;
  let end = 0;
  return right.map(({ words }) => {
    const part = all.slice(end, (end += words.split(' ').length));
    return { words: joined(part), line: part[0].line };
  });
}

/**
 * One for each of a file's inputs whose answer is stated wrongly, and none for an empty text. The right output
 * of a problem in `neighbours` has none either: it is a test of the solution next to this one.
 */
export function faultsOfFile(
  expected: NamedText,
  problem: Problem,
  inputs: readonly Input[],
  neighbours: readonly Problem['id'][] = [],
): WrongExpected[] {
  const written = filledLinesOf(expected.text);
  const right = rightLines(problem, inputs);
  if (written.length === 0 || joined(written) === joined(right)) return [];
  const rightFor = PROBLEMS.filter(
    (other) =>
      other !== problem &&
      inputs.every(({ cases }) => cases.every((puzzle) => other.taskFor(puzzle))) &&
      joined(rightLines(other, inputs)) === joined(written),
  ).map(({ id }) => id);
  if (rightFor.some((id) => neighbours.includes(id))) return [];

  const stated = brokenLike(written, right);
  const faults = new Map<Input, WrongExpected>();
  for (let at = 0; at < Math.max(stated.length, right.length); at++) {
    const { input } = right[Math.min(at, right.length - 1)];
    if (stated.at(at)?.words === right.at(at)?.words || faults.has(input)) continue;
    faults.set(input, {
      code: 'wrong-expected',
      file: expected.name,
      fileLine: stated.at(at)?.line ?? stated[stated.length - 1].line + 1,
      inputLine: input.line,
      stated: stated.at(at)?.words.slice(0, LONGEST_QUOTE) ?? '',
      right: right.at(at)?.words ?? '',
      rightFor: rightFor.at(0),
    });
    // With a line too many or too few, it is not known which input a later line is meant for.
    if (stated.length !== right.length) break;
  }
  return [...faults.values()];
}

/** One for each test whose expected output is wrong. */
export function faultsOfExpected(tests: readonly OwnTest[], problem: Problem): WrongExpected[] {
  return [...new Set(tests.map(({ file }) => file))].flatMap((file) => {
    const inputs = tests.filter((test) => test.file === file);
    return file?.expected ? faultsOfFile(file.expected, problem, inputs, file.neighbours) : [];
  });
}

export function isFaultOf({ file, line }: OwnTest, fault: WrongExpected): boolean {
  return fault.file === file?.expected?.name && fault.inputLine === line;
}
