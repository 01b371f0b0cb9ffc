// Which lines do the most work. A run only counts steps, so a statement that copies or builds a whole
// row or board is weighed by what it goes over.

import type { Site } from '../../../instrument/plan';
import type { RunRecord } from '../../../instrument/record';
import { type Node, calleeOf, is, isCall, isCondition, within } from '../../../source/node';
import { groupedBy, sumOf } from '../parts/boards';

const OVER_A_ROW =
  /^(?:copy\w*|clone|slice|splice|split|join|sort|sorted|map|filter|concat|replace|reversed?|fill|from|Array|zip|list|tuple|str|toString|assign|erase)$/;
const OVER_A_BOARD = ['deepcopy', 'structuredClone', 'stringify', 'parse', 'deepToString'];
/** These look up the type of every cell. */
const STEPS_A_CELL = 10;
const MOST_LINES = 3;
/** Beside the dearest line, one with less than this share of its work is not worth naming. */
const LEAST_SHARE = 0.3;

/** What runs when a site is passed, short of other sites. */
function codeAt({ kind, node }: Site): Node | undefined {
  if (kind === 'test') return within(node).find(isCondition);
  const body = kind === 'entry' ? node.parts.at(-1) : node;
  return kind !== 'exit' && body && !within(body).some((part) => is(part, 'block')) ? body : undefined;
}

/** Work over a row, inside other such work, goes over the board. */
function stepsIn(node: Node, size: number): number {
  if (isCall(node, ...OVER_A_BOARD)) return STEPS_A_CELL * size ** 2;
  const isOverRow = is(node, 'slice') || OVER_A_ROW.test(calleeOf(node)?.text ?? '');
  const inner = (parts: readonly Node[]): number => sumOf(parts.map((part) => stepsIn(part, size)));
  if (node.rule.includes('Comprehension')) return size * (1 + inner(node.parts.slice(0, 2)));
  if (is(node, 'function')) return size * inner(node.parts);
  return (isOverRow ? size : 0) + inner(node.parts);
}

/** The dearest first. `size` is the side of the run's board. */
export function dearestLines({ sites, counts }: RunRecord, size: number): number[] {
  const work = sites.slice(1).map((site, index) => {
    const code = codeAt(site);
    return { line: site.line, steps: counts[index + 1] * (1 + (code ? stepsIn(code, size) : 0)) };
  });
  return [...groupedBy(work, ({ line }) => line)]
    .map(([line, all]) => ({ line, steps: sumOf(all.map(({ steps }) => steps)) }))
    .sort((a, b) => b.steps - a.steps)
    .filter(({ steps }, _, [dearest]) => steps > LEAST_SHARE * dearest.steps)
    .slice(0, MOST_LINES)
    .map(({ line }) => line);
}
