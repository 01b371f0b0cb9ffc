// The functions and lambdas of a program, and which of them get points.

import type { SyntaxNode } from '@lezer/common';
import { type Source, childrenOf, findAll } from './watch-source';
import {
  type Variable,
  chainOf,
  declaratorsOf,
  hasError,
  layersOf,
  typeOf,
  variablesOf,
} from './watch-variables';

export interface Routine {
  readonly node: SyntaxNode;
  readonly body: SyntaxNode;
  /** Without its class. A lambda has that of the variable that it is put in. */
  readonly name: string;
  /** With `this`, if it has one. */
  readonly parameters: readonly Variable[];
  readonly returns: 'nothing' | 'value' | 'reference' | 'unknown';
  readonly result: Variable;
}

const LOOPS = new Set(['ForStatement', 'ForRangeLoop', 'WhileStatement', 'DoStatement']);
const LAMBDA = 'LambdaExpression';

export const isLoop = ({ name }: SyntaxNode): boolean => LOOPS.has(name);

/** `move`, of `Board::move` or `next.move`. */
function lastWordOf(source: Source, node: SyntaxNode | null | undefined): string {
  if (!node) return '';
  if (node.name.startsWith('Template')) return lastWordOf(source, node.firstChild);
  if (node.name.startsWith('Scoped') || node.name === 'FieldExpression')
    return lastWordOf(source, node.lastChild);
  return source.textOf(node).replace(/[\s"\\]/g, '');
}

function nameOf(source: Source, declaration: SyntaxNode): SyntaxNode | undefined {
  const declarator = declaratorsOf(declaration).at(0);
  return declarator && source.textOf(declarator) ? chainOf(declarator).at(-1) : undefined;
}

function hasThis(source: Source, node: SyntaxNode): boolean {
  const holder = node.parent?.name === 'TemplateDeclaration' ? node.parent.parent : node.parent;
  if (holder?.name === 'FieldDeclarationList') return !node.getChild('static');
  const name = nameOf(source, node);
  if (name?.name !== 'ScopedIdentifier') return false;
  const declarations = findAll(source.top, (list) => list.name === 'FieldDeclarationList')
    .filter(
      (list) =>
        source.textOf(list.parent?.getChild('TypeIdentifier')) === lastWordOf(source, name.firstChild),
    )
    .flatMap(childrenOf)
    .filter((member) => lastWordOf(source, nameOf(source, member)) === lastWordOf(source, name));
  return declarations.length > 0 && !declarations.some((member) => member.getChild('static'));
}

function routineOf(source: Source, node: SyntaxNode, body: SyntaxNode): Routine {
  const isLambda = node.name === LAMBDA;
  const chain = isLambda
    ? node.getChildren('AbstractFunctionDeclarator')
    : declaratorsOf(node).flatMap(chainOf);
  const signature = chain.filter(({ name }) => name.endsWith('FunctionDeclarator')).at(-1);
  const parameters = childrenOf(signature?.getChild('ParameterList'))
    .filter(({ name }) => name === 'ParameterDeclaration' || name === 'OptionalParameterDeclaration')
    .flatMap((parameter) => variablesOf(source, parameter));
  const self: Variable = {
    name: 'this',
    type: null,
    layers: ['pointer'],
    isParameter: true,
    until: Infinity,
  };

  const trailing = signature?.getChild('TrailingReturnType');
  const type = typeOf(trailing ?? node);
  const layers = layersOf(chain).slice(1);
  const written = source.macros.get(source.textOf(type)) ?? source.textOf(type);
  const isUnknown =
    !type ||
    written === 'auto' ||
    type.name === 'Decltype' ||
    trailing?.lastChild?.name.startsWith('Abstract');
  const kind =
    layers[0] === 'reference' ? 'reference' : written === 'void' && layers.length === 0 ? 'nothing' : 'value';
  const holder =
    node.parent?.name === 'InitDeclarator' || node.parent?.name === 'AssignmentExpression'
      ? node.parent.firstChild
      : null;
  return {
    node,
    body,
    name: lastWordOf(source, isLambda ? holder : chain.at(-1)) || 'lambda',
    parameters: !isLambda && hasThis(source, node) ? [self, ...parameters] : parameters,
    returns: isUnknown ? 'unknown' : kind,
    result: { name: '__watch_result', type, layers, until: Infinity },
  };
}

/** What the parser stumbles on does no harm inside a plain statement whose ends are clear. */
function isReadable(source: Source, node: SyntaxNode): boolean {
  if (!hasError(node)) return true;
  if (node.name !== 'ExpressionStatement' && node.name !== 'Declaration')
    return (
      !node.type.isError &&
      node.name !== 'Macro' &&
      childrenOf(node).every((child) => isReadable(source, child))
    );
  const text = source.textOf(node);
  const count = (sign: string): number => text.split(sign).length;
  return text.indexOf(';') === text.length - 1 && count('(') === count(')') && count('{') === count('}');
}

export class Routines {
  /** Those that can be changed. */
  readonly all: readonly Routine[];
  private readonly names: ReadonlySet<string>;

  constructor(private readonly source: Source) {
    const found = findAll(source.top, ({ name }) => name === 'FunctionDefinition' || name === LAMBDA).flatMap(
      (node) => {
        const body = node.getChild('CompoundStatement');
        return body ? [routineOf(source, node, body)] : [];
      },
    );
    this.names = new Set(found.map(({ name }) => name));
    this.all = found.filter(
      ({ node }) => isReadable(source, node) && !node.getChild('constexpr') && !node.getChild('consteval'),
    );
  }

  has(name: string): boolean {
    return this.names.has(name);
  }

  /** The program's functions that a part of `routine` calls. A lambda recurs by calling a parameter. */
  calledIn(part: SyntaxNode, routine: Routine): string[] {
    return findAll(part, ({ name }) => name === 'CallExpression', LAMBDA)
      .map((call) => lastWordOf(this.source, call.firstChild))
      .map((name) => (routine.parameters.some((parameter) => parameter.name === name) ? routine.name : name))
      .filter((name) => this.names.has(name));
  }

  isWatched(routine: Routine): boolean {
    const { name, body } = routine;
    return (
      name === 'main' || findAll(body, isLoop, LAMBDA).length > 0 || this.calledIn(body, routine).length > 0
    );
  }

  hasSteps(routine: Routine): boolean {
    const called = this.calledIn(routine.body, routine);
    return (
      routine.name === 'main' ||
      !!routine.body.getChild('WhileStatement') ||
      this.all.some((other) => called.includes(other.name) && this.isWatched(other))
    );
  }
}
