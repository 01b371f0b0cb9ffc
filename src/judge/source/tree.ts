// Turns Lezer's tree into ours.

import type { SyntaxNode } from '@lezer/common';
import type { Syntax } from './syntax';
import { is, within, type Kind, type Node } from './node';
import { regroup, type Join } from './precedence';
import { type Range, patched, unpatcher } from './text';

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

export function treeOf(text: string, syntax: Syntax): Node {
  const { text: standing, patches } = syntax.standIn?.(text) ?? { text, patches: [] };
  const [parsed, unpatched] = [patched(standing, patches), unpatcher(patches)];
  const make = (kind: Kind, rule: string, { from, to }: Range, parts: readonly Node[] = []): Node => ({
    kind,
    rule,
    from,
    to,
    parts,
    text: text.slice(from, to),
  });
  const join = (kind: Kind, parts: readonly Node[], rule = ''): Node =>
    make(kind, rule, { from: parts[0].from, to: parts[parts.length - 1].to }, parts);
  const isInserted = (from: number): boolean => {
    const first = unpatched({ from, to: from + 1 });
    return first.from === first.to;
  };

  /** Some grammars leave tokens such as `=` and `;` out of the tree. */
  function tokensBetween(from: number, to: number): Node[] {
    return [...parsed.slice(from, to).matchAll(/[;,]|[^\s;,\\]+/g)]
      .filter(({ index }) => !isInserted(from + index))
      .map(({ 0: token, index }) =>
        make('token', '', unpatched({ from: from + index, to: from + index + token.length })),
      );
  }

  function partsOf(node: SyntaxNode): Node[] {
    const parts: Node[] = [];
    let end = node.from;
    for (let child = node.firstChild; child; child = child.nextSibling) {
      parts.push(...tokensBetween(end, child.from));
      end = child.to;
      if (WRAPPERS.includes(child.name) || (!child.type.isError && isInserted(child.from)))
        parts.push(...partsOf(child));
      else if (!child.name.endsWith('Comment')) parts.push(convert(child));
    }
    return [...parts, ...tokensBetween(end, node.to)];
  }

  function convert(node: SyntaxNode): Node {
    const [rule, range] = [node.name, unpatched(node)];
    if (node.type.isError) return make('error', rule, range);
    if (parsed.slice(node.from, node.to) === ';') return make('token', rule, range);
    const kind = KINDS.get(rule) ?? (TOKEN.test(rule) ? 'token' : 'other');
    const parts = node.firstChild && !['token', 'string'].includes(kind) ? partsOf(node) : [];
    if (!parts.length) return make(kind, rule, range);
    // A long run of operators is grouped once, at its top.
    const isInRun = kind === 'binary' && node.parent?.name === rule;
    return isInRun ? join(kind, parts, rule) : reshape(join(kind, parts, rule), syntax, join);
  }

  const root = convert(syntax.parser.parse(parsed).topNode);
  for (const node of within(root)) for (const part of node.parts) part.parent = node;
  return root;
}

/** Irons out the differences between the grammars. */
function reshape(node: Node, syntax: Syntax, join: Join): Node {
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

  if (is(node, 'if', 'while', 'do') && syntax.hasBraces)
    return {
      ...node,
      parts: parts.map((part) => (is(part, 'parentheses') ? { ...part, rule: 'Condition' } : part)),
    };
  return regroup(node, syntax.levels, join);
}
