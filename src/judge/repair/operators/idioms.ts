// Traps that the languages set: shared rows, text that is no number yet, numbers that overflow.

import { because, rebuild, replace, together, type Change, type Editable } from '../editable';
import {
  argumentsOf,
  closest,
  is,
  isBinary,
  isCall,
  isTarget,
  receiverOf,
  sibling,
  within,
  type Node,
} from '../../source/node';

/** `b` for `b[:]`, `b.copy()`, `list(b)`, `[...b]`, `b.clone()` and the like. */
function shallowlyCopied(node: Node): Node | undefined {
  if (is(node, 'index') && node.parts[2].text === ':') return node.parts[0];
  if (is(node, 'list') && node.parts.length === 4 && ['...', '*'].includes(node.parts[1].text))
    return node.parts[2];
  if (isCall(node, 'copy', 'clone', 'slice', 'list', 'copyOf', 'from'))
    return argumentsOf(node).find((item) => !is(item, 'number')) ?? receiverOf(node);
  return undefined;
}

export function* realCopies(program: Editable): Iterable<Change> {
  for (const node of program.all('name', 'index', 'call', 'list', 'member')) {
    const copied = shallowlyCopied(node);
    const isPassed =
      is(node.parent, 'arguments', 'list') &&
      !isCall(node.parent?.parent, 'len', 'max', 'print', 'map', 'zip', 'deepcopy');
    const isShared = isPassed || ['=', 'return'].includes(sibling(node, -1)?.text ?? '');
    if (isTarget(node) || (!copied && !isShared)) continue;
    for (const copy of program.syntax.idioms.copies?.(copied ?? node, program.variables) ?? [])
      yield because(copied ? 'shallow-copy' : 'no-copy', replace(node, copy, copied ? 2 : 3));
  }
  // Each of four calls in a row is given the same board.
  for (const variable of program.variables.all) {
    const uses = program
      .all('name')
      .filter((use) => is(use.parent, 'arguments') && program.variables.named(use) === variable);
    const [first, ...rest] = uses.filter((use) =>
      isCall(use.parent?.parent, ...program.functions.map(({ text }) => text)),
    );
    if (rest.length !== 3) continue;
    for (const copy of program.syntax.idioms.copies?.(first, program.variables) ?? [])
      yield together(replace(first, copy, 2), ...rest.map((use) => replace(use, copy, 2)));
  }
  if (!program.syntax.hasReferences) return;
  for (const { name, type, isConstant } of program.variables.all) {
    const declarator = name.parent;
    if (isConstant || !declarator) continue;
    if (declarator.rule === 'ReferenceDeclarator')
      yield because('no-copy', rebuild(declarator, name.text, 3), name);
    else if (
      is(declarator, 'each') ||
      (declarator.rule === 'ParameterDeclaration' && !/^(?:number|bool|char)$|\]$/.test(type))
    )
      yield because('only-a-copy', rebuild(name, `&${name.text}`, 3));
  }
}

export function* largest(program: Editable): Iterable<Change> {
  const { syntax, variables } = program;
  const callsMax = program.nodes.some((node) => isCall(node, 'max'));
  for (const node of program.all('assignment')) {
    const [target, operator, value] = node.parts;
    if (
      node.parts.length !== 3 ||
      operator.text !== '=' ||
      !is(node.parent, 'action') ||
      !variables.isNumber(target)
    )
      continue;
    if (
      is(target, 'index') ||
      is(value, 'number', 'unary', 'conditional') ||
      variables.named(target)?.name === target
    )
      continue;
    if (!within(value).some(({ text }) => text === target.text))
      yield { ...replace(value, syntax.max(target.text, value.text, callsMax), 2), about: target };
  }
}

/** Those of the program's language alone. */
export function* traps(program: Editable): Iterable<Change> {
  for (const node of program.all('binary', 'call'))
    for (const [part, text, cost, code] of program.syntax.idioms.traps?.(node, program.variables) ?? [])
      yield because(code, replace(part, text, cost), node);
}

/** Text that was read and never made a number. */
export function* conversions(program: Editable): Iterable<Change> {
  const { syntax } = program;
  for (const node of program.all('call', 'index')) {
    if (syntax.isTyped) {
      if (isCall(node, 'charAt') && sibling(node, -1)?.text === '=')
        yield replace(node, `${node.text} - '0'`, 2);
      continue;
    }
    if (isCall(node, 'split') && !isCall(node.parent?.parent, 'map'))
      yield replace(node, syntax.hasBraces ? `${node.text}.map(Number)` : `list(map(int, ${node.text}))`, 3);
    if (isCall(node, 'input', 'readline'))
      yield because('line-end', replace(node, `${node.text}.strip()`, 2));
    const isLine = syntax.hasBraces && is(node.parent, 'member') && sibling(node, 2)?.text === 'split';
    if (isLine) yield because('line-end', replace(node, `${node.text}.trim()`, 3));
    if (
      isCall(node, 'map', 'zip', 'reversed', 'filter') &&
      !syntax.hasBraces &&
      ['=', 'return'].includes(sibling(node, -1)?.text ?? '')
    )
      yield because('not-a-list', replace(node, `list(${node.text})`, 3));
    if (
      is(node, 'index') &&
      !isTarget(node) &&
      (isBinary(node.parent, '+', '*') || sibling(node, -1)?.text === '+=')
    )
      yield replace(node, `${syntax.hasBraces ? 'Number' : 'int'}(${node.text})`, 4);
  }
  for (const name of program.all('name')) {
    if (name.text === 'parseInt' && is(name.parent, 'arguments'))
      yield because('function', replace(name, 'Number', 2));
    if (/^(?:Uint|Int)(?:8|16)Array$/.test(name.text))
      yield because('overflow', replace(name, 'Int32Array', 2));
  }
}

export function* capacities(program: Editable): Iterable<Change> {
  if (!program.syntax.isTyped) return;
  for (const node of program.nodes) {
    const isType =
      ['PrimitiveType', 'SizedTypeSpecifier'].includes(node.rule) &&
      node.parent?.rule !== 'SizedTypeSpecifier';
    if (isType && /\b(?:short|char|byte|u?int(?:8|16)_t)\b/.test(node.text) && !closest(node, 'parameters')) {
      const declaration = closest(node, 'declaration');
      if (declaration && program.syntax.repeatsTypes)
        yield because(
          'overflow',
          rebuild(declaration, declaration.text.replaceAll(new RegExp(`\\b${node.text}\\b`, 'g'), 'int'), 3),
          node,
        );
      else yield rebuild(node, 'int', node.text === 'char' ? 4 : 2);
    }
    if (node.text === 'static' && is(node.parent, 'declaration') && closest(node, 'function') && node.parent)
      yield because(
        'shared-variable',
        rebuild(node.parent, node.parent.text.slice('static'.length).trimStart(), 3),
        within(node.parent).find((part) => is(part, 'name')),
      );
    if (
      node.rule !== 'ArrayDeclarator' ||
      node.parent?.rule === 'ArrayDeclarator' ||
      closest(node, 'parameters')
    )
      continue;
    const larger = node.text.replace(
      /\[(\w+)\]/g,
      (_, size: string) => `[${Number(size) ? Number(size) + 2 : `${size} + 2`}]`,
    );
    yield because('too-small', rebuild(node, larger, 4));
    if (is(node.parent, 'declaration') && closest(node, 'function'))
      yield because('no-first-value', rebuild(node, `${node.text} = {0}`, 3));
  }
}

/** A line end or a blank too few or too many in what is printed. */
export function* layout(program: Editable): Iterable<Change> {
  const writes = (node: Node): boolean =>
    /print|write|append|cout|log|puts/.test(closest(node, 'action')?.text ?? '');
  for (const node of program.nodes.filter(
    ({ kind, rule }) => kind === 'string' || /^(?:Format|Template)String$/.test(rule),
  )) {
    const [, opening, text, quote] = /^(\w*["'`])(.*)(["'`])$/.exec(node.text) ?? [];
    if (!opening || !writes(node)) continue;
    const bare = text.replace(/(?: |\\n)+$/, '');
    for (const other of [`${bare}\\n`, `${bare} `, bare, `${bare}:`, `#${text}`, text.replace(/# /, '#')])
      yield replace(node, opening + other + quote, 4);
  }
  for (const name of program.all('property'))
    if (/^print(?:ln)?$/.test(name.text)) yield replace(name, name.text === 'print' ? 'println' : 'print', 4);
  for (const call of program.all('call'))
    for (const item of !program.syntax.hasBraces && isCall(call, 'print') ? argumentsOf(call) : [])
      if (is(item, 'name', 'index') && argumentsOf(call).length === 1)
        yield replace(item, `*${item.text}`, 4);
}
