// The lines of a text as they are typed, around a place in it.

import type { Span } from './findings';

export interface TextLine extends Span {
  readonly text: string;
}

/** No row or heading is longer, and looking no further keeps many cases on one line cheap. */
const REACH = 400;

export function linesWithin(text: string, start: number, end: number): TextLine[] {
  return [...text.slice(start, end).matchAll(/([^\r\n]*)(?:\r*\n|\r|$)/g)]
    .filter(({ index }) => index < end - start || index === 0 || /[\r\n]/.test(text[end - 1]))
    .map(({ 1: line, index }) => ({ text: line, start: start + index, end: start + index + line.length }));
}

/** What stands before `offset` on its line, then the lines above, nearest first and no further than `limit`. */
export function linesBefore(text: string, offset: number, limit = 0): TextLine[] {
  return linesWithin(text, Math.max(limit, offset - REACH), offset).reverse();
}

/** What stands after `offset` on its line, then the lines below. */
export function linesAfter(text: string, offset: number): TextLine[] {
  return linesWithin(text, offset, Math.min(text.length, offset + REACH));
}
