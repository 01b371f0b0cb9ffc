// A missing statement.
//
// The candidates are statements from the same function, their mirror images, and resets and steps of
// the variables that the code around the gap uses.

import type { Reason } from '../../../shared/reasons';
import { because, exchange, type Change, type Editable } from '../editable';
import {
  argumentsOf,
  around,
  closest,
  is,
  isBinary,
  isCall,
  isTarget,
  sibling,
  itemsOf,
  LOOPS,
  operatorOf,
  rootOf,
  within,
  type Node,
} from '../../source/node';
import { holds, insertion, patched } from '../../source/text';
import type { Variable } from '../../source/variable';
import { canMove } from './conditions';
import { bare, gapsOf, put, unindented, type Gap } from './gaps';
import { oppositeOf } from './tokens';

/** The statement is without its `;`. */
type Candidate = readonly [statement: string, cost: number, why: Reason['code'], about?: Node];

const MOST_IN_A_GAP = 14;
const TALKS =
  /^(?:cin|cout|scanf|scanf_s|printf|puts|print|println|input|stdin|readLine|next|nextInt|nextToken|console|System|freopen|sync_with_stdio|setrecursionlimit)$/;

const talks = (node: Node): boolean => within(node).some(({ text }) => TALKS.test(text));

/** What undoes a statement: `a = b` for `b = a`, `pop` for `push`, and so on. */
function mirrorsOf(action: Node, { variables, functions }: Editable): string[] {
  const [node] = action.parts;
  const [first, second] = is(node, 'call') ? argumentsOf(node) : itemsOf(node);
  if (is(node, 'step')) return [first.text + oppositeOf(operatorOf(node))];
  if (is(node, 'assignment') && node.parts.length === 3) {
    const operator = operatorOf(node);
    if (operator === '+=' || operator === '-=')
      return [`${first.text} ${operator === '+=' ? '-=' : '+='} ${second.text}`];
    if (is(second, 'boolean')) return [`${first.text} = ${oppositeOf(second.text)}`];
    if (
      operator === '=' &&
      is(second, 'name', 'index') &&
      !variables.named(second)?.isConstant &&
      variables.shapeOf(first).element === variables.shapeOf(second).element &&
      !second.text.includes(':')
    )
      return [exchange(node, first, second, 0).text];
  }
  if (isCall(node, 'append', 'push', 'push_back') && is(node.parts[0], 'member'))
    return [`${node.parts[0].parts[0].text}.${isCall(node, 'push_back') ? 'pop_back' : 'pop'}()`];
  const copies = isCall(node, 'memcpy', ...functions.map(({ text }) => text));
  if (
    copies &&
    second &&
    variables.shapeOf(first).rank &&
    variables.named(first)?.type === variables.named(second)?.type
  )
    return [exchange(node, first, second, 0).text];
  return isCall(node, 'arraycopy') && argumentsOf(node).length === 5
    ? [exchange(node, first, argumentsOf(node)[2], 0).text]
    : [];
}

function* copies(gap: Gap, program: Editable): Iterable<Candidate> {
  const { syntax } = program;
  const scope = closest(gap.place, 'function');
  const recurses = program.callsOwn(gap.before);
  const actions = program
    .all('action')
    .filter((action) => !action.text.includes('\n') && !talks(action))
    .filter((action) => closest(action, 'function') === scope && canMove(action, gap.place, program))
    .sort((a, b) => Math.abs(a.from - gap.place.from) - Math.abs(b.from - gap.place.from));
  for (const action of actions) {
    if (action.from < gap.place.from)
      for (const mirror of mirrorsOf(action, program)) yield [mirror, recurses ? 4 : 6, 'missing-step'];
    if (action === gap.before || action === gap.after) continue;
    yield [bare(action.text), action.parent === gap.block ? 6 : 5, 'missing-step'];
    // What a loop still holds when it ends is written out as it is inside.
    if (
      !gap.before ||
      !is(gap.before, ...LOOPS) ||
      !holds(gap.before, action) ||
      !is(action.parts[0], 'call', 'assignment')
    )
      continue;
    const held = is(action.parts[0], 'call')
      ? argumentsOf(action.parts[0]).at(0)
      : action.parts[0].parts.at(-1);
    if (held && is(held, 'name') && program.variables.isNumber(held))
      yield [
        syntax.hasBraces
          ? `if (${held.text} > 0) ${bare(action.text)}`
          : `if ${held.text} > 0: ${action.text}`,
        2,
        'left-over',
        held,
      ];
  }
}

/** After a deeper call, the board is put back as it was saved. */
function* restores({ before, place }: Gap, program: Editable): Iterable<Candidate> {
  const owner = closest(place, 'function');
  if (!owner || !program.recurses(before)) return;
  for (const action of within(owner).filter(
    (node) => is(node, 'action', 'declaration') && node.to <= place.from,
  )) {
    const copy = within(action).find((node) => is(node, 'assignment') && node.parts.length === 3);
    const isOfCells = copy && is(copy.parts[0], 'index') && is(copy.parts[2], 'index');
    const loops = around(action).filter((outer) => is(outer, 'for', 'each') && !holds(outer, place));
    const nest = loops.at(-1);
    if (isOfCells && nest && within(nest).filter((node) => is(node, 'action')).length === 1) {
      const [saved, , board] = copy.parts;
      yield [unindented(nest, program, exchange(nest, saved, board, 0).text), 2, 'not-undone', rootOf(board)];
    }
  }
  for (const { name, value } of program.variables.at(place).filter((saved) => holds(owner, saved.name))) {
    const board = value && within(value).find((node) => program.variables.named(node)?.rank === 2);
    if (!value || !board || board.text === name.text) continue;
    const copy = patched(value.text, [
      { from: board.from - value.from, to: board.to - value.from, text: name.text },
    ]);
    yield [`${board.text} = ${copy}`, 2, 'not-undone', board];
  }
}

function clearing(variable: Variable, { syntax, nodes }: Editable): string | undefined {
  const { name, rank, element, type } = variable;
  if (/vector|deque|List|Deque|Queue|Stack|Set/.test(type))
    return type.endsWith('[]') ? undefined : `${name.text}.clear()`;
  return rank && ['number', 'boolean'].includes(element) ? syntax.idioms.clear(variable, nodes) : undefined;
}

/** The variables that change after they have been given or read. */
function changedIn({ nodes, variables }: Editable): Set<Variable | undefined> {
  const targets = nodes.filter(
    (node) => isTarget(node) || (is(node, 'member') && is(node.parent?.parent, 'action')),
  );
  const worked = targets.filter(
    (node) => variables.named(node)?.name !== node && !talks(node.parent ?? node),
  );
  return new Set(worked.map((node) => variables.named(rootOf(node))));
}

function* resets(gap: Gap, program: Editable, changed: Set<Variable | undefined>): Iterable<Candidate> {
  const { variables, syntax } = program;
  const isInLoop = around(gap.place).some((outer) => is(outer, ...LOOPS));
  const uses = within(gap.block).filter((node) => is(node, 'name'));
  for (const variable of variables.at(gap.place)) {
    const { name, value, rank, element, isConstant, scope } = variable;
    const isUsed = uses.some(({ text }) => text === name.text);
    const startsOver = is(gap.after, ...LOOPS) || program.callsOwn(gap.after) || !gap.before;
    const isCounter = is(scope, 'for', 'each');
    // What is declared above the loop over the cases is still there in the next one.
    const outlivesLoop =
      !gap.before && is(gap.block.parent, ...LOOPS) && !holds(gap.block.parent ?? gap.block, name);
    const isLeftOver = outlivesLoop && isUsed && !isCounter && !isConstant && changed.has(variable);
    if (isLeftOver && !rank && !value && element === 'number')
      yield [`${name.text} = 0`, 4, 'not-reset', name];
    if (
      startsOver &&
      !isCounter &&
      changed.has(variable) &&
      (isInLoop || is(gap.after, ...LOOPS) || !gap.before)
    ) {
      const isFresh = value && !value.text.includes('\n') && !value.text.startsWith('{') && !talks(value);
      const cleared = clearing(variable, program);
      if (isFresh && !isConstant && canMove(value, gap.place, program))
        yield [`${name.text} = ${value.text}`, isUsed || rank ? 4 : 5, 'not-reset', name];
      if (cleared) yield [cleared, element === 'boolean' ? 4 : 5, 'not-reset', name];
    }
    if (rank || isConstant || !isInLoop || gap.after || !(isUsed || isCounter || changed.has(variable)))
      continue;
    if (element === 'boolean')
      yield* [syntax.true, syntax.false].map((flag): Candidate => [
        `${name.text} = ${flag}`,
        5,
        'not-updated',
        name,
      ]);
    if (element !== 'number' || is(scope, 'each') || !(isCounter || changed.has(variable) || value)) continue;
    const cost = isUsed ? 4 : 6;
    yield [syntax.hasBraces ? `${name.text}++` : `${name.text} += 1`, cost, 'not-updated', name];
    yield [syntax.hasBraces ? `${name.text}--` : `${name.text} -= 1`, cost + 1, 'not-updated', name];
    if (isCounter) continue;
    yield [`${name.text} = 0`, cost + 1, 'not-reset', name];
    if (program.turnsGears) yield [`${name.text} = -${name.text}`, cost, 'not-updated', name];
  }
}

/** After a merge or a slide: the cell is emptied, or marked. */
function* marks({ block, after, place }: Gap, program: Editable): Iterable<Candidate> {
  const { variables, syntax } = program;
  if (after || !is(block.parent, 'if', 'while')) return;
  const test = block.parent?.parts[1];
  const cells = [...within(block), ...(test ? within(test) : [])].filter(
    (node) =>
      is(node, 'index') &&
      variables.isNumber(node) &&
      canMove(node, place, program) &&
      !/\+\+|--|\n/.test(node.text),
  );
  for (const cell of cells) {
    if (!variables.named(rootOf(cell))?.isConstant || !syntax.isTyped)
      yield [`${cell.text} = 0`, 4, 'not-updated', cell];
    const isMark =
      cell.parent?.text.startsWith(syntax.not) ||
      (isBinary(cell.parent, syntax.equals) && sibling(cell, 2)?.text === '0');
    if (isMark) yield [`${cell.text} = 1`, 4, 'not-updated', cell];
    for (const { name, element, rank } of variables.at(place))
      if (element === 'boolean' && rank === (is(cell.parts[0], 'index') ? 2 : 1))
        yield [
          `${name.text}${cell.text.slice(cell.text.indexOf('['))} = ${syntax.true}`,
          4,
          'not-updated',
          name,
        ];
  }
}

/** A turn that is passed on once, by a function that should go on to call itself. */
function* recursions({ after, place }: Gap, program: Editable): Iterable<Candidate> {
  const owner = closest(place, 'function');
  const name = program.functions.find((other) => closest(other, 'function') === owner);
  if (
    after ||
    !owner ||
    !name ||
    !program.turnsGears ||
    within(owner).some((node) => isCall(node, name.text))
  )
    return;
  const own = program.variables.at(place).filter((variable) => holds(owner, variable.name));
  const parameters = own.filter((variable) => closest(variable.name, 'parameters'));
  for (const changed of parameters.filter(({ type }) => type === 'number')) {
    const locals = own.filter(
      (variable) => variable.type === 'number' && variable.value && !is(variable.scope, 'for'),
    );
    for (const local of locals) {
      const list = parameters.map((parameter) => (parameter === changed ? local : parameter).name.text);
      yield [`${name.text}(${list.join(', ')})`, 5, 'not-passed-on'];
    }
  }
}

function* exits({ block, before, after }: Gap, { syntax }: Editable): Iterable<Candidate> {
  const scope = closest(block, ...LOOPS, 'function');
  if (after || !before || !(is(block.parent, 'if') || block.rule === 'CaseStatement')) return;
  if (is(scope, ...LOOPS) || block.rule === 'CaseStatement') yield ['break', 3, 'goes-on'];
  if (is(scope, ...LOOPS)) yield ['continue', 4, 'goes-on'];
  const owner = closest(block, 'function');
  if (owner && (!syntax.isTyped || owner.parts.some(({ text }) => text === 'void')))
    yield ['return', is(scope, 'function') ? 3 : 6, 'goes-on'];
}

export function* insertions(program: Editable): Iterable<Change> {
  const changed = changedIn(program);
  for (const gap of gapsOf(program)) {
    const candidates = [
      exits(gap, program),
      marks(gap, program),
      resets(gap, program, changed),
      restores(gap, program),
      copies(gap, program),
      recursions(gap, program),
    ]
      .flatMap((some) => [...some])
      .sort((a, b) => a[1] - b[1]);
    const distinct = candidates.filter(
      ([text], at) => candidates.findIndex(([other]) => other === text) === at,
    );
    for (const [text, cost, code, about] of distinct.slice(0, MOST_IN_A_GAP))
      for (const change of put(gap, text, cost, program)) yield because(code, change, about);
  }
}

/** A loop that goes on past a test that fails, such as a turn past two like poles. */
export function* elseBreaks(program: Editable): Iterable<Change> {
  const { hasBraces } = program.syntax;
  for (const node of program.all('if')) {
    const [indent, body] = [program.indentOf(node), node.parts[node.parts.length - 1]];
    const inner = itemsOf(body).at(0);
    const step = inner && program.indentOf(inner);
    const hasElse = node.parts.some(({ text }) => text === 'else' || text === 'elif');
    const isOpenEnded = hasBraces && !/[;}]$/.test(node.text);
    if (hasElse || isOpenEnded || indent === undefined || !is(node.parent?.parent, ...LOOPS)) continue;
    const inside = step ? `\n${step}` : ' ';
    const text = hasBraces
      ? is(body, 'block') && step
        ? ` else {${inside}break;\n${indent}}`
        : ' else break;'
      : `\n${indent}else:${inside}break`;
    const at = hasBraces ? node.to : program.lineAt(node.to).to;
    yield { ...insertion(at, text), cost: 3, subject: node };
  }
}
