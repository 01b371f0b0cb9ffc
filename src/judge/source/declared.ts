// The variables of C, C++ and Java, from their declarations.

import { closest, is, itemsOf, sibling, type Node } from './node';
import { BOOLEAN, NUMBER, type Shape, type Variable } from './variable';

const WHOLE_NUMBERS = /^(?:unsigned|signed|int|long|short|byte|ll|size_t|u?int\d+_t|\s)+$/;
const SEQUENCE = /^(?:std::)?(?:vector|deque|array)\s*<\s*(.*?)\s*(?:,[^<>]*)?>$/;

function shapeOfType(type: string): Shape {
  const inner = type.endsWith('[]') ? type.slice(0, -2) : SEQUENCE.exec(type)?.[1];
  if (inner) return { ...shapeOfType(inner), rank: shapeOfType(inner).rank + 1 };
  if (WHOLE_NUMBERS.test(type)) return NUMBER;
  return type === 'bool' ? BOOLEAN : { element: type, rank: 0 };
}

/** A number that `#define` names, or the counter of a loop that a macro opens. */
function fromMacro(node: Node): Variable | undefined {
  const [first, second, third] = node.parts as [Node?, Node?, Node?];
  const number = { ...NUMBER, type: 'number' };
  if (first?.text === '#define' && second && node.parent && /^\s*-?\d+\s*$/.test(third?.text ?? ''))
    return { ...number, name: second, scope: node.parent, isConstant: true };
  const name = node.parts[node.parts.findIndex(({ text }) => text === '(') + 1];
  return is(node, 'for') && first?.text !== 'for' && /^\s*\w+\s*$/.test(name.text) && name !== first
    ? { ...number, name, scope: node, isConstant: false }
    : undefined;
}

function isDeclaredBy(declarator: Node, inner: Node): boolean {
  if (declarator.rule === 'StructuredBindingDeclarator') return true;
  return declarator.rule.endsWith('Declarator') && itemsOf(declarator)[0] === inner;
}

/** `vector<int> row(n);` reads as the prototype of a function. */
function isConstructed(name: Node, declarator: Node, functions: readonly Node[]): boolean {
  const { parent } = declarator;
  const isOfClass = parent?.rule === 'Declaration' && /Template|Identifier/.test(itemsOf(parent)[0].rule);
  return isOfClass && name.parent === declarator && !functions.some(({ text }) => text === name.text);
}

function typed(
  name: Node,
  aliases: ReadonlyMap<string, string>,
  functions: readonly Node[],
): Variable | undefined {
  let declarator = name;
  let suffix = '';
  while (declarator.parent && isDeclaredBy(declarator.parent, declarator)) {
    declarator = declarator.parent;
    if (declarator.rule === 'FunctionDeclarator' && !isConstructed(name, declarator, functions))
      return undefined;
    if (['ArrayDeclarator', 'PointerDeclarator'].includes(declarator.rule)) suffix += '[]';
    suffix += '[]'.repeat(declarator.parts.filter(({ rule }) => rule === 'Dimension').length);
  }
  const owner = declarator.parent;
  const isParameter = is(owner?.parent, 'parameters');
  if (!owner?.parent || !(isParameter || is(owner, 'declaration', 'each'))) return undefined;
  const type = itemsOf(owner).find(({ rule }) => rule !== 'Modifiers');
  if (is(owner, 'each') && sibling(declarator, 1)?.text !== ':') return undefined;
  if (isParameter && sibling(declarator, -1)?.text === '=') return undefined;
  const scope = isParameter
    ? closest(owner, 'function', 'declaration')
    : is(owner, 'each')
      ? owner
      : owner.parent;
  if (!scope) return undefined;
  // `auto` says nothing, so such a variable has a type of its own.
  const written =
    !type || type === declarator ? `auto ${name.from}` : (aliases.get(type.text) ?? type.text) + suffix;
  const shape = shapeOfType(written);
  return {
    ...shape,
    name,
    scope,
    type: shape === NUMBER ? 'number' : written,
    value: declarator.parts.find((part) => sibling(part, -1)?.text === '='),
    isConstant: /\b(?:const|constexpr|final)\b/.test(owner.text.slice(0, name.from - owner.from)),
  };
}

/** What `typedef` and `using` name. */
function aliasesIn(nodes: readonly Node[]): Map<string, string> {
  const aliases = new Map<string, string>();
  for (const node of nodes) {
    if (node.rule !== 'TypeDefinition' && node.rule !== 'AliasDeclaration') continue;
    const items = itemsOf(node).map(({ text }) => text);
    const [name, type] = node.rule === 'TypeDefinition' ? items.reverse() : items;
    if (items.length === 2) aliases.set(name, type);
  }
  return aliases;
}

export function declaredIn(nodes: readonly Node[], functions: readonly Node[]): Variable[] {
  const aliases = aliasesIn(nodes);
  return nodes.flatMap(
    (node) =>
      (is(node, 'name') || node.rule === 'FieldIdentifier'
        ? typed(node, aliases, functions)
        : fromMacro(node)) ?? [],
  );
}
