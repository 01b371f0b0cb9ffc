// How the move of a one-move case is written.

import type { PushProblem } from '../problems/one-move';
import { PUSH_PROBLEMS } from '../problems/registry';
import { DIRECTIONS, type Direction } from '../tiles/board';
import { type Token, isNumber, tokenOf } from './cells';
import type { Line } from './lines';

/** One word amid the marks of a comment, a string or a table, with a label before it or a remark after. */
const LONE_WORD =
  /^([ >*#/|,;"'`]*(?:(?:방향|dir(?:ection)?) ?[:=] *)?)(\p{L}{1,9})(?:[ ,;|+)\]"'`*]|\\[rn])*(?:$|\/[/*]?|#|<-|←|-->|<\/|<br|\()/iu;
const FIRST_WORD = /^([ ,;|"'`*]+)(\p{L}{1,9})(?![\p{L}\d])/u;

export function directionIn({ spelling }: PushProblem, word: string): Direction | undefined {
  return DIRECTIONS.find((direction) => spelling[direction].toLowerCase() === word.toLowerCase());
}

/** By any problem's spelling. */
export function directionOf(word: string): Direction | undefined {
  return PUSH_PROBLEMS.map((problem) => directionIn(problem, word)).find(Boolean);
}

/** Whether one slip of the fingers could have made the word from a direction: `lfet`, `rigt`. */
export function isMisspelt(word: string): boolean {
  const typed = word.toLowerCase();
  const shorter = (text: string): string[] => [
    text,
    ...text.split('').map((_, at) => text.slice(0, at) + text.slice(at + 1)),
  ];
  return ['left', 'right', 'down', 'up'].some((meant) =>
    shorter(meant).some((part) => part.length > 1 && shorter(typed).includes(part)),
  );
}

function wordIn(pattern: RegExp, { note, noteStart }: Line): Token | undefined {
  const match = pattern.exec(note.slice(0, 200));
  return match ? tokenOf(match[2], noteStart + match[1].length) : undefined;
}

/** The line's prose or remark, if that is just one word. */
export function loneWordOf(line: Line): Token | undefined {
  return wordIn(LONE_WORD, line);
}

/** The word after N in `4 left`. A letter there has been read as a cell. */
export function wordAfterSize(line: Line): Token | undefined {
  const [, second] = line.cells;
  if (line.cells.length === 2) return isNumber(second) ? undefined : second;
  return line.cells.length === 1 ? wordIn(FIRST_WORD, line) : undefined;
}

/** `4 left`, with no more words than a comment: `4 right answers` is none. */
export function isMoveHeader(line: Line | undefined): boolean {
  const word = line && wordAfterSize(line);
  if (!word || !directionOf(word.text) || !isNumber(line.cells[0])) return false;
  return line.cells.length === 2 || loneWordOf(line) !== undefined;
}
