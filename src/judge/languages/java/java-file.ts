// The grammar has no methods outside a class, which Java 21 allows. So all that follows the imports
// is parsed as the body of a class: `import a.B; void main() {}` as `class _{   void main() {}}`.

import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/java';

const OPENING = 'class _{';
const TYPE_DECLARATION = /^(?:Class|Interface|Enum|Record|AnnotationType)Declaration$/;

export class JavaFile {
  readonly packageName: string[] = [];
  /** `import static a.B.*` is `['a', 'B', '*']`. */
  readonly imports: string[][] = [];
  /** All but the header's, in the source's order. */
  readonly nodes: SyntaxNode[] = [];
  readonly types: SyntaxNode[];

  constructor(readonly source: string) {
    let headerEnd = 0;
    for (let node = parser.parse(source).topNode.firstChild; node; node = node.nextSibling) {
      if (node.name !== 'PackageDeclaration' && node.name !== 'ImportDeclaration') continue;
      const parts: string[] = [];
      node.cursor().iterate(({ name, from, to }) => {
        if (name === 'Identifier' || name === 'Asterisk') parts.push(source.slice(from, to));
      });
      if (node.name === 'PackageDeclaration') this.packageName = parts;
      else this.imports.push(parts);
      headerEnd = node.to;
    }
    parser.parse(`${OPENING}${' '.repeat(headerEnd)}${source.slice(headerEnd)}\n}`).iterate({
      enter: ({ node, from }) => void (from >= OPENING.length && this.nodes.push(node)),
    });
    this.types = this.nodes.filter(({ name }) => TYPE_DECLARATION.test(name));
  }

  /** Its start and end in the source. */
  range({ from, to }: SyntaxNode): [number, number] {
    return [from - OPENING.length, to - OPENING.length];
  }

  text(node: SyntaxNode | null | undefined): string {
    return node ? this.source.slice(...this.range(node)) : '';
  }

  nameOf(declaration: SyntaxNode): string {
    return this.text(declaration.getChild('Definition'));
  }

  declares(typeName: string): boolean {
    return this.types.some((type) => this.nameOf(type) === typeName);
  }

  /** Outermost first. */
  typesAround({ from, to }: SyntaxNode): SyntaxNode[] {
    return this.types.filter((type) => type.from < from && to <= type.to);
  }

  /** The source with spaces for its imports, comments and strings. */
  code(): string {
    const code = this.source.replace(/^\s*import\s.*/gm, (line) => line.replace(/./g, ' ')).split('');
    for (const node of this.nodes.filter(({ name }) => /Comment$|^StringLiteral$|^TextBlock$/.test(name)))
      for (let [at, end] = this.range(node); at < end; at++) if (!'"\n'.includes(code[at])) code[at] = ' ';
    return code.join('');
  }

  /** The names that it uses, in code and in imports. */
  words(): Set<string> {
    const used = this.nodes.filter(({ name }) => name === 'Identifier' || name === 'TypeName');
    return new Set([...used.map((node) => this.text(node)), ...this.imports.flat()]);
  }
}
