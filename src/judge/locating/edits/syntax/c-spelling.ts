// The grammar reads neither C++'s operators that are words nor a macro that opens a loop. So it is
// given the same text respelled, with everything at its own offset:
//
//     FOR(i, 1, n) if (a and b)    as    for(i; 1; n) if (a &&  b)
//     rep(i, n)                    as    for(;; n)

import type { SyntaxNode, Tree } from '@lezer/common';
import { parser } from '@lezer/cpp';

const SYMBOLS: Record<string, string> = { and: '&& ', or: '||', not: '!  ' };

function loopMacros(tree: Tree, source: string): string[] {
  const directives: SyntaxNode[] = [];
  tree.iterate({ enter: ({ name, node }) => void (name === 'PreprocDirective' && directives.push(node)) });
  return directives.flatMap((directive) => {
    const [name, body] = [directive.getChild('Identifier'), directive.getChild('PreprocArg')];
    const opensLoop = name && body && /^\s*for\b.*\)\s*$/.test(source.slice(body.from, body.to));
    return opensLoop && name.to - name.from >= 'for'.length ? source.slice(name.from, name.to) : [];
  });
}

function asLoop(head: string, name: string, list: string): string {
  const items = list.split(',');
  if (items.length === 2) items[0] = ';'.padEnd(items[0].length);
  else if (items.length !== 3) return head;
  return `${'for'.padEnd(name.length)}(${items.join(';')})`;
}

export function parseC(source: string): Tree {
  const text = source.replace(/\b(?:and|or|not)\b/g, (word) => SYMBOLS[word]);
  const tree = parser.parse(text);
  const macros = loopMacros(tree, text);
  if (!macros.length) return tree;
  const heads = new RegExp(
    String.raw`(?<!define\s+)\b((?:${macros.join('|')}) *)\(((?:[^()\n]|\([^(),\n]*\))*)\)`,
    'g',
  );
  return parser.parse(text.replace(heads, asLoop));
}
