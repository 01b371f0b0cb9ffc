// Lezer's grammars are made for colouring, and group some operators wrongly: C++'s `x = a ? b : c` as
// `(x = a) ? b : c`, and Python's `not a or b` as `not (a or b)`. So each run of operators is laid
// flat and grouped again.

import { is, type Kind, type Node } from './node';

export type Join = (kind: Kind, parts: readonly Node[]) => Node;

/** Loosest first. */
export type Levels = readonly (readonly string[])[];

const ASSIGNING = '= += -= *= /= %= <<= >>= >>>= &= |= ^= **= ||= &&= ??=';
const levels = (...rows: string[]): Levels => rows.map((row) => row.split(' '));

export const C_LEVELS = levels(
  `${ASSIGNING} ?`,
  '|| or ??',
  '&& and',
  '|',
  '^',
  '&',
  '== != === !==',
  '< <= > >= in instanceof',
  '<< >> >>>',
  '+ -',
  '* / %',
  '**',
);

export const PYTHON_LEVELS = levels(
  'if',
  'or',
  'and',
  'not',
  '< <= > >= == != in is',
  '|',
  '^',
  '&',
  '<< >>',
  '+ -',
  '* / // % @',
  '**',
);

function flatten(node: Node, run: Node[] = []): Node[] {
  if (!is(node, 'binary', 'unary', 'conditional', 'assignment')) run.push(node);
  else
    for (const [at, part] of node.parts.entries())
      // The middle of a conditional is fenced in by its two tokens.
      if (is(node, 'conditional') && at === 2) run.push(part);
      else flatten(part, run);
  return run;
}

export function regroup(node: Node, table: Levels, join: Join): Node {
  const run = flatten(node);
  if (run.length === 1) return node;
  let at = 0;
  let isSound = true;
  const levelOf = ({ text }: Node): number => table.findIndex((row) => row.includes(text));
  const take = (): Node => {
    isSound &&= at < run.length;
    return run[at++] ?? { ...node, kind: 'error' };
  };

  function operand(): Node {
    const first = take();
    if (!is(first, 'token')) return first;
    return join('unary', [
      first,
      climb(first.text === 'not' && levelOf(first) >= 0 ? levelOf(first) : table.length - 1),
    ]);
  }

  function climb(lowest: number): Node {
    let left = operand();
    while (at < run.length) {
      const isPair = ['not in', 'is not'].includes(`${run[at].text} ${run[at + 1]?.text}`);
      const level = levelOf(isPair && run[at].text === 'not' ? run[at + 1] : run[at]);
      if (level < lowest) break;
      const operator = isPair ? join('token', [take(), take()]) : take();
      if (level > 0) left = join('binary', [left, operator, climb(level + 1)]);
      else if (operator.text.endsWith('=')) left = join('assignment', [left, operator, climb(0)]);
      else left = join('conditional', [left, operator, take(), take(), climb(0)]);
    }
    return left;
  }

  const grouped = climb(0);
  return isSound && at === run.length ? grouped : join('error', node.parts);
}
