// Stretches of lines.

import { times } from '../../core/arrays';
import type { Place } from '../../shared/where';
import type { Node } from '../source/node';
import type { Source } from '../source/source';

export type Lines = Pick<Place, 'from' | 'to'>;

export function linesOfNode(source: Source, { from, text }: Node): Lines {
  return { from: source.lineOf(from), to: source.lineOf(from + text.trimEnd().length - 1) };
}

export function linesIn({ from, to }: Lines): number[] {
  return times(to - from + 1, (index) => from + index);
}
