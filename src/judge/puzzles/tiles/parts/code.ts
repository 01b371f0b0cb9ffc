// A program's statements as places: their lines, and the blocks around them.

import type { Place } from '../../../../shared/where';
import { type Node, around, is } from '../../../source/node';
import type { Source } from '../../../source/source';

/** A place of more lines than this is more than a student takes in at a glance. */
export const MOST_LINES = 9;

export type Lines = Pick<Place, 'from' | 'to'>;

/** From the first line of any of them to the last that is more than a closing brace. */
export function linesOfNodes(source: Source, ...nodes: readonly Node[]): Lines {
  return {
    from: Math.min(...nodes.map(({ from }) => source.lineOf(from))),
    to: Math.max(
      ...nodes.map(({ from, text }) => source.lineOf(from + text.replace(/[\s}]+$/, '').length - 1)),
    ),
  };
}

export function firstLineOf(source: Source, { from }: Node): Lines {
  return { from: source.lineOf(from), to: source.lineOf(from) };
}

export function isShort({ from, to }: Lines): boolean {
  return to - from < MOST_LINES;
}

export function listed({ from, to }: Lines): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

/** The nodes around one, as far as its function or the first that `isOutside`. */
export function blocksAround(node: Node, isOutside: (outer: Node) => boolean): Node[] {
  const outer = around(node);
  const end = outer.findIndex((each) => !each.parent || each.rule === 'ClassBody' || isOutside(each));
  return outer
    .slice(0, end)
    .filter(
      (each) =>
        is(each, 'if', 'for', 'each', 'while', 'do', 'action', 'declaration') ||
        (is(each, 'block') && is(each.parent, 'if')),
    );
}

/** A statement with the conditions and loops that govern it, as many as make a short place. */
export function governed(source: Source, node: Node, isOutside: (outer: Node) => boolean): Lines {
  const short = [node, ...blocksAround(node, isOutside)]
    .map((each) => linesOfNodes(source, each))
    .filter(isShort);
  return short.at(-1) ?? firstLineOf(source, node);
}
