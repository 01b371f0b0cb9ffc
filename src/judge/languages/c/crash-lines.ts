// Makes a program note the line that it is on, for crash-notes.c. Every line keeps its number:
//
//   int f(int n) {              int f(int n) {__judge_frame(1);
//     while (n < 9)               __judge_at(2);while ((void)__judge_at(2),n < 9)
//       n += a[n];                  if(__judge_at(3));else n += a[n];
//   }                           __judge_at_end(4);}
//
// `if … else` in front of a body needs no braces, which would change a macro of several statements.

import type { SyntaxNode } from '@lezer/common';
import { childrenOf, findAll, readSource } from './watch-source';

const IS_STATEMENT = /(?<!Compound|Case|Labeled)Statement$|^ForRangeLoop$/;
const IS_LOOP = /^(?:For|While|Do)Statement$/;
const HOLDS_STATEMENTS = /^(?:Compound|Case|Labeled)Statement$/;
const UNKNOWN_LINE = 0;

/** What a loop evaluates again after its body: its condition, and the step of a `for`. */
function repeatedParts(loop: SyntaxNode): SyntaxNode[] {
  const head = loop.getChild('ConditionClause') ?? loop.getChild('ParenthesizedExpression') ?? loop;
  return ['Expression', 'CommaExpression'].flatMap((type) => head.getChildren(type, '(', ')'));
}

export function withLineNotes(original: string, isC: boolean): string {
  const source = readSource(original, isC);
  const notes: { at: number; text: string }[] = [];
  const note = (at: number, text: string): void => void notes.push({ at, text });

  const mayReturnValue = (owner: SyntaxNode): boolean =>
    owner.name === 'LambdaExpression' ||
    !!owner.getChild('PointerDeclarator') ||
    !['', 'void'].includes(source.textOf(owner.getChild('Type')));

  const noteStatement = (node: SyntaxNode, standsAlone: boolean): void => {
    // What the parser could not follow may be several statements, each on its own line.
    const isUnclear =
      source.textOf(node).includes('\n') &&
      findAll(node, ({ type }) => type.isError, 'CompoundStatement').length > 0;
    const call = `__judge_at(${isUnclear ? UNKNOWN_LINE : source.lineAt(node.from)})`;
    note(node.from, standsAlone ? `${call};` : `if(${call});else `);
    if (IS_LOOP.test(node.name))
      for (const { from } of repeatedParts(node)) note(from, `(void)__judge_at(${source.lineAt(from)}),`);
  };

  const visit = (node: SyntaxNode, parent: SyntaxNode, isInFunction: boolean): void => {
    const { name, from, to } = node;
    // What the compiler may have to evaluate can call nothing of ours.
    if (name === 'FunctionDefinition' && /^[^({]*\bconst(?:expr|eval)\b/.test(source.textOf(node))) return;
    const isBlock = name === 'CompoundStatement' && source.textOf(node).endsWith('}');
    const isBody = isBlock && ['LambdaExpression', 'FunctionDefinition'].includes(parent.name);
    const standsAlone = HOLDS_STATEMENTS.test(parent.name);
    if (isBody) note(from + 1, `__judge_frame(${source.lineAt(from)});`);
    if (isInFunction && (IS_STATEMENT.test(name) || (standsAlone && name === 'Declaration')))
      noteStatement(node, standsAlone);
    for (const child of childrenOf(node)) visit(child, node, isBody || isInFunction);
    // Destructors run at a closing brace.
    if (isBody || (isBlock && isInFunction))
      note(to - 1, `__judge_at${isBody && mayReturnValue(parent) ? '_end' : ''}(${source.lineAt(to - 1)});`);
  };
  for (const node of childrenOf(source.top)) visit(node, source.top, false);

  return notes
    .sort((a, b) => a.at - b.at)
    .reduceRight((noted, { at, text }) => noted.slice(0, at) + text + noted.slice(at), source.text);
}
