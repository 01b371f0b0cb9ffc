// A statement that should not be there, or that belongs one level further in or out.

import { replace, type Change, type Editable } from '../editable';
import { closest, is, itemsOf, LOOPS, sibling, SIMPLE, type Node } from '../../source/node';

export function* deletions(program: Editable): Iterable<Change> {
  const { syntax } = program;
  for (const node of program.all(...SIMPLE)) {
    const givesValue = is(node, 'return') && itemsOf(node).length > 0;
    if (givesValue && is(node.parent?.parent, 'function')) continue;
    if (givesValue && syntax.checksFlow && sibling(node.parent ?? node, -1)?.text === 'else') continue;
    const isInBlock = is(node.parent, 'block') && itemsOf(node.parent ?? node).length > 1;
    if (syntax.hasBraces) yield replace(node, is(node.parent, 'block') ? '' : '{}', 3);
    else
      yield replace(
        node,
        isInBlock && program.indentOf(node) !== undefined && sibling(node, 1)?.text !== ';' ? '' : 'pass',
        3,
      );
  }
  if (!syntax.hasBraces) return;
  for (const node of program.all('if', 'for', 'while', 'each')) {
    const body = node.parts[node.parts.length - 1];
    if (body.text === ';') yield replace(body, '', 1);
    else if (is(node, 'if') && is(node.parent, 'block') && !node.text.includes('\n'))
      yield replace(node, '', 3);
  }
}

function isBranchOrLoop(node: Node | undefined): node is Node {
  return is(node, 'if', ...LOOPS);
}

export function* nesting(program: Editable): Iterable<Change> {
  for (const node of program.all(...SIMPLE, 'if')) {
    if (node.text.includes('\n')) continue;
    yield* program.syntax.hasBraces ? acrossBrace(node) : indentations(node, program);
  }
}

/** `if (a) { b; c; }` as `if (a) { b; } c; {}`, which is all that one line can do. */
function* acrossBrace(node: Node): Iterable<Change> {
  const block = node.parent;
  const owner = block?.parent;
  if (!block || !is(block, 'block') || !is(node, 'action') || !isBranchOrLoop(owner)) return;
  const items = itemsOf(block);
  if (items.length < 2 || items.at(-1) !== node || owner.parts.at(-1) !== block || !is(owner.parent, 'block'))
    return;
  if (is(owner, 'if') && !items.some((item) => is(item, 'declaration')))
    yield { ...replace(node, `} ${node.text} {`, 6), subject: owner };
}

function* indentations(node: Node, program: Editable): Iterable<Change> {
  const indent = program.indentOf(node);
  if (indent === undefined || !node.parent) return;
  const moveTo = (model: Node | undefined): Change[] => {
    const text = model && program.indentOf(model);
    return text === undefined ? [] : [{ from: node.from - indent.length, to: node.from, text, cost: 2 }];
  };
  const lastOf = (owner: Node): Node | undefined => itemsOf(owner.parts[owner.parts.length - 1]).at(-1);
  for (let above = sibling(node, -1); isBranchOrLoop(above); above = lastOf(above))
    yield* moveTo(lastOf(above));
  if (itemsOf(node.parent).length < 2) return;
  for (
    let inner = node, owner = node.parent.parent;
    isBranchOrLoop(owner) && lastOf(owner) === inner;
    inner = owner, owner = owner.parent?.parent
  )
    if (!is(node, 'jump') || closest(owner, ...LOOPS)) yield* moveTo(owner);
}
