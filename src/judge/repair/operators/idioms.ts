// Traps that the languages set: shared rows, the largest of a list of lists, numbers that overflow.

import { rebuild, replace, type Change, type Editable } from '../editable';
import {
  argumentsOf,
  closest,
  is,
  isBinary,
  isCall,
  isTarget,
  itemsOf,
  operatorOf,
  receiverOf,
  sibling,
  tight,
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

function copiesOf(array: Node, { syntax, variables }: Editable): string[] {
  const { rank, element } = variables.shapeOf(array);
  const text = tight(array);
  if (syntax.id === 'java') {
    const type = variables.named(array)?.type ?? `${element === 'number' ? 'int' : element}[][]`;
    if (rank === 2)
      return [`java.util.Arrays.stream(${text}).map(${type.slice(0, -2)}::clone).toArray(${type}::new)`];
    return rank === 1 ? [`${text}.clone()`] : [];
  }
  if (syntax.isTyped || (!rank && (element !== 'unknown' || !is(array, 'name') || !variables.named(array))))
    return [];
  const [deep, flat] = syntax.hasBraces
    ? [`${text}.map((row) => [...row])`, `[...${text}]`]
    : [`[row[:] for row in ${text}]`, `${text}[:]`];
  return rank > 1 ? [deep] : [deep, flat];
}

export function* realCopies(program: Editable): Iterable<Change> {
  for (const node of program.all('name', 'index', 'call', 'list', 'member')) {
    const copied = shallowlyCopied(node);
    const isPassed =
      is(node.parent, 'arguments', 'list') &&
      !isCall(node.parent?.parent, 'len', 'max', 'print', 'map', 'zip', 'deepcopy');
    const isShared = isPassed || ['=', 'return'].includes(sibling(node, -1)?.text ?? '');
    if (isTarget(node) || (!copied && !isShared)) continue;
    for (const copy of copiesOf(copied ?? node, program)) yield replace(node, copy, copied ? 2 : 3);
  }
  for (const node of program.all('binary', 'call')) {
    const [rows, , count] = node.parts;
    if (
      isBinary(node, '*') &&
      is(rows, 'list') &&
      itemsOf(rows).length === 1 &&
      rows.parts[1].text.startsWith('[')
    )
      yield replace(node, `[${rows.parts[1].text} for _ in range(${count.text})]`, 2);
    const row =
      isCall(node, 'fill') && program.syntax.id === 'javascript' ? argumentsOf(node).at(0) : undefined;
    if (row && !is(row, 'number', 'boolean', 'unary'))
      yield replace(node.parts[1], `().map(() => ${row.text})`, 2);
  }
  // C++ shares only what is marked with `&`.
  if (program.syntax.id !== 'cpp') return;
  for (const { name, type, isConstant } of program.variables.all) {
    const declarator = name.parent;
    if (isConstant || !declarator) continue;
    if (declarator.rule === 'ReferenceDeclarator') yield rebuild(declarator, name.text, 3);
    else if (
      is(declarator, 'each') ||
      (declarator.rule === 'ParameterDeclaration' && !/^(?:number|bool|char)$|\]$/.test(type))
    )
      yield rebuild(name, `&${name.text}`, 3);
  }
}

export function* largest(program: Editable): Iterable<Change> {
  const { syntax, variables } = program;
  for (const call of program.all('call')) {
    const items = argumentsOf(call);
    if (syntax.id === 'javascript' && isCall(call, 'sort') && !items.length)
      yield* [replace(call.parts[1], '((a, b) => a - b)', 2), replace(call.parts[1], '((a, b) => b - a)', 2)];
    if (syntax.isTyped || !isCall(call, 'max')) continue;
    for (const item of items) {
      if (syntax.id === 'python') {
        if (items.length === 1)
          yield replace(
            item,
            `map(max, ${isCall(item, 'max') ? item.parts[1].text.slice(1, -1) : item.text})`,
            2,
          );
      } else if (sibling(item, -1)?.text === '...') yield replace(item, `${tight(item)}.flat()`, 2);
      else if (variables.shapeOf(item).rank) yield replace(item, `...${tight(item)}.flat()`, 2);
    }
  }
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
    const usesStandard = syntax.id === 'cpp' && program.nodes.some((other) => isCall(other, 'max'));
    const max = usesStandard ? (a: string, b: string): string => `max(${a}, ${b})` : syntax.max;
    if (!within(value).some(({ text }) => text === target.text))
      yield replace(value, max(target.text, value.text), 3);
  }
}

export function* equality(program: Editable): Iterable<Change> {
  const { syntax, variables } = program;
  for (const node of program.all('binary')) {
    const [left, operator, right] = node.parts;
    if (syntax.id === 'python' && isBinary(node, 'is', 'is not'))
      yield replace(operator, operator.text === 'is' ? '==' : '!=', 1);
    const not = operatorOf(node).startsWith('!') ? '!' : '';
    if (syntax.id === 'javascript' && isBinary(node, '===', '!=='))
      yield replace(operator, operator.text.slice(0, 2), 3);
    if (!isBinary(node, '==', '!=', '===', '!==') || variables.isNumber(left) || variables.isNumber(right))
      continue;
    if (syntax.id === 'java' && !is(right, 'boolean', 'fixed') && !right.text.startsWith("'"))
      yield replace(
        node,
        `${not}java.util.Objects.${variables.shapeOf(left).rank ? 'deepEquals' : 'equals'}(${left.text}, ${right.text})`,
        2,
      );
    if (syntax.id === 'javascript' && !is(right, 'string', 'boolean', 'fixed'))
      yield replace(node, `String(${left.text}) ${operator.text} String(${right.text})`, 3);
  }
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
    if (isCall(node, 'input', 'readline')) yield replace(node, `${node.text}.strip()`, 2);
    const isLine = syntax.hasBraces && is(node.parent, 'member') && sibling(node, 2)?.text === 'split';
    if (isLine) yield replace(node, `${node.text}.trim()`, 3);
    if (
      isCall(node, 'map', 'zip', 'reversed', 'filter') &&
      !syntax.hasBraces &&
      ['=', 'return'].includes(sibling(node, -1)?.text ?? '')
    )
      yield replace(node, `list(${node.text})`, 3);
    if (
      is(node, 'index') &&
      !isTarget(node) &&
      (isBinary(node.parent, '+', '*') || sibling(node, -1)?.text === '+=')
    )
      yield replace(node, `${syntax.hasBraces ? 'Number' : 'int'}(${node.text})`, 4);
  }
  for (const name of program.all('name')) {
    if (name.text === 'parseInt' && is(name.parent, 'arguments')) yield replace(name, 'Number', 2);
    if (/^(?:Uint|Int)(?:8|16)Array$/.test(name.text)) yield replace(name, 'Int32Array', 2);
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
      // Java names the type on both sides of `short[] a = new short[n]`.
      if (declaration && program.syntax.id === 'java')
        yield rebuild(
          declaration,
          declaration.text.replaceAll(new RegExp(`\\b${node.text}\\b`, 'g'), 'int'),
          3,
        );
      else yield rebuild(node, 'int', node.text === 'char' ? 4 : 2);
    }
    if (node.text === 'static' && is(node.parent, 'declaration') && closest(node, 'function') && node.parent)
      yield rebuild(node.parent, node.parent.text.slice('static'.length).trimStart(), 3);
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
    yield rebuild(node, larger, 4);
    if (is(node.parent, 'declaration') && closest(node, 'function'))
      yield rebuild(node, `${node.text} = {0}`, 3);
  }
}
