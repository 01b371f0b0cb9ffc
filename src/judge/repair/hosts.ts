// A host is always something whole: a condition, a variable's first value, or a statement. So it
// keeps its type whatever is changed inside it, and it never depends on how operators group.

import type { Syntax } from '../source/syntax';
import type { Edit } from '../instrument/edit';
import type { Editable } from './editable';
import { closest, is, isCondition, sibling, STATEMENTS, within, type Node } from '../source/node';

type Host = Edit['host'];

function statementHost(node: Node, syntax: Syntax): Host {
  // `continue outer` needs its label on the loop itself.
  if (node.parent?.kind === 'labelled' && !syntax.hasGoto) return statementHost(node.parent, syntax);
  const cannotRepeat = (inner: Node): boolean =>
    is(inner, 'error') ||
    (!!syntax.hasGoto && is(inner, 'labelled')) ||
    (syntax.isTyped && inner.text === 'static');
  return within(node).some(cannotRepeat) ? undefined : { from: node.from, to: node.to, kind: 'statement' };
}

/** Whether the compiler needs the value, or the variable is another name for it. */
function isBoundEarly(value: Node, declaration: Node, { syntax, variables }: Editable): boolean {
  if (!syntax.isTyped) return false;
  const words = declaration.parts
    .flatMap((part) => (part.rule === 'Modifiers' ? part.parts : part))
    .map(({ text }) => text);
  const isLocal = closest(declaration, 'function') !== undefined && !words.includes('static');
  if (syntax.needsConstantGlobals && !isLocal) return true;
  if (value.parent?.parts[0].rule === 'ReferenceDeclarator' || words.includes('constexpr')) return true;
  if (syntax.hasCharArrays && is(value, 'string') && value.text.startsWith('"')) return true;
  const varies = (node: Node): boolean => is(node, 'call') || variables.named(node)?.isConstant === false;
  return (
    (words.includes('const') || words.includes('final')) &&
    !is(value.parent, 'list') &&
    !within(value).some(varies)
  );
}

/** Whether it is all of a first value, or one element of a braced list that is. */
function isFirstValue(node: Node): boolean {
  const { parent } = node;
  if (!parent || is(node, 'token') || /Initializer(?:List)?$/.test(node.rule)) return false;
  const isInDeclarator = (inner: Node): boolean =>
    inner.parent !== undefined &&
    (/^(?:Init|Variable)Declarator$/.test(inner.parent.rule) ||
      is(inner.parent, 'declaration') ||
      (/Initializer(?:List)?$/.test(inner.parent.rule) && isInDeclarator(inner.parent)));
  if (is(parent, 'arguments')) return parent.parent?.rule === 'InitDeclarator';
  return isInDeclarator(node) && (is(parent, 'list') || sibling(node, -1)?.text === '=');
}

export function hostOf(subject: Node | undefined, program: Editable): Host {
  for (let node = subject; node; node = node.parent) {
    const expression = { from: node.from, to: node.to, kind: 'expression' } as const;
    if (is(node, ...STATEMENTS)) return statementHost(node, program.syntax);
    if (isCondition(node) && is(node.parent, 'parentheses', 'for', 'if', 'while')) return expression;
    const declaration = isFirstValue(node) ? closest(node, 'declaration') : undefined;
    if (declaration) return isBoundEarly(node, declaration, program) ? undefined : expression;
    if (
      is(node.parent, 'each') &&
      !program.syntax.hasBraces &&
      sibling(node, -1)?.text === 'in' &&
      is(sibling(node, 1), 'block')
    )
      return expression;
    if (is(node, 'block') || (is(node, 'declaration') && !is(node.parent, 'for'))) return undefined;
  }
  return undefined;
}
