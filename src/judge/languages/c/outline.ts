// What the parser tells about a C or C++ file.

import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/cpp';

export interface Branch {
  readonly from: number;
  readonly to: number;
  readonly condition: string;
}

/** `int name[n] = {0}` in a function. The range is that of `= {0}`. */
export interface ZeroedArray {
  readonly from: number;
  readonly to: number;
  readonly name: string;
}

export interface Outline {
  /** The text with spaces in place of its comments, and of what its literals and header names hold. */
  readonly code: string;
  /** The functions and macros that it defines. */
  readonly defined: ReadonlySet<string>;
  /** Its variables, fields and parameters, each with whether one of that name is global. */
  readonly variables: ReadonlyMap<string, boolean>;
  /** Its `if` statements and `?:` expressions. */
  readonly branches: readonly Branch[];
  readonly zeroedArrays: readonly ZeroedArray[];
}

const ZEROED = /^((\w+)(?:\[[^\]]+\])+ *)= *\{[ {]*(?:0|false)?[ ,}]*\}$/;
const HAS_NAMED_SIZE = /\[[^\]]*[a-z]/;
const OF_NUMBERS = /^(?:(?:unsigned|long|int|short|char|bool|double|ll)\s+)+/;

function isDeclared({ name, parent, prevSibling }: SyntaxNode): boolean {
  if (!parent || (name !== 'Identifier' && name !== 'FieldIdentifier')) return false;
  if (parent.name.endsWith('Declaration')) return true;
  const isFirst = !prevSibling || !/Identifier|Declarator|\[/.test(prevSibling.name);
  return isFirst && /^(?:Init|Array|Pointer|Reference)Declarator$/.test(parent.name);
}

function isGlobal({ parent }: SyntaxNode): boolean {
  return !parent || (!/^(?:CompoundStatement|.*List)$/.test(parent.name) && isGlobal(parent));
}

export function outlineOf(text: string): Outline {
  const code = text.split('');
  const defined = new Set<string>();
  const variables = new Map<string, boolean>();
  const branches: Branch[] = [];
  const zeroedArrays: ZeroedArray[] = [];
  const blank = (from: number, to: number): void => {
    for (let at = from; at < to; at++) if (code[at] !== '\n') code[at] = ' ';
  };
  const visit = (part: string, start: number): void => {
    parser.parse(part).iterate({
      enter({ name, from, to, node }) {
        const textOf = (child: typeof node | null): string => (child ? part.slice(child.from, child.to) : '');
        if (isDeclared(node))
          variables.set(textOf(node), Boolean(variables.get(textOf(node))) || isGlobal(node));
        else if (name.endsWith('Comment')) blank(start + from, start + to);
        else if (/String$|^CharLiteral$/.test(name)) blank(start + from + 1, start + to - 1);
        // The parser leaves a macro's body as one token.
        else if (name === 'PreprocArg' && to - from < part.length) visit(textOf(node), start + from);
        else if (name === '#define') defined.add(textOf(node.nextSibling));
        else if (name === 'FunctionDeclarator' && node.parent?.name !== 'Declaration')
          defined.add(textOf(node.firstChild));
        else if (name === 'IfStatement' || name === 'ConditionalExpression') {
          const condition = textOf(node.getChild('ConditionClause') ?? node.firstChild);
          branches.push({ from: start + from, to: start + to, condition });
        } else if (name === 'InitDeclarator' && node.matchContext(['CompoundStatement', 'Declaration'])) {
          const zeroed = ZEROED.exec(textOf(node));
          if (zeroed && HAS_NAMED_SIZE.test(zeroed[1]) && OF_NUMBERS.test(textOf(node.parent)))
            zeroedArrays.push({ from: start + from + zeroed[1].length, to: start + to, name: zeroed[2] });
        }
      },
    });
  };
  visit(text, 0);
  return { code: code.join(''), defined, variables, branches, zeroedArrays };
}
