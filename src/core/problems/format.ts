// A strict input format, from how one case is written. `parse` takes only what `write` gives.

import type { Puzzle } from '../puzzle';
import { type Batch, type Problem, writeLines } from './problem';

export interface CaseFormat<Case extends Puzzle> {
  writeCase(puzzle: Case): (string | number)[];
  /** `take` gives the next lines, split into words. Nothing if they make no case that the product takes. */
  readCase(take: (count: number) => string[][]): Case | undefined;
}

export function formatOf<Case extends Puzzle>(
  format: CaseFormat<Case>,
  batch?: Batch,
): Pick<Problem<Case>, 'parse' | 'write'> {
  const write = (cases: readonly Case[]): string =>
    writeLines([...(batch ? [cases.length] : []), ...cases.flatMap((puzzle) => format.writeCase(puzzle))]);

  function parse(input: string): Case[] | undefined {
    const lines = input.trimEnd().split('\n');
    let at = batch ? 1 : 0;
    const take = (count: number): string[][] =>
      count > 0 ? lines.slice(at, (at += count)).map((line) => line.split(' ')) : [];
    const cases: Case[] = [];
    do {
      const puzzle = format.readCase(take);
      if (!puzzle) return undefined;
      cases.push(puzzle);
    } while (batch && at < lines.length);
    return write(cases) === input ? cases : undefined;
  }

  return { parse, write };
}
