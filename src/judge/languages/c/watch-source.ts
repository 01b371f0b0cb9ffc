// Parses a program as its macros make it. The parser expands none, so it is given a stand-in for
// each that takes the place of syntax, and room is made for that in the text:
//
//   #define FOR(i, n) for (int i = 0; i < n; i++)
//
//   text                FOR(r, N) FAST          (the first with spaces before it)
//   parsed as   for(int r;;)      x  ;

import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/cpp';
import { outlineOf } from './outline';

export interface Source {
  /** The program with some spaces added. The tree's offsets are those of this text. */
  readonly text: string;
  readonly top: SyntaxNode;
  /** The body of each macro, by its name. */
  readonly macros: ReadonlyMap<string, string>;
  /** Where those macros end that hold several statements, so that braces would change the meaning. */
  readonly looseEnds: ReadonlySet<number>;
  textOf(node: SyntaxNode | null | undefined): string;
  lineAt(offset: number): number;
  /** Where the branch of `#if` around an offset ends. */
  branchEnd(offset: number): number;
}

export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling)
    if (!child.name.endsWith('Comment') && child.name !== 'PreprocDirective') children.push(child);
  return children;
}

/** The node too, if it is wanted. Nothing is taken from inside a node named `barrier`. */
export function findAll(
  root: SyntaxNode,
  isWanted: (node: SyntaxNode) => boolean,
  barrier?: string,
): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  const visit = (node: SyntaxNode): void => {
    if (isWanted(node)) found.push(node);
    if (node.name !== barrier)
      for (let child = node.firstChild; child; child = child.nextSibling) visit(child);
  };
  visit(root);
  return found;
}

/** What the grammar lacks, and a text of the same length that it reads in the same way. */
const STAND_INS: readonly (readonly [RegExp, (found: string) => string])[] = [
  [/[^\0-\x7f]/g, () => 'k'],
  [/\bregister\b/g, () => 'volatile'],
  [/\b(?:and|or|xor)\b/g, (word) => '||'.padEnd(word.length)],
  [/\bnot\b/g, () => '!  '],
  // `#define int long long`
  [/(?<=#[ \t]*define[ \t]+)[a-z]/g, () => 'k'],
  // The value of a field that is not the last: `int depth = 0, cell[2]{}, top;`
  [
    /(?<=(?<![.\w])\w+ *)= *-?\w+(?= *,)|(?<=\w\] *)=? *\{[\w ,{}-]*?\}(?=, *\w+ *[[;=])/g,
    (value) => ' '.repeat(value.length),
  ],
  // `new int *[n]`
  [/(?<=\bnew\s[\w\s:<>]+)\*[*\s]*(?=\[)/g, (stars) => ' '.repeat(stars.length)],
];

/** C may use them as names. */
const CPP_WORDS =
  /\b(?:new|delete|class|this|try|catch|template|operator|using|public|private|friend|and|or|not)\b/g;

function parse(original: string, isC: boolean): SyntaxNode {
  const text = isC ? original.replace(CPP_WORDS, (word) => word.replace(/./, 'k')) : original;
  return parser.parse(STAND_INS.reduce((rest, [lacked, standIn]) => rest.replace(lacked, standIn), text))
    .topNode;
}

/** The parser takes `Board b{};` for a function. */
function withoutEmptyInitialisers(text: string, isC: boolean): string {
  const isSignature = ({ name }: SyntaxNode): boolean => name.endsWith('FunctionDeclarator');
  return findAll(parse(text, isC), ({ name }) => name === 'FunctionDefinition')
    .filter((node) => findAll(node, isSignature, 'CompoundStatement').length === 0)
    .flatMap((node) => node.getChildren('CompoundStatement'))
    .reduce((rest, { from, to }) => rest.slice(0, from) + ' '.repeat(to - from) + rest.slice(to), text);
}

/** The offset after the bracket that closes the first one from `from` on. */
function afterBrackets(code: string, from: number): number {
  let depth = 0;
  for (let at = from; at < code.length; at++) {
    if (code[at] === '(') depth++;
    else if (code[at] === ')' && --depth === 0) return at + 1;
  }
  return code.length;
}

type Role = 'loop' | 'condition' | 'statements';

/** What a macro's body is, if it is not an expression or a type. */
function roleOf(body: string, roles: ReadonlyMap<string, Role>): Role | undefined {
  if (/[;}]$/.test(body) && !body.startsWith('{') ? true : /^\{.*;/s.test(body)) return 'statements';
  const first = /^\w*/.exec(body)?.[0] ?? '';
  const role =
    first === 'for' || first === 'while' ? 'loop' : first === 'if' ? 'condition' : roles.get(first);
  if (!role) return body.includes(';') && !/^(?:do\b|\()/.test(body) ? 'statements' : undefined;
  const rest = body.slice(afterBrackets(body, 0)).trim();
  if (!rest) return role;
  return role === 'statements' || (roleOf(rest, roles) ?? 'statements') === 'statements'
    ? 'statements'
    : role;
}

function branchesOf(directives: readonly SyntaxNode[]): { from: number; to: number }[] {
  const open: number[] = [];
  return directives.flatMap(({ firstChild, from }) => {
    const word = firstChild?.name ?? '';
    const start = /^#e(?:lse|lif|ndif)$/.test(word) ? open.pop() : undefined;
    if (/^#(?:if|else|elif)/.test(word)) open.push(from);
    return start === undefined ? [] : [{ from: start, to: from }];
  });
}

const isDirective = ({ name }: SyntaxNode): boolean => name === 'PreprocDirective';

export function readSource(original: string, isC: boolean): Source {
  // The parser takes a backslash to continue a line only before a bare line feed.
  const plain = `${original.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n')}\n`;
  const { code } = outlineOf(plain);
  const directives = findAll(parse(plain, isC), isDirective);
  const [macros, roles, withArguments] = [
    new Map<string, string>(),
    new Map<string, Role>(),
    new Set<string>(),
  ];
  for (const directive of directives) {
    const [name, argument] = [directive.getChild('Identifier'), directive.getChild('PreprocArg')];
    if (directive.firstChild?.name !== '#define' || !name) continue;
    const word = plain.slice(name.from, name.to);
    const start = code[name.to] === '(' ? afterBrackets(code, name.to) : name.to;
    const body = code
      .slice(start, argument?.to ?? start)
      .replace(/\\\n/g, ' ')
      .trim();
    const role = roleOf(body, roles);
    macros.set(word, body);
    if (role) roles.set(word, role);
    if (start > name.to) withArguments.add(word);
  }

  let [text, parsed, done] = ['', '', 0];
  const looseEnds = new Set<number>();
  for (const { 0: word, index } of code.matchAll(/[\p{L}\w]+/gu)) {
    const role = roles.get(word);
    if (!role || index < done || directives.some(({ from, to }) => from <= index && index < to)) continue;
    const after = index + word.length;
    if (withArguments.has(word) && !code.slice(after).trimStart().startsWith('(')) continue;
    let end = withArguments.has(word) ? afterBrackets(code, after) : after;
    if (role === 'statements') end += /^\s*;/.exec(code.slice(end))?.[0].length ?? 0;
    const use = plain.slice(index, end);
    const counter = /^\s*\(\s*([a-z_]\w*)\s*[,)]/i.exec(code.slice(after, end))?.[1];
    const standIn = {
      loop: `for(${counter ? `int ${counter}` : ''};;)`,
      condition: 'if(x)',
      statements: 'x',
    }[role];
    const blank = use.replace(/[^\n]/g, ' ');
    text += plain.slice(done, index) + ' '.repeat(standIn.length) + use;
    parsed += plain.slice(done, index) + standIn + (role === 'statements' ? `${blank.slice(0, -1)};` : blank);
    if (role === 'statements' && !/^(?:\{|for\b|while\b|if\b)/.test(macros.get(word) ?? ''))
      looseEnds.add(text.length);
    done = end;
  }
  text += plain.slice(done);

  const standing = withoutEmptyInitialisers(parsed + plain.slice(done), isC);
  const top = parse(standing, isC);
  const branches = branchesOf(findAll(top, isDirective));
  const lineStarts = [...text.matchAll(/\n/g)].map(({ index }) => index);
  return {
    text,
    top,
    macros,
    looseEnds,
    textOf: (node) => (node ? standing.slice(node.from, node.to) : ''),
    lineAt: (offset) => lineStarts.filter((at) => at < offset).length + 1,
    branchEnd: (offset) => branches.find(({ from, to }) => from < offset && offset < to)?.to ?? Infinity,
  };
}
