// The places where a statement can be missing, and how it is written on a line beside one.

import type { Change, Editable } from '../editable';
import { is, itemsOf, LOOPS, SIMPLE, STATEMENTS, type Node } from '../../source/node';

export interface Gap {
  readonly block: Node;
  readonly before?: Node;
  readonly after?: Node;
  /** What is visible here is visible in the gap. */
  readonly place: Node;
}

/** Without its `;`. */
export type Candidate = readonly [statement: string, cost: number];

export const bare = (text: string): string => text.replace(/;$/, '');

export function gapsOf(program: Editable): Gap[] {
  const lone = program.all('action').filter(({ parent }) => is(parent, 'if', ...LOOPS));
  const inBlocks = program.all('block').flatMap((block) => {
    const items = itemsOf(block).filter((item) => is(item, ...STATEMENTS, 'declaration', 'block'));
    if (!items.length || (is(block.parent, 'switch') && block.rule !== 'SwitchBody')) return [];
    return [undefined, ...items].map((before, at): Gap => {
      const after = items.at(at);
      const edge = after?.from ?? before?.to ?? block.to;
      return { block, before, after, place: { ...(after ?? before ?? block), from: edge, to: edge } };
    });
  });
  return [...inBlocks, ...lone.map((before) => ({ block: before, before, place: before }))].filter(
    ({ before }) => !is(before, 'return', 'jump'),
  );
}

export function put(
  { block, before, after }: Gap,
  [statement, cost]: Candidate,
  program: Editable,
): Change | undefined {
  const { hasBraces } = program.syntax;
  const at = (offset: number, text: string, subject?: Node): Change => ({
    from: offset,
    to: offset,
    text,
    cost,
    subject,
  });
  if (block === before)
    return { ...at(before.from, `{ ${bare(before.text)}; ${statement}; }`, before), to: before.to };
  const end = hasBraces ? ';' : '';
  const canJoin = hasBraces || !/^(?:if|for) /.test(statement);
  const isClosed = (node: Node): boolean =>
    node.text.endsWith(';') || (node.text.endsWith('}') && !is(node, 'action'));
  const behind = (node: Node): Change => at(node.to, `${isClosed(node) ? '' : ';'} ${statement}${end}`, node);
  if (canJoin && before && is(before, 'action')) return behind(before);
  if (canJoin && after && is(after, ...(hasBraces ? STATEMENTS : SIMPLE)))
    return at(after.from, `${statement}; `, after);
  if (hasBraces) return before && is(before, ...STATEMENTS) ? behind(before) : undefined;
  // Nothing can share a line with Python's `for` or `if`, but a blank line will do.
  const indent = before && program.indentOf(before);
  const next = before && program.text.indexOf('\n', before.to) + 1;
  if (indent === undefined || !next) return undefined;
  const line = program.lineAt(next);
  return program.text.slice(line.from, line.to).trim()
    ? undefined
    : { ...line, text: indent + statement, cost };
}
