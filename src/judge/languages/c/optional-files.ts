// A program that reads a file only if it is there, and standard input otherwise, can be submitted
// as it is:
//
//   FILE *in = fopen("input.txt", "r");      if (fopen("input.txt", "r"))
//   if (!in) in = stdin;                       freopen("input.txt", "r", stdin);
//
// It gets the file like any other, so all that this decides is whether it gets a note.

import { times } from '../../../core/arrays';
import { is, partOf } from '../../source/node';
import type { Outline } from './outline';

const NAMES_FILES = /fopen|fstream|\.open\b|\b(?:_?access|exists|stat)\s*\(/;
const ASKS = /\b(?:fopen|ifstream|_?access|exists|stat)\s*\(/;
const TESTS_HANDLE = /^[(!\s]*(\w+)(?:\.(?:is_open|good|fail)\(\))?\s*(?:[!=]=\s*(?:NULL|nullptr|0))?[)\s]*$/;
const USES_STANDARD_INPUT = /\b(?:stdin|cin|scanf)\b/;
const GIVES_UP = /\b(?:return\s+-?\d|return\s*;|exit|abort|throw)/;

/** The lines, from 1, on which a file that the program can do without is opened. */
export function optionalLines(outline: Outline): number[] {
  const { code } = outline;
  if (!NAMES_FILES.test(code)) return [];
  const linesOpening = (handle: string): number[] => {
    const opening = `\\b${handle}\\s*(?:=\\s*(?:std::)?fopen\\b|\\.open\\b)|fstream\\s+${handle}\\s*[({]`;
    return [...code.matchAll(new RegExp(opening, 'g'))].map(({ index }) => outline.lineOf(index));
  };
  const branches = outline.nodes.filter((node) => is(node, 'if', 'conditional'));
  return branches.flatMap((branch) => {
    const { from, to } = branch;
    const condition = (partOf(branch, 'Condition') ?? branch.parts[0]).text;
    const statement = code.slice(from, to);
    if (!USES_STANDARD_INPUT.test(statement) || GIVES_UP.test(statement)) return [];
    const handle = TESTS_HANDLE.exec(condition)?.[1];
    const openings = handle === undefined ? [] : linesOpening(handle);
    if (openings.length === 0 && !ASKS.test(condition)) return [];
    const first = outline.lineOf(from);
    return [...openings, ...times(outline.lineOf(to) - first + 1, (line) => first + line)];
  });
}
