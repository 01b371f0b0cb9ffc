// The watched copy of a Java program. It names only parameters and locals: Watch.java finds the fields.

import type { SyntaxNode } from '@lezer/common';
import { type Dialect, type Routine, childrenOf } from '../../explaining/probes/dialect';
import { withProbes } from '../../explaining/probes/probes';
import type { Copy } from '../language';
import runtime from './Watch.java' with { type: 'text' };
import values from './WatchedValues.java' with { type: 'text' };
import { JavaFile } from './java-file';

const WATCH = 'slideandspin.Watch';
const FILES = { 'slideandspin/Watch.java': runtime, 'slideandspin/WatchedValues.java': values };
const ALWAYS_COMPLETES = /^(?:ExpressionStatement|\w+Declaration)$/;

function has(modifier: string, declaration: SyntaxNode): boolean {
  return Boolean(declaration.getChild('Modifiers')?.getChild(modifier));
}

function contains(node: SyntaxNode, kinds: readonly string[]): boolean {
  return childrenOf(node).some((child) => kinds.includes(child.name) || contains(child, kinds));
}

/** Whether it is the last thing between its braces. */
function isLast(node: SyntaxNode): boolean {
  return node.parent !== null && childrenOf(node.parent).at(-2)?.from === node.from;
}

function isPrimitive(declaration: SyntaxNode, declarator: SyntaxNode): boolean {
  return declaration.getChild('PrimitiveType') !== null && !declarator.getChild('Dimension');
}

/** A variable must have a value to be read. But one that a lambda or a class captures may get only one. */
function canStartAsNull(declarator: SyntaxNode): boolean {
  const declaration = declarator.parent;
  if (declaration?.name !== 'LocalVariableDeclaration' || !declaration.parent) return false;
  if (declarator.getChild('AssignOp') || has('final', declaration) || isPrimitive(declaration, declarator))
    return false;
  return (
    declaration.parent.name !== 'ForSpec' && !contains(declaration.parent, ['LambdaExpression', 'ClassBody'])
  );
}

/** Whether it has static fields, and is no inner class, which may have only constants on Java 8. */
function hasStatics(body: SyntaxNode): boolean {
  const type = body.parent;
  if (type?.name !== 'ClassDeclaration') return false;
  const isTopLevel = !type.parent?.parent?.parent?.parent;
  return (
    (isTopLevel || has('static', type)) &&
    body.getChildren('FieldDeclaration').some((field) => has('static', field))
  );
}

function dialectOf(java: JavaFile, root: SyntaxNode): Dialect {
  function declaredBy(node: SyntaxNode): string[] {
    switch (node.name) {
      case 'FormalParameters':
        return childrenOf(node).flatMap(declaredBy);
      case 'ForSpec':
      case 'FormalParameter':
        if (!node.getChild('Definition')) return childrenOf(node).flatMap(declaredBy);
        return isPrimitive(node, node) || java.nameOf(node) === '_' ? [] : [java.nameOf(node)];
      case 'SpreadParameter':
        return node.getChildren('VariableDeclarator').map((one) => java.nameOf(one));
      case 'LocalVariableDeclaration':
        return node
          .getChildren('VariableDeclarator')
          .filter((one) => !isPrimitive(node, one) && (one.getChild('AssignOp') ?? canStartAsNull(one)))
          .map((one) => java.nameOf(one));
      default:
        return [];
    }
  }

  function routineAt(node: SyntaxNode): Routine | undefined {
    const body = node.lastChild;
    if (!body || !/Lambda|(?:Method|Constructor)Declaration/.test(node.name)) return undefined;
    const head = node.getChild('Definition') ?? node;
    // A lambda may read only the variables that never change.
    if (node.name === 'LambdaExpression') return { name: '', head, body, kind: 'unseen' };
    const isPlain = body.name !== ';' && node.name !== 'CompactConstructorDeclaration';
    return { name: java.nameOf(node), head, body, kind: isPlain ? 'call' : 'unseen' };
  }

  function resultType({ head }: Routine): string {
    const dimensions = head.parent?.getChildren('Dimension') ?? [];
    return java.text(head.prevSibling).replace(/\s+/g, ' ') + '[]'.repeat(dimensions.length);
  }

  return {
    source: java.source,
    root,
    watch: WATCH,
    range: (node) => java.range(node),
    routineAt,
    declaredBy,
    resultType,
    depthType: 'int',
    calledAt(node) {
      if (node.name === 'MethodName') return [java.text(node)];
      if (node.name === 'MethodReference') return [java.text(node.lastChild)];
      return node.name === 'ObjectCreationExpression'
        ? [java.text(node.getChild('TypeName'))].filter(Boolean)
        : [];
    },
    inheritedBy: (node) => (node === root || has('static', node) ? [] : ['this']),
    mustLead: ({ name }) => name === 'ExplicitConstructorInvocation',
    endsProgram: (statement) =>
      statement.name === 'ExpressionStatement' && java.text(statement).startsWith('System.exit'),
    variables: (names) => `"${names.join(' ')}",new java.lang.Object[]{${names.join()}}`,
    // To javac an `if` may always complete, and one on `true` still assigns what its body does.
    guard(statement) {
      if (ALWAYS_COMPLETES.test(statement.name)) return ['', ''];
      const bindsPattern = !isLast(statement) && contains(statement, ['TypePattern']);
      return bindsPattern ? undefined : ['if(true){', '}'];
    },
    deadEnd: ({ head, body }) =>
      body.name === 'ConstructorBody' || head.prevSibling?.name === 'void'
        ? undefined
        : 'throw new java.lang.Error();',
    after(node) {
      if (node.name === 'VariableDeclarator') return canStartAsNull(node) ? '=null' : '';
      // A field, since a file that is itself a class may have no static block.
      const registering = `static boolean $watched=${WATCH}.addStatics();`;
      if (node === root) return hasStatics(root) ? `\n${registering}` : '';
      const body = node.parent;
      return body?.name === 'ClassBody' && body.from !== root.from && isLast(node) && hasStatics(body)
        ? registering
        : '';
    },
  };
}

export function watched(source: string): Copy {
  const java = new JavaFile(source);
  const root = java.nodes.at(0)?.parent;
  return root ? { source: withProbes(dialectOf(java, root)), files: FILES } : { source };
}
