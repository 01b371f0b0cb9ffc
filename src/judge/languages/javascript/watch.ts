// The watched copy of a JavaScript program. A variable is handed over as a function that reads it, so
// one that has no value yet throws inside watch.cjs and not in the program.

import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/javascript';
import { type Dialect, type Routine, childrenOf } from '../../explaining/probes/dialect';
import { withProbes } from '../../explaining/probes/probes';
import type { Copy } from '../language';
import { needsToBeModule } from './loads';
import runtime from './watch.cjs' with { type: 'text' };
import values from './watched-values.cjs' with { type: 'text' };

const WATCH = '$watched';
const RUNTIME = 'slide-and-spin-watch.cjs';
const ITERATING = /^(?:forEach|map|flatMap|filter|reduce(?:Right)?|some|every|find\w*|from|sort)$/;
const PATTERN =
  /^(?:ParamList|ArrayPattern|ObjectPattern|PatternProperty|For(?:Of|In)?Spec|VariableDeclaration|ExportDeclaration)$/;

function isFunction(node: SyntaxNode): boolean {
  return node.getChild('ParamList') !== null;
}

/** All that is inside a node, but not inside a function there. */
function ownNodes(node: SyntaxNode): SyntaxNode[] {
  return childrenOf(node).flatMap((child) => (isFunction(child) ? [] : [child, ...ownNodes(child)]));
}

function dialectOf(source: string, root: SyntaxNode): Dialect {
  const text = (node: SyntaxNode | null | undefined): string =>
    node ? source.slice(node.from, node.to) : '';
  /** `b` of `a.b`, or a plain name. */
  const lastName = (node: SyntaxNode | null | undefined): string => {
    const name = node?.name === 'MemberExpression' ? node.lastChild : node;
    return name && /(?:Variable|Property)(?:Name|Definition)$/.test(name.name) ? text(name) : '';
  };

  function declaredBy(node: SyntaxNode): string[] {
    if (!PATTERN.test(node.name)) return [];
    return childrenOf(node).flatMap((child) => {
      if (child.name !== 'VariableDefinition') return declaredBy(child);
      const value = child.nextSibling?.name === 'Equals' ? child.nextSibling.nextSibling : null;
      return value && (isFunction(value) || text(value.firstChild) === 'require') ? [] : [text(child)];
    });
  }

  const [defined, assigned] = [new Set<string>(), new Set<string>()];
  root.cursor().iterate(({ name, node }) => {
    if (name === 'VariableDefinition') defined.add(text(node));
    else if (name === 'VariableName' && node.nextSibling?.name === 'Equals') assigned.add(text(node));
  });
  const undeclared = [...assigned].filter((name) => !defined.has(name));

  /** With those that are declared further down, since a function may be called after that. */
  function visibleIn(node: SyntaxNode | null): string[] {
    if (!node) return undeclared;
    const privates =
      node.name === 'ClassBody'
        ? node
            .getChildren('PropertyDeclaration')
            .flatMap((field) => field.getChildren('PrivatePropertyDefinition'))
        : [];
    const self = node.name === 'ClassBody' || node.name === 'ObjectExpression' ? ['this'] : [];
    return [
      ...visibleIn(node.parent),
      ...childrenOf(node).flatMap(declaredBy),
      ...hoistedIn(node),
      ...self,
      ...privates.map((name) => `this.${text(name)}`),
    ];
  }

  function hoistedIn(node: SyntaxNode): string[] {
    if (node.parent && !isFunction(node)) return [];
    const inside = ownNodes(node);
    const self = node.parent && inside.some(({ name }) => name === 'this') ? ['this'] : [];
    return [...inside.filter((one) => one.getChild('var')).flatMap(declaredBy), ...self];
  }

  function routineAt(node: SyntaxNode): Routine | undefined {
    const body = childrenOf(node).at(-1);
    if (!body || !isFunction(node)) return undefined;
    const holder = ['Equals', ':'].includes(node.prevSibling?.name ?? '')
      ? node.prevSibling?.prevSibling
      : null;
    const name = lastName(holder) || lastName(node.getChild('ParamList')?.prevSibling);
    const isCallback = node.parent?.name === 'ArgList' && ITERATING.test(lastName(node.parent.prevSibling));
    const pauses = node.getChild('async') && ownNodes(node).some(({ name }) => name === 'await');
    const kind = node.getChild('Star') ? 'unseen' : pauses ? 'script' : isCallback ? 'loop' : 'call';
    return { name, head: node, body, kind };
  }

  function mustLead(statement: SyntaxNode): boolean {
    if (statement.name === 'Hashbang') return true;
    return (
      statement.name === 'ExpressionStatement' && /^['"]use strict['"]$/.test(text(statement.firstChild))
    );
  }

  return {
    source,
    root,
    watch: WATCH,
    range: ({ from, to }) => [from, to],
    routineAt,
    declaredBy,
    mustLead,
    calledAt(node) {
      if (node.name !== 'ArgList') return [];
      const callee = lastName(node.prevSibling);
      const passed = ITERATING.test(callee) ? node.getChildren('VariableName').map(text) : [];
      return [callee, ...passed].filter(Boolean);
    },
    inheritedBy: (node) => [...visibleIn(node.parent), ...hoistedIn(node)],
    endsProgram: (statement) => text(statement.firstChild?.firstChild) === 'process.exit',
    variables,
    depthType: 'const',
    resultType: () => 'const',
    guard: () => ['', ';'],
    deadEnd: () => undefined,
    after: () => '',
  };
}

function variables(names: readonly string[]): string {
  return `${WATCH}.isOn&&{${names.map((name) => `"${name}":()=>${name}`).join()}}`;
}

export function watched(source: string): Copy {
  const root = parser.parse(source).topNode;
  const dialect = dialectOf(source, root);
  const globals = [
    ...dialect.inheritedBy(root),
    ...childrenOf(root).flatMap((node) => dialect.declaredBy(node)),
  ];
  const loading = needsToBeModule(source)
    ? `import ${WATCH} from './${RUNTIME}'`
    : `const ${WATCH}=require('./${RUNTIME}')`;
  const header = `${loading};${WATCH}.atExit(${source.trimEnd().split('\n').length},${variables(globals)});`;
  return { source: withProbes(dialect, header), files: { [RUNTIME]: runtime, 'watched-values.cjs': values } };
}
