// Makes a program note the line that it is on, for crash-notes.c. Every line keeps its number:
//
//   int f(int n) {              int f(int n) {__judge_frame(1);
//     while (n < 9)               __judge_at(2);while ((void)__judge_at(2),n < 9)
//       n += a[n];                  if(__judge_at(3));else n += a[n];
//   }                           __judge_at_end(4);}
//
// `if … else` in front of a body needs no braces, and so no knowledge of where the body ends. That
// keeps it right after a macro such as `rep(i, n)`, which the parser takes for an unfinished statement.

import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/cpp';

const IS_STATEMENT = /(?<!Compound|Case|Labeled)Statement$|^ForRangeLoop$|^Declaration$/;
const HOLDS_STATEMENTS = /^(?:Compound|Case|Labeled)Statement$/;
const IS_NO_CODE = /Comment$|^PreprocDirective$/;

function codeBefore(node: SyntaxNode): SyntaxNode | null {
  let before = node.prevSibling;
  while (before && (IS_NO_CODE.test(before.name) || before.from === before.to)) before = before.prevSibling;
  return before;
}

/** What a loop evaluates again after its body: its condition, and the step of a `for`. */
function repeatedParts(loop: SyntaxNode): SyntaxNode[] {
  if (loop.name === 'ForStatement')
    return [...loop.getChildren('Expression', '(', ')'), ...loop.getChildren('CommaExpression', '(', ')')];
  const clause = loop.getChild('ConditionClause') ?? loop.getChild('ParenthesizedExpression');
  const condition = clause?.getChild('Expression') ?? clause?.getChild('CommaExpression');
  return condition ? [condition] : [];
}

export function withLineNotes(source: string): string {
  // The parser takes a backslash to continue a line only before a bare line feed.
  const text = source.replace(/\r\n/g, '\n');
  const notes: { at: number; call: (line: number) => string }[] = [];
  const note = (at: number, call: (line: number) => string): void => void notes.push({ at, call });
  const textOf = (node: SyntaxNode | null): string => (node ? text.slice(node.from, node.to) : '');

  const mayReturnValue = (owner: SyntaxNode): boolean =>
    owner.name === 'LambdaExpression' ||
    !!owner.getChild('PointerDeclarator') ||
    !['', 'void'].includes(textOf(owner.getChild('Type')));

  const noteStatement = (node: SyntaxNode): void => {
    const before = textOf(codeBefore(node));
    const isInHead = node.name === 'Declaration' && !HOLDS_STATEMENTS.test(node.parent?.name ?? '');
    // After a macro, the parser may take the rest of an `if` for a statement of its own.
    if (isInHead || /^else\b/.test(textOf(node))) return;
    const standsAlone = HOLDS_STATEMENTS.test(node.parent?.name ?? '') && /(?:^|[;:{}])$/.test(before);
    note(node.from, (line) => (standsAlone ? `__judge_at(${line});` : `if(__judge_at(${line}));else `));
    if (/^(?:For|While|Do)Statement$/.test(node.name))
      for (const { from } of repeatedParts(node)) note(from, (line) => `(void)__judge_at(${line}),`);
  };

  const visit = (node: SyntaxNode, isInFunction: boolean): void => {
    const { name, parent } = node;
    // What the compiler may have to evaluate can call nothing of ours.
    if (name === 'FunctionDefinition' && /^[^({]*\bconst(?:expr|eval)\b/.test(textOf(node))) return;
    const isBlock = name === 'CompoundStatement' && textOf(node).endsWith('}');
    // In a function, `rep(i, n) { … }` can look like the definition of another.
    const isBody =
      isBlock &&
      (parent?.name === 'LambdaExpression' || (parent?.name === 'FunctionDefinition' && !isInFunction));
    if (isBody) note(node.from + 1, (line) => `__judge_frame(${line});`);
    if (isInFunction && IS_STATEMENT.test(name)) noteStatement(node);
    for (let child = node.firstChild; child; child = child.nextSibling)
      visit(child, isBody || (isInFunction && name !== 'FieldDeclarationList'));
    // Destructors run at a closing brace.
    if (isBody && mayReturnValue(parent)) note(node.to - 1, (line) => `__judge_at_end(${line});`);
    else if (isBody || (isBlock && isInFunction)) note(node.to - 1, (line) => `__judge_at(${line});`);
  };
  visit(parser.parse(text).topNode, false);

  let [noted, done, line] = ['', 0, 1];
  for (const { at, call } of notes.sort((a, b) => a.at - b.at)) {
    const passed = text.slice(done, at);
    line += passed.split('\n').length - 1;
    noted += passed + call(line);
    done = at;
  }
  return noted + text.slice(done);
}
