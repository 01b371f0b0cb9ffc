// A variable that is shared when it should be a call's own, or the other way round, and a result that is lost.

import { rebuild, replace, type Change, type Editable } from '../editable';
import { argumentsOf, closest, is, isCall, itemsOf, receiverOf, SIMPLE, type Node } from '../../source/node';
import { holds } from '../../source/text';
import type { Variable } from '../../source/variable';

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
      yield replace(start, `${syntax.isTyped ? 'int' : 'let'} ${start.text}`, 2);
  }
  for (const variable of variables.all) {
    const { name, scope, value, rank, element } = variable;
    if (!closest(name, 'function')) continue;
    if (name.parent?.rule === 'Declaration' && element === 'number' && !rank)
      yield rebuild(name, `${name.text} = 0`, 5);
    if (!shadows(variable, program)) continue;
    const declaration = closest(name, 'declaration', 'block');
    if (!syntax.hasBraces) yield* madeGlobal(name, scope);
    else if (
      value &&
      !value.text.startsWith('{') &&
      declaration?.kind === 'declaration' &&
      !declaration.parts.some(({ text }) => text === ',')
    )
      yield rebuild(declaration, `${name.text} = ${value.text};`, 3);
  }
}

function* madeGlobal(name: Node, scope: Node): Iterable<Change> {
  if (!is(scope, 'function')) return;
  const statements = itemsOf(scope.parts[scope.parts.length - 1]);
  const declared = statements.filter(({ rule }) => rule === 'ScopeStatement');
  if (declared.some(({ parts }) => parts.some(({ text }) => text === name.text))) return;
  const global = declared.find(({ parts }) => parts[0].text === 'global');
  if (global) yield rebuild(global, `${global.text}, ${name.text}`, 2);
  else if (is(statements[0], ...SIMPLE))
    yield rebuild(statements[0], `global ${name.text}; ${statements[0].text}`, 3);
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
