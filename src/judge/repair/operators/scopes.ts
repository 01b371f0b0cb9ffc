// A variable that is shared when it should be a call's own, or the other way round, and a result that is lost.

import { because, rebuild, replace, type Change, type Editable } from '../editable';
import {
  argumentsOf,
  around,
  closest,
  is,
  isCall,
  isTarget,
  itemsOf,
  receiverOf,
  within,
  type Node,
} from '../../source/node';
import { holds } from '../../source/text';
import type { Variable } from '../../source/variable';
import { erased, gapBefore, put } from './gaps';

function shadows({ name, scope }: Variable, { variables }: Editable): boolean {
  return (
    !closest(name, 'parameters') &&
    variables.all.some(
      (other) => other.name.text === name.text && other.scope !== scope && holds(other.scope, scope),
    )
  );
}

export function* scopes(program: Editable): Iterable<Change> {
  const { syntax, variables } = program;
  // Deeper calls overwrite a counter that the loop does not declare.
  for (const loop of syntax.hasBraces ? program.all('for') : []) {
    const start = loop.parts[2];
    if (is(start, 'assignment') && is(start.parts[0], 'name') && program.callsOwn(loop))
      yield because(
        'shared-variable',
        replace(start, `${syntax.isTyped ? 'int' : 'let'} ${start.text}`, 2),
        start.parts[0],
      );
  }
  for (const variable of variables.all) {
    const { name, scope, value, rank, element } = variable;
    if (!closest(name, 'function')) continue;
    if (name.parent?.rule === 'Declaration' && element === 'number' && !rank)
      yield because('no-first-value', rebuild(name, `${name.text} = 0`, 5));
    if (!shadows(variable, program)) continue;
    const declaration = closest(name, 'declaration', 'block');
    if (!syntax.hasBraces) yield* madeGlobal(name, scope, program);
    else if (
      value &&
      !value.text.startsWith('{') &&
      declaration?.kind === 'declaration' &&
      !declaration.parts.some(({ text }) => text === ',')
    )
      yield because('shadows', rebuild(declaration, `${name.text} = ${value.text};`, 3), name);
  }
}

function* madeGlobal(name: Node, scope: Node, program: Editable): Iterable<Change> {
  if (!is(scope, 'function')) return;
  const statements = itemsOf(scope.parts[scope.parts.length - 1]);
  const declared = statements.filter(({ rule }) => rule === 'ScopeStatement');
  if (declared.some(({ parts }) => parts.some(({ text }) => text === name.text))) return;
  const global = declared.find(({ parts }) => parts[0].text === 'global');
  if (global) yield because('shadows', rebuild(global, `${global.text}, ${name.text}`, 2), name);
  else
    for (const change of put(gapBefore(statements[0]), `global ${name.text}`, 3, program))
      yield because('shadows', change, name);
}

/** The statement that would declare a global again, with a value of its own. */
function declarationOf({ name, type, value }: Variable, { syntax, nodes }: Editable): string | undefined {
  const made =
    value ?? nodes.find((node) => is(node, 'assignment') && node.parts[0].text === name.text)?.parts.at(-1);
  if (!syntax.isTyped) return made && `${syntax.hasBraces ? 'let ' : ''}${name.text} = ${made.text}`;
  if (syntax.repeatsTypes) return made && `${type} ${name.text} = ${made.text}`;
  const declarator = around(name)
    .filter(({ rule }) => rule === 'ArrayDeclarator')
    .at(-1);
  return declarator ? `${type.replaceAll('[]', '')} ${declarator.text}` : `${type} ${name.text}`;
}

/** A backup that all the calls of a search share. */
export function* madeLocal(program: Editable): Iterable<Change> {
  const { variables, syntax } = program;
  for (const owner of program.all('function').filter((each) => program.recurses(each))) {
    const statements = itemsOf(owner.parts[owner.parts.length - 1]);
    for (const variable of new Set(within(owner).flatMap((node) => variables.named(node) ?? []))) {
      const { name, rank, isConstant } = variable;
      const usesIn = (node: Node): Node[] =>
        within(node).filter((use) => use !== name && variables.named(use) === variable);
      if (!rank || holds(owner, name) || (isConstant && syntax.isTyped)) continue;
      // One that is read elsewhere, as the board is, has to be shared.
      const others = usesIn(program.root).filter((use) => !holds(owner, use));
      const first = statements.find((statement) => usesIn(statement).length > 0);
      const text = declarationOf(variable, program);
      if (!first || !text || !others.every(isTarget)) continue;
      const declaration = closest(name, 'declaration', 'action');
      const isAlone =
        others.length === 0 && declaration && !declaration.parts.some((part) => part.text === ',');
      for (const change of put(gapBefore(first), text, 2, program)) {
        const written = [...(change.written ?? [change]), ...(isAlone ? [erased(declaration, program)] : [])];
        yield { ...change, written, subject: undefined, about: name };
      }
    }
  }
}

function returnsValue(call: Node, program: Editable): boolean {
  if (isCall(call, 'max', 'min', 'sorted', 'slice', 'concat', 'filter', 'map')) return true;
  const name = program.functions.find(({ text }) => isCall(call, text));
  const definition = name && closest(name, 'function');
  return program
    .all('return')
    .some(
      (node) =>
        itemsOf(node).length > 0 && definition !== undefined && closest(node, 'function') === definition,
    );
}

/** `rotate(board)` for `board = rotate(board)`. */
export function* lostResults(program: Editable): Iterable<Change> {
  const { syntax, variables } = program;
  for (const call of program.all('call')) {
    if (!is(call.parent, 'action') || !returnsValue(call, program)) continue;
    for (const item of [...argumentsOf(call), receiverOf(call)])
      if (item && (is(item, 'index') || variables.named(item)?.isConstant === false))
        yield replace(call, `${item.text} = ${call.text}`, 3);
    const owner = closest(call, 'function');
    if (!program.functions.some((name) => isCall(call, name.text) && closest(name, 'function') === owner))
      continue;
    if (!syntax.isTyped || call.parent === itemsOf(call.parent?.parent ?? call).at(-1))
      yield replace(call, `return ${call.text}`, 3);
  }
}
