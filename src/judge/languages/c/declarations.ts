// What a C or C++ declaration says of a name, as far as showing its value needs.

import { type Node, is, itemsOf, within } from '../../source/node';

export type Layer = 'array' | 'pointer' | 'reference' | 'function';

export interface Declared {
  /** As it is written in an expression. */
  readonly name: string;
  readonly type?: Node;
  /** From the name outwards: `int (*a)[4]` is a pointer, to an array. */
  readonly layers: readonly Layer[];
  readonly isParameter?: boolean;
}

const LAYERS: Partial<Record<string, Layer>> = {
  ArrayDeclarator: 'array',
  PointerDeclarator: 'pointer',
  ReferenceDeclarator: 'reference',
  FunctionDeclarator: 'function',
};

export function hasWord(declaration: Node | undefined, word: string): boolean {
  return declaration?.parts.some(({ text }) => text === word) ?? false;
}

export function typeOf(declaration: Node): Node | undefined {
  return declaration.parts.find(({ rule }) =>
    /Type$|TypeIdentifier$|(?<!Access)Specifier$|^auto$|^Decltype$/.test(rule),
  );
}

/** The declarators around a name, the innermost first. */
export function declaratorsOf({ parent }: Node): Node[] {
  return parent?.rule.endsWith('Declarator') ? [parent, ...declaratorsOf(parent)] : [];
}

export function declarationOf(name: Node): Node {
  return (declaratorsOf(name).at(-1) ?? name).parent ?? name;
}

export function declared(name: Node): Declared {
  // The grammar may read `*a[4]` as `(*a)[4]`, so the order is taken from the brackets alone.
  const layers: Layer[] = [];
  const prefixes: Layer[] = [];
  for (const { rule } of declaratorsOf(name)) {
    const layer = LAYERS[rule];
    if (layer) (layer === 'pointer' || layer === 'reference' ? prefixes : layers).push(layer);
    else if (rule === 'ParenthesizedDeclarator') layers.push(...prefixes.splice(0));
  }
  const declaration = declarationOf(name);
  const isParameter = is(declaration.parent, 'parameters');
  return { name: name.text, type: typeOf(declaration), layers: [...layers, ...prefixes], isParameter };
}

/** The name that a declarator declares, with its class if it has one. */
export function nameIn(declarator: Node): Node {
  const inner = declarator.rule.endsWith('Declarator') && itemsOf(declarator).at(0);
  return inner ? nameIn(inner) : declarator;
}

export function typedefsIn(root: Node): Declared[] {
  return within(root)
    .filter((node) => node.rule === 'TypeDefinition' && !within(node).some((inner) => is(inner, 'error')))
    .flatMap((node) => itemsOf(node).slice(1))
    .map((declarator) => declared(nameIn(declarator)));
}
