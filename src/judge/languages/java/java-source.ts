// What the judge needs to know of a Java file without compiling it.

import { type Node, around, partOf, within } from '../../source/node';
import { Source } from '../../source/source';
import { JAVA_SYNTAX } from './syntax';

const TYPE_DECLARATION = /^(?:Class|Interface|Enum|Record|AnnotationType)Declaration$/;
const WORDS = ['Identifier', 'TypeName', 'MethodName', 'Asterisk'];

export function declaredName(declaration: Node): string {
  return partOf(declaration, 'Definition')?.text ?? '';
}

/** Outermost first. */
export function typesAround(node: Node): Node[] {
  return around(node)
    .filter(({ rule }) => TYPE_DECLARATION.test(rule))
    .reverse();
}

function wordsIn(nodes: readonly Node[]): string[] {
  return nodes.filter(({ rule }) => WORDS.includes(rule)).map(({ text }) => text);
}

export class JavaSource extends Source {
  readonly packageName = this.header('PackageDeclaration').flat();
  /** `import static a.B.*` is `['a', 'B', '*']`. */
  readonly imports = this.header('ImportDeclaration');
  readonly types = this.nodes.filter(({ rule }) => TYPE_DECLARATION.test(rule));
  /** The names that it uses, in code and in imports. */
  readonly words: ReadonlySet<string> = new Set(wordsIn(this.nodes));

  constructor(text: string) {
    super(text, JAVA_SYNTAX);
  }

  declares(typeName: string): boolean {
    return this.types.some((type) => declaredName(type) === typeName);
  }

  private header(rule: string): string[][] {
    return this.root.parts.filter((part) => part.rule === rule).map((part) => wordsIn(within(part)));
  }
}
