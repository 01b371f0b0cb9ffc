// Code that is written out once for each direction or side. Its copies have the same statements in the
// same nesting, whatever their expressions, so a statement has a counterpart in each, and so has a mend.

import { type Node, STATEMENTS, is, within } from '../source/node';
import { holds } from '../source/text';
import type { Editable } from './editable';
import { type Mend, textWith } from './edits';

const COPIES = { least: 2, most: 4 };
const LEAST_STATEMENTS = 2;
const MIRRORED: Readonly<Partial<Record<string, string>>> = {
  '>': '<',
  '>=': '<=',
  '-': '+',
  '--': '++',
  '-=': '+=',
};

const isStatement = (node: Node): boolean => is(node, ...STATEMENTS, 'declaration');
const tokensOf = (text: string): string[] => text.match(/\w+|[-+<>=!&|*]+|\S/g) ?? [];

function skeletonOf(node: Node): string {
  const inner = node.parts.map(skeletonOf).join('');
  return isStatement(node) ? `${node.kind}(${inner})` : inner;
}

/** For each statement, the sets of its counterparts, itself among them. */
function counterpartsIn(program: Editable): Map<Node, Node[][]> {
  const copies = new Map<string, Node[][]>();
  for (const node of program.all('block', 'if', 'for', 'each', 'while')) {
    const statements = within(node).filter(isStatement);
    const key = skeletonOf(node);
    const known = copies.get(key) ?? [];
    if (statements.length >= LEAST_STATEMENTS && !known.some(([first]) => first === statements[0]))
      copies.set(key, [...known, statements]);
  }
  const counterparts = new Map<Node, Node[][]>();
  for (const family of copies.values()) {
    if (family.length < COPIES.least || family.length > COPIES.most) continue;
    for (const at of family[0].keys()) {
      const set = family.map((copy) => copy[at]);
      for (const statement of set) counterparts.set(statement, [...(counterparts.get(statement) ?? []), set]);
    }
  }
  return counterparts;
}

/** Leaves out what differs between a move along a row and one along a column. */
function unnamed(tokens: readonly string[]): string[] {
  return tokens.map((token) =>
    /^[a-z_]/i.test(token) && !/^(?:break|continue|return)$/.test(token) ? 'x' : token,
  );
}

/** What a mend does, from the most exact description to the loosest. */
function descriptionsOf({ edits, reason }: Mend, source: string): string[] {
  const exact = edits.flatMap(({ from, to, text }) => [
    ...tokensOf(source.slice(from, to)),
    '→',
    ...tokensOf(text),
  ]);
  const mirrored = unnamed(exact).map((token) => MIRRORED[token] ?? token);
  const unnumbered = mirrored.map((token) => (/^\d/.test(token) ? '0' : token));
  return [exact, unnamed(exact), mirrored, unnumbered].map(
    (tokens, level) => `${level} ${reason.code} ${tokens.join(' ')}`,
  );
}

export class Siblings {
  private readonly counterparts: Map<Node, Node[][]>;
  private readonly described = new Map<Node, Map<string, Mend[]>>();

  constructor(
    private readonly program: Editable,
    mends: readonly Mend[],
  ) {
    this.counterparts = counterpartsIn(program);
    for (const mend of [...mends].sort((a, b) => a.edits[0].from - b.edits[0].from)) {
      const { statement } = mend;
      if (!statement || !this.counterparts.has(statement)) continue;
      const byText = this.described.get(statement) ?? new Map<string, Mend[]>();
      this.described.set(statement, byText);
      for (const text of descriptionsOf(mend, program.text))
        byText.set(text, [...(byText.get(text) ?? []), mend]);
    }
  }

  /** The mend with the same one in other copies: in those that read alike, and in the mirrored ones too. */
  groupsOf(mend: Mend): Mend[][] {
    const { statement } = mend;
    if (!statement) return [];
    const texts = descriptionsOf(mend, this.program.text);
    const like = (other: Node, text: string): Mend | undefined => {
      const [own = [], theirs = []] = [statement, other].map((each) => this.described.get(each)?.get(text));
      return theirs.length === own.length ? theirs[own.indexOf(mend)] : undefined;
    };
    const groupIn = (set: readonly Node[], levels: number): Mend[] =>
      set.flatMap((other) =>
        texts
          .slice(0, levels)
          .flatMap((text) => like(other, text) ?? [])
          .slice(0, 1),
      );
    return (this.counterparts.get(statement) ?? [])
      .flatMap((set) => [groupIn(set, texts.length), groupIn(set, 2)])
      .filter(({ length }) => length > 1);
  }

  /** Whether it makes a statement that reads like none of its counterparts read like one. */
  followsACopy({ statement, edits }: Mend): boolean {
    if (!statement || edits.length > 1 || !holds(statement, edits[0])) return false;
    const formOf = (text: string): string =>
      unnamed(tokensOf(text.split('\n')[0]))
        .sort()
        .join();
    const others =
      this.counterparts
        .get(statement)
        ?.flat()
        .filter((other) => other !== statement) ?? [];
    const forms = others.map(({ text }) => formOf(text));
    return !forms.includes(formOf(statement.text)) && forms.includes(formOf(textWith(statement, edits[0])));
  }
}
