// The variables that a declaration makes.

import type { SyntaxNode } from '@lezer/common';
import { type Source, childrenOf, findAll } from './watch-source';

export type Layer = 'array' | 'pointer' | 'reference' | 'function';

export interface Variable {
  /** As it is written in an expression. */
  readonly name: string;
  readonly type: SyntaxNode | null;
  /** From the name outwards: `int (*a)[4]` is a pointer, to an array. */
  readonly layers: readonly Layer[];
  readonly isParameter?: boolean;
  /** A lambda cannot be made to capture it. */
  readonly isUncapturable?: boolean;
  /** The offset from which it cannot be used. Before that it may still hide another of its name. */
  readonly until: number;
}

const LAYERS: Partial<Record<string, Layer>> = {
  ArrayDeclarator: 'array',
  PointerDeclarator: 'pointer',
  ReferenceDeclarator: 'reference',
  FunctionDeclarator: 'function',
};
const NAMES = /^(?:(?:Field|Scoped|Type)?Identifier|OperatorName|DestructorName)$/;
/** What these give is destroyed by the next `pop`, while a reference to it is still in scope. */
const FLEETING = new Set(['front', 'back', 'top']);

const isDeclarator = ({ name }: SyntaxNode): boolean => name.endsWith('Declarator') || NAMES.test(name);

export function typeOf(declaration: SyntaxNode): SyntaxNode | null {
  return declaration.getChild('Type') ?? declaration.getChild('auto');
}

export function hasError(node: SyntaxNode): boolean {
  return findAll(node, ({ type, name }) => type.isError || name === 'Macro', 'PreprocDirective').length > 0;
}

export function declaratorsOf(declaration: SyntaxNode): SyntaxNode[] {
  const children = childrenOf(declaration);
  const type = typeOf(declaration);
  const end = children.find(({ name }) => name === ':')?.from ?? Infinity;
  const isValue = (node: SyntaxNode): boolean =>
    declaration.name.startsWith('Optional') && node === children.at(-1);
  return children.filter(
    (node) => node.from >= (type?.to ?? 0) && node.from < end && isDeclarator(node) && !isValue(node),
  );
}

/** The nodes from a declarator down to its name. */
export function chainOf(declarator: SyntaxNode): SyntaxNode[] {
  const isLast = NAMES.test(declarator.name) || declarator.name === 'StructuredBindingDeclarator';
  const inner = isLast ? undefined : childrenOf(declarator).find(isDeclarator);
  return inner ? [declarator, ...chainOf(inner)] : [declarator];
}

export function layersOf(chain: readonly SyntaxNode[]): Layer[] {
  // The grammar may read `*a[4]` as `(*a)[4]`, so the order is taken from the brackets alone.
  const layers: Layer[] = [];
  let prefixes: Layer[] = [];
  for (const { name } of [...chain].reverse()) {
    const layer = LAYERS[name];
    if (layer === 'pointer' || layer === 'reference') prefixes.push(layer);
    else if (layer) layers.push(layer);
    else if (name === 'ParenthesizedDeclarator') {
      layers.push(...prefixes);
      prefixes = [];
    }
  }
  return [...layers, ...prefixes];
}

export function variablesOf(source: Source, declaration: SyntaxNode): Variable[] {
  const type = typeOf(declaration);
  const isParameter = declaration.name.endsWith('ParameterDeclaration');
  const isUsable =
    !declaration.getChild('extern') && !(declaration.name === 'Declaration' && hasError(declaration));
  return declaratorsOf(declaration).flatMap((declarator) => {
    const chain = chainOf(declarator);
    const [last, layers] = [chain[chain.length - 1], layersOf(chain)];
    const isBinding = last.name === 'StructuredBindingDeclarator';
    const mentions = findAll(
      declarator,
      ({ name }) => name.endsWith('Identifier') && name !== 'TypeIdentifier',
    );
    const mayDangle = layers[0] === 'reference' && mentions.some((node) => FLEETING.has(source.textOf(node)));
    const isSizedLate =
      layers[0] === 'array' &&
      chain.some(
        (node) =>
          node.name === 'ArrayDeclarator' &&
          childrenOf(node)
            .slice(1)
            .some((size) => isVariable(source, size)),
      );
    const names = isBinding ? last.getChildren('Identifier') : NAMES.test(last.name) ? [last] : [];
    return names.map((node) => {
      const name = source.textOf(node);
      const until = isUsable && !mayDangle && !source.macros.has(name) ? source.branchEnd(node.from) : 0;
      return {
        name,
        type,
        layers,
        isParameter,
        isUncapturable: isBinding || (isSizedLate && !isParameter),
        until,
      };
    });
  });
}

function isVariable(source: Source, size: SyntaxNode): boolean {
  const isConstant = (name: string): boolean => /^\d+$/.test(source.macros.get(name) ?? '');
  return findAll(size, (node) => node.name === 'Identifier' && !isConstant(source.textOf(node))).length > 0;
}

/** Those of the file and of its namespaces, by their full names. */
export function globalsOf(source: Source, block = source.top, prefix = ''): Variable[] {
  return childrenOf(block).flatMap((node) => {
    const body = node.name === 'NamespaceDefinition' && node.getChild('CompoundStatement');
    const names = node.getChildren('Identifier').map((name) => `${source.textOf(name)}::`);
    if (body) return globalsOf(source, body, prefix + names.join(''));
    if (node.name !== 'Declaration') return [];
    return variablesOf(source, node)
      .filter(({ until, layers }) => until === Infinity && !layers.includes('function'))
      .map((variable) => ({ ...variable, name: prefix + variable.name }));
  });
}
