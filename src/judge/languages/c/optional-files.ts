// A program that reads a file only if it is there, and standard input otherwise, can be submitted
// as it is:
//
//   FILE *in = fopen("input.txt", "r");      if (fopen("input.txt", "r"))
//   if (!in) in = stdin;                       freopen("input.txt", "r", stdin);
//
// It gets the file like any other, so all that this decides is whether it gets a note.

import { times } from '../../../core/arrays';
import type { Outline } from './outline';

const ASKS = /\b(?:fopen|ifstream|_?access|exists|stat)\s*\(/;
const TESTS_HANDLE = /^[(!\s]*(\w+)(?:\.(?:is_open|good|fail)\(\))?\s*(?:[!=]=\s*(?:NULL|nullptr|0))?[)\s]*$/;
const USES_STANDARD_INPUT = /\b(?:stdin|cin|scanf)\b/;
const GIVES_UP = /\b(?:return\s+-?\d|return\s*;|exit|abort|throw)/;

/** The lines, from 1, on which a file that the program can do without is opened. */
export function optionalLines({ code, branches }: Outline): number[] {
  const lineAt = (offset: number): number => code.slice(0, offset).split('\n').length;
  const linesOpening = (handle: string): number[] => {
    const opening = `\\b${handle}\\s*(?:=\\s*(?:std::)?fopen\\b|\\.open\\b)|fstream\\s+${handle}\\s*[({]`;
    return [...code.matchAll(new RegExp(opening, 'g'))].map(({ index }) => lineAt(index));
  };
  return branches.flatMap(({ from, to, condition }) => {
    const statement = code.slice(from, to);
    if (!USES_STANDARD_INPUT.test(statement) || GIVES_UP.test(statement)) return [];
    const handle = TESTS_HANDLE.exec(condition)?.[1];
    const openings = handle === undefined ? [] : linesOpening(handle);
    if (openings.length === 0 && !ASKS.test(condition)) return [];
    const first = lineAt(from);
    return [...openings, ...times(lineAt(to) - first + 1, (line) => first + line)];
  });
}
