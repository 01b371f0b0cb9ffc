// The parts of a list that a reduction tries to take away.

import { times } from '../../core/arrays';

export type Span = readonly [start: number, length: number];

export const MOST_SPANS = 16;

/** Halves, quarters and so on of `count` items, none of a single item. */
export function spans(count: number): Span[] {
  const result: Span[] = [];
  for (
    let length = Math.ceil(count / 2);
    length > 1 && count / length <= MOST_SPANS;
    length = Math.ceil(length / 2)
  ) {
    for (let start = 0; start < count; start += length) result.push([start, length]);
  }
  return result;
}

export function singles(count: number): Span[] {
  return times(count, (index) => [index, 1]);
}
