// The places between statements, and how a statement is put in one or taken out.

import { replace, type Change, type Editable } from '../editable';
import { is, itemsOf, LOOPS, sibling, STATEMENTS, type Node } from '../../source/node';
import type { Source } from '../../source/source';
import { type Patch, type Range, insertion } from '../../source/text';

export interface Gap {
  readonly block: Node;
  readonly before?: Node;
  readonly after?: Node;
  /** What is visible here is visible in the gap. */
  readonly place: Node;
}

export const bare = (text: string): string => text.replace(/;$/, '');

export function statementsOf(block: Node): Node[] {
  return itemsOf(block).filter((item) => is(item, ...STATEMENTS, 'declaration', 'block'));
}

function gapBetween(block: Node, before: Node | undefined, after: Node | undefined): Gap {
  const edge = after?.from ?? before?.to ?? block.to;
  return { block, before, after, place: { ...(after ?? before ?? block), from: edge, to: edge } };
}

export function gapBefore(statement: Node): Gap {
  return gapBetween(statement.parent ?? statement, undefined, statement);
}

/** After a body without braces, it is inside the braces that it then gets. */
export function gapAfter(statement: Node): Gap {
  const { parent } = statement;
  return parent && is(parent, 'block')
    ? gapBetween(parent, statement, undefined)
    : { block: statement, before: statement, place: statement };
}

export function gapsOf(program: Editable): Gap[] {
  const lone = program.all('action').filter(({ parent }) => is(parent, 'if', ...LOOPS));
  const inBlocks = program.all('block').flatMap((block) => {
    const items = statementsOf(block);
    if (!items.length || (is(block.parent, 'switch') && block.rule !== 'SwitchBody')) return [];
    return [undefined, ...items].map((before, at) => gapBetween(block, before, items.at(at)));
  });
  return [...inBlocks, ...lone.map(gapAfter)].filter(({ before }) => !is(before, 'return', 'jump'));
}

function indentAt({ from }: Range, source: Source): string {
  return /^[ \t]*/.exec(source.text.slice(source.lineAt(from).from, from))?.[0] ?? '';
}

/** The text that stands at `range`, as it would be at the left margin. */
export function unindented(
  range: Range,
  source: Source,
  text = source.text.slice(range.from, range.to),
): string {
  return text.replaceAll('\r', '').replaceAll(`\n${indentAt(range, source)}`, '\n');
}

export function indented(text: string, indent: string): string {
  return text.replaceAll('\n', `\n${indent}`);
}

/** The end of the line, if nothing but a comment follows the range on it. */
function lineEndAfter({ to }: Range, source: Source): number | undefined {
  const end = source.lineAt(to).to;
  return /^[\s;]*(?:$|\/\/|#)/.test(source.text.slice(to, end)) ? end : undefined;
}

function onItsOwnLine({ before, after }: Gap, text: string, source: Source): Patch | undefined {
  const [above, below] = [before, after].map((node) => node && source.indentOf(node));
  const end = before && lineEndAfter(before, source);
  if (above !== undefined && end !== undefined) return insertion(end, indented(`\n${text}`, above));
  if (!after || below === undefined) return undefined;
  return insertion(after.from - below.length, `${below}${indented(text, below)}\n`);
}

function inBraces(body: Node, text: string, cost: number, source: Source): Change {
  const change = replace(body, `{ ${bare(body.text)}; ${text} }`, cost);
  const [indent, header] = [source.indentOf(body), sibling(body, -1)];
  if (indent === undefined || !header || source.text.slice(header.to, body.from).trim()) return change;
  const inside = indented(` {\n${unindented(body, source)}\n${text}`, indent);
  return {
    ...change,
    written: [{ from: header.to, to: body.to, text: `${inside}\n${indentAt(header, source)}}` }],
  };
}

/** Nothing if there is no room for it. */
export function put(gap: Gap, statement: string, cost: number, program: Editable): Change[] {
  const { block, before, after } = gap;
  const { hasBraces } = program.syntax;
  const text = hasBraces && !/[;}]$/.test(statement) ? `${statement};` : statement;
  if (block === before) return [inBraces(before, text, cost, program)];
  const tidy = onItsOwnLine(gap, text, program);
  if (!hasBraces) {
    if (tidy) return [{ ...tidy, cost, subject: before ?? after }];
    const canJoin = before && is(before, 'action') && !/^(?:if|for|while) /.test(text);
    return canJoin ? [{ ...insertion(before.to, `; ${text}`), cost, subject: before }] : [];
  }
  // A switch goes around one statement, so the new one is tried on the line of its neighbour.
  const beside = (subject: Node, at: number, joined: string): Change[] => [
    { ...insertion(at, joined), cost, subject, written: tidy && [tidy] },
  ];
  const behind = (node: Node): Change[] => {
    const isClosed = node.text.endsWith(';') || (node.text.endsWith('}') && !is(node, 'action'));
    return beside(node, node.to, `${isClosed ? '' : ';'} ${text}`);
  };
  if (before && is(before, 'action')) return behind(before);
  if (after && is(after, ...STATEMENTS)) return beside(after, after.from, `${text} `);
  if (before && is(before, ...STATEMENTS)) return behind(before);
  return after && !before ? beside(after, after.from, `${text} `) : [];
}

/** With its comment, if it has its lines to itself, or else with the blanks beside it. */
export function erased(range: Range, source: Source): Patch {
  const { from } = source.lineAt(range.from);
  const lead = source.text.slice(from, range.from);
  const end = lineEndAfter(range, source);
  if (!lead.trim() && end !== undefined) return { from, to: end, text: '' };
  if (end !== undefined) return { from: from + lead.trimEnd().length, to: range.to, text: '' };
  return { from: range.from, to: range.to + source.text.slice(range.to).search(/[^ \t;]|$/), text: '' };
}

/** `others` are deleted with it. */
export function deleted(statement: Node, source: Source, others: readonly Node[] = []): Patch {
  const { parent } = statement;
  const { hasBraces } = source.syntax;
  const filled = (text: string): Patch => ({ from: statement.from, to: statement.to, text });
  if (!parent || !is(parent, 'block')) return filled('{}');
  const items = itemsOf(parent);
  const isEmptied =
    items[0] === statement && items.every((item) => item === statement || others.includes(item));
  if (!isEmptied) return erased(statement, source);
  // An empty branch at the end of a loop's turn says so.
  const chain = parent.parent;
  const turn =
    is(chain, 'if') && is(chain?.parent?.parent, ...LOOPS) && chain?.parent && statementsOf(chain.parent);
  if (turn && turn.at(-1) === chain) return filled(hasBraces ? 'continue;' : 'continue');
  return hasBraces ? erased(statement, source) : filled('pass');
}

export function removal(statement: Node, cost: number, program: Editable): Change {
  const nothing = program.syntax.hasBraces ? '{}' : 'pass';
  return { ...replace(statement, nothing, cost), written: [deleted(statement, program)] };
}
