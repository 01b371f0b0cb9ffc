// A statement that should not be there, or that belongs somewhere else.

import type { Reason } from '../../../shared/reasons';
import { because, replace, together, type Change, type Editable } from '../editable';
import {
  closest,
  is,
  isCondition,
  itemsOf,
  LOOPS,
  sibling,
  SIMPLE,
  within,
  type Node,
} from '../../source/node';
import {
  type Gap,
  erased,
  gapAfter,
  gapBefore,
  indented,
  put,
  removal,
  statementsOf,
  unindented,
} from './gaps';

type Destination = readonly [gap: Gap, cost: number, why: Reason['code']];

const hasElse = (node: Node): boolean => node.parts.some(({ text }) => text === 'else' || text === 'elif');
const testOf = (node: Node): Node | undefined => within(node).find(isCondition);

/** The statements of an `if` or a loop, or of its last branch. */
function bodyOf(node: Node): Node[] {
  const body = node.parts[node.parts.length - 1];
  return is(body, 'block') ? statementsOf(body) : [body];
}

function textOf(statements: readonly Node[], program: Editable): string {
  return unindented({ from: statements[0].from, to: statements[statements.length - 1].to }, program);
}

export function* deletions(program: Editable): Iterable<Change> {
  const { syntax } = program;
  for (const node of program.all(...SIMPLE)) {
    const givesValue = is(node, 'return') && itemsOf(node).length > 0;
    if (node.text === 'pass' || (givesValue && is(node.parent?.parent, 'function'))) continue;
    if (givesValue && syntax.checksFlow && sibling(node.parent ?? node, -1)?.text === 'else') continue;
    // The last statement of an `if` takes the `if` with it, below.
    const owner = is(node.parent, 'block') ? node.parent?.parent : node.parent;
    const isAll =
      owner && is(owner, 'if') && is(owner.parent, 'block') && !hasElse(owner) && bodyOf(owner).length === 1;
    if (!isAll) yield removal(node, 3, program);
  }
  for (const node of program.all('if', 'for', 'while', 'each')) {
    const last = node.parts[node.parts.length - 1];
    if (last.text === ';') yield because('empty-body', replace(last, '', 1));
    const [body, indent] = [bodyOf(node), program.indentOf(node)];
    if (last.text === ';' || !body.length || hasElse(node) || !is(node.parent, 'block')) continue;
    if (is(node, 'if') && body.length <= 2) yield removal(node, 3, program);
    if (indent === undefined) continue;
    const unwrapped = replace(node, indented(textOf(body, program), indent), 5);
    const test = is(node, 'if') ? testOf(node) : undefined;
    if (test) yield because('needless-test', { ...replace(test, syntax.true, 5), written: [unwrapped] });
    else if (body.length === 1 && is(body[0], 'action') && program.callsOwn(body[0]))
      yield because('repeats', { ...unwrapped, cost: 2 });
  }
}

/** Whether their order can matter. */
function mayDepend(a: Node, b: Node, program: Editable): boolean {
  const namesIn = (node: Node): string[] =>
    within(node).flatMap((part) => (is(part, 'name') ? part.text : []));
  const leaves = (node: Node): boolean => within(node).some((part) => is(part, 'return', 'jump'));
  return (
    [a, b].some((each) => program.callsOwn(each) || leaves(each)) ||
    namesIn(a).some((name) => namesIn(b).includes(name))
  );
}

function* destinationsOf(node: Node, program: Editable): Iterable<Destination> {
  const block = node.parent;
  if (!block || !is(block, 'block')) return;
  const items = statementsOf(block);
  const at = items.indexOf(node);
  const [above, below] = [at > 0 ? items[at - 1] : undefined, items.at(at + 1)];
  const isBranchOrLoop = (other: Node | undefined): other is Node => is(other, 'if', ...LOOPS);
  const matters = (other: Node): boolean => !is(node, 'jump') && mayDepend(node, other, program);
  if (below && !is(below, 'return', 'jump') && matters(below))
    yield [gapAfter(below), is(below, 'action') ? 1.5 : 3, 'too-early'];
  if (isBranchOrLoop(above) && matters(above)) yield [gapBefore(above), 4, 'too-late'];
  if (!is(node, ...SIMPLE, 'if')) return;

  for (let outer = above; isBranchOrLoop(outer); outer = bodyOf(outer).at(-1))
    for (const last of bodyOf(outer).slice(-1))
      if (!is(last, 'return', 'jump')) yield [gapAfter(last), 3, 'nesting'];
  // What each turn of a loop needs afresh.
  const loop = items.slice(at + 1).find((item) => is(item, ...LOOPS));
  if (loop && is(node, 'action') && is(loop.parts.at(-1), 'block'))
    for (const first of bodyOf(loop).slice(0, 1)) yield [gapBefore(first), 3, 'nesting'];

  const owner = block.parent;
  if (items.length < 2 || !isBranchOrLoop(owner) || !is(owner.parent, 'block')) return;
  if (at === 0 && is(node, 'action')) yield [gapBefore(owner), 4, 'nesting'];
  if (below || (is(node, 'jump') && !closest(owner, ...LOOPS))) return;
  yield [gapAfter(owner), 3, 'nesting'];
  const outer = owner.parent?.parent;
  if (
    isBranchOrLoop(outer) &&
    is(outer.parent, 'block') &&
    bodyOf(outer).at(-1) === owner &&
    !is(node, 'jump')
  )
    yield [gapAfter(outer), 4, 'nesting'];
}

export function* moves(program: Editable): Iterable<Change> {
  for (const node of program.all(...SIMPLE, 'if')) {
    if (node.text === 'pass' || node.text.split('\n').length > 3) continue;
    for (const [gap, cost, code] of destinationsOf(node, program))
      for (const change of put(gap, unindented(node, program), cost, program))
        yield because(code, together(removal(node, cost, program), change), node);
  }
}

/** A search that takes its best only at full depth, which some branches never reach. */
export function* scoresAtEveryDepth(program: Editable): Iterable<Change> {
  for (const node of program.all('if')) {
    const body = bodyOf(node);
    const [work, test] = [body.slice(0, -1), testOf(node)];
    const isLeaf = !hasElse(node) && is(body.at(-1), 'return') && is(node.parent?.parent, 'function');
    if (!isLeaf || !work.length || !test || !program.recurses(closest(node, 'function'))) continue;
    const old = erased({ from: work[0].from, to: work[work.length - 1].to }, program);
    for (const change of put(gapBefore(node), textOf(work, program), 2, program))
      yield { ...change, written: [...(change.written ?? [change]), old], about: test };
  }
}
