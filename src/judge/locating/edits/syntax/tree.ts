// Turns Lezer's tree into ours.

import type { SyntaxNode } from '@lezer/common';
import type { Dialect } from '../dialects';
import { is, within, type Kind, type Node } from './node';
import { regroup, type Join } from './precedence';

const RULES: Partial<Record<Kind, string>> = {
  name: 'Identifier VariableName VariableDefinition Definition',
  property: 'FieldIdentifier PropertyName MethodName',
  number: 'Number IntegerLiteral',
  boolean: 'True False Boolean BooleanLiteral',
  string: 'String CharLiteral CharacterLiteral StringLiteral',
  binary: 'BinaryExpression',
  unary: 'UnaryExpression PointerExpression',
  step: 'UpdateExpression PostfixExpression',
  assignment: 'AssignmentExpression',
  conditional: 'ConditionalExpression TernaryExpression',
  call: 'CallExpression MethodInvocation',
  arguments: 'ArgumentList ArgList',
  index: 'SubscriptExpression ArrayAccess',
  slice: 'Slice',
  member: 'FieldExpression FieldAccess MemberExpression ScopedIdentifier',
  parentheses: 'ParenthesizedExpression ConditionClause',
  list: 'InitializerList ArrayInitializer ArrayExpression TupleExpression',
  function:
    'FunctionDefinition FunctionDeclaration FunctionExpression ArrowFunction LambdaExpression ' +
    'MethodDeclaration ConstructorDeclaration',
  parameters: 'ParameterList FormalParameters InferredParameters ParamList',
  block: 'CompoundStatement Block Body ConstructorBody SwitchBlock SwitchBody CaseStatement Script',
  action: 'ExpressionStatement AssignStatement UpdateStatement PrintStatement',
  declaration: 'Declaration FieldDeclaration LocalVariableDeclaration VariableDeclaration',
  return: 'ReturnStatement',
  jump: 'BreakStatement ContinueStatement PassStatement',
  if: 'IfStatement',
  while: 'WhileStatement',
  do: 'DoStatement',
  for: 'ForStatement',
  each: 'ForRangeLoop EnhancedForStatement',
  switch: 'SwitchStatement',
  labelled: 'LabeledStatement',
  fixed:
    'ImportStatement ImportDeclaration PackageDeclaration ScopeStatement PreprocDirective UsingDeclaration ' +
    'TypeDefinition AliasDeclaration TypeDescriptor TemplateType PrimitiveType SizedTypeSpecifier TypeIdentifier ' +
    'TypeName GenericType ArrayType ScopedTypeName ScopedTypeIdentifier SwitchLabel CaseLabel DefaultLabel ' +
    'SizeofExpression LambdaCaptureSpecifier EnumSpecifier EnumDeclaration Modifiers Decorator TypeDef ' +
    'FormatString TemplateString FieldInitializerList ExplicitConstructorInvocation TemplateArgumentList ' +
    'MethodReference this super None null Null',
};
const KINDS = new Map(
  Object.entries(RULES).flatMap(([kind, rules]) => rules.split(' ').map((rule) => [rule, kind as Kind])),
);
/** These only wrap parts of their parent. */
const WRAPPERS = ['Subscript', 'ForSpec', 'ForOfSpec', 'ForInSpec', 'StatementGroup'];
const TOKEN = /^(?:[^A-Z].*|.*Op|Equals|Arrow|Spread)$/;

export async function treeOf(source: string, dialect: Dialect): Promise<Node> {
  const make = (kind: Kind, rule: string, from: number, to: number, parts: readonly Node[] = []): Node => ({
    kind,
    rule,
    from,
    to,
    parts,
    text: source.slice(from, to),
  });
  const join = (kind: Kind, parts: readonly Node[], rule = ''): Node =>
    make(kind, rule, parts[0].from, parts[parts.length - 1].to, parts);

  /** Some grammars leave tokens such as `=` and `;` out of the tree. */
  function tokensBetween(from: number, to: number): Node[] {
    return [...source.slice(from, to).matchAll(/[;,]|[^\s;,\\]+/g)].map(({ 0: text, index }) =>
      make('token', '', from + index, from + index + text.length),
    );
  }

  function partsOf(node: SyntaxNode): Node[] {
    const parts: Node[] = [];
    let end = node.from;
    for (let child = node.firstChild; child; child = child.nextSibling) {
      parts.push(...tokensBetween(end, child.from));
      end = child.to;
      if (WRAPPERS.includes(child.name)) parts.push(...partsOf(child));
      else if (!child.name.endsWith('Comment')) {
        parts.push(convert(child));
        end = Math.max(end, parts[parts.length - 1].to);
      }
    }
    return [...parts, ...tokensBetween(end, node.to)];
  }

  function convert(node: SyntaxNode): Node {
    const { name: rule, from, to } = node;
    if (node.type.isError) return make('error', rule, from, to);
    if (source.slice(from, to) === ';') return make('token', rule, from, to);
    const kind = KINDS.get(rule) ?? (TOKEN.test(rule) ? 'token' : 'other');
    if (rule === 'LogicOp') {
      const word = ['and', 'not'].find((spelled) => source.startsWith(spelled, from));
      return make(kind, rule, from, word ? from + word.length : to);
    }
    const parts = node.firstChild && !['token', 'string'].includes(kind) ? partsOf(node) : [];
    return parts.length ? reshape(join(kind, parts, rule), dialect, join) : make(kind, rule, from, to);
  }

  const root = convert((await dialect.parse(source)).topNode);
  for (const node of within(root)) for (const part of node.parts) part.parent = node;
  return root;
}

/** Irons out the differences between the grammars. */
function reshape(node: Node, dialect: Dialect, join: Join): Node {
  const { kind, rule, parts } = node;
  const has = (text: string): boolean => parts.some((part) => is(part, 'token') && part.text === text);
  const asProperty = (part: Node): Node => ({ ...part, kind: 'property', parts: [] });

  if (rule === 'MethodName') return { ...node, parts: [] };
  if (rule === 'AssignStatement' || rule === 'UpdateStatement')
    return { ...node, parts: [join('assignment', parts)] };
  if (kind === 'member' && has('[')) return { ...node, kind: 'index' };
  if (kind === 'member')
    return { ...node, parts: [...parts.slice(0, -1), ...parts.slice(-1).map(asProperty)] };
  if (kind === 'call' && parts.length > 2)
    return { ...node, parts: [join('member', parts.slice(0, -1)), ...parts.slice(-1)] };
  if (kind === 'for' && (has('in') || has('of'))) return { ...node, kind: 'each' };
  if (kind === 'unary' && (has('++') || has('--'))) return { ...node, kind: 'step' };

  if (is(node, 'if', 'while', 'do') && dialect.hasBraces)
    return {
      ...node,
      parts: parts.map((part) => (is(part, 'parentheses') ? { ...part, rule: 'Condition' } : part)),
    };
  return regroup(node, dialect.levels, join);
}
