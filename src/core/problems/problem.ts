import type { Puzzle } from '../puzzle';
import type { Solved, Task } from '../task';

/** A number for a BOJ problem, and a word for any other. Either goes into JSON as it is. */
export type ProblemId = number | string;

/** All that is particular to one problem of one judge. Code asks this, and never tests an id. */
export interface Problem<Case extends Puzzle = Puzzle> {
  readonly id: ProblemId;
  readonly kind: Case['kind'];
  /** What people call it besides its id, in paths, titles and comments. */
  readonly aliases: readonly RegExp[];
  readonly seconds: number;
  readonly megabytes: number;

  title(): string;
  /** What sets it apart from the other problems of its puzzle. */
  summary(): string;

  /** Whether its judge could give this case. The product takes somewhat more. */
  allows(puzzle: Case): boolean;
  /** The puzzle as a case of this problem. Nothing if its format cannot hold it. */
  taskFor(puzzle: Puzzle): Task | undefined;

  /** The cases of a text that `write` could have written. Nothing for any other text. */
  parse(input: string): Case[] | undefined;
  /** One input. A format with no count of cases takes exactly one. */
  write(cases: readonly Case[]): string;
  /** What its judge expects for the cases of one input. */
  output(cases: readonly Solved[]): string;
}

export function writeLines(lines: readonly (string | number)[]): string {
  return `${lines.join('\n')}\n`;
}

export function oneAnswerALine(cases: readonly Solved[]): string {
  return writeLines(cases.map(({ result }) => result.answer));
}
