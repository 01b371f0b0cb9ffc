// What the judge needs to know of a Python file without running it.

import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/python';
import type { Escape } from '../../../shared/where';

function nodesUnder(root: SyntaxNode): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  root.cursor().iterate(({ node }) => void nodes.push(node));
  return nodes;
}

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** Modules and functions that start programs, or reach files past the `open` and `os` of prelude.py. */
const ESCAPING_MODULE =
  /^(?:subprocess|multiprocessing|concurrent|pty|webbrowser|_?ctypes|cffi|sqlite3|dbm|shelve|shutil|tempfile|posix|nt|_io|_winapi|winreg|win32\w+|send2trash)\b/;
const ESCAPING_FUNCTION = /^(?:popen|fork(?:pty)?|(?:exec|spawn)[lv]p?e?|posix_spawnp?|startfile)$/;

export class PythonFile {
  private readonly nodes: SyntaxNode[];

  constructor(private readonly text: string) {
    this.nodes = nodesUnder(parser.parse(text).topNode);
  }

  /** Whatever may be a module: `from .a import b as c, d` gives `.a`, `.a.b` and `.a.d`. */
  get imports(): string[] {
    return this.named('ImportStatement').flatMap((statement) => this.importedBy(statement));
  }

  get escape(): Escape | undefined {
    const textIn = (node: SyntaxNode): string | undefined =>
      node.name === 'ImportStatement'
        ? this.importedBy(node).find((name) => ESCAPING_MODULE.test(name))
        : ESCAPING_FUNCTION.exec(node.name.endsWith('Name') ? this.textOf(node) : '')?.[0];
    for (const node of this.nodes) {
      const text = textIn(node);
      if (text) return { text, line: this.text.slice(0, node.from).split('\n').length };
    }
    return undefined;
  }

  private importedBy(statement: SyntaxNode): string[] {
    const words = childrenOf(statement)
      .filter(({ name }) => !['Comment', '(', ')', '*', 'from'].includes(name))
      .filter(({ name, prevSibling }) => name !== 'as' && prevSibling?.name !== 'as')
      .map((node) => this.textOf(node));
    const split = words.indexOf('import');
    const base = words.slice(0, split).join('');
    const names = words
      .slice(split + 1)
      .join('')
      .split(',')
      .filter(Boolean);
    return base ? [base, ...names.map((name) => base.replace(/[^.]$/, '$&.') + name)] : names;
  }

  /** Whether it could be another solution, finished or not, rather than a library. */
  get mayBeSolution(): boolean {
    return this.nodes.some((node) => node.type.isError) || this.readsInput(this.nodes);
  }

  /** By name, or as descriptor 0. */
  get mayReadStandardInput(): boolean {
    const isDescriptor = (node: SyntaxNode): boolean =>
      this.textOf(node) === '0' && /^(ArgList|ConditionalExpression)$/.test(node.parent?.name ?? '');
    return (
      this.readsInput(this.nodes) ||
      this.named('String').some((node) => this.textOf(node).includes('dev/stdin')) ||
      this.named('Number').some(isDescriptor)
    );
  }

  /** The lines of each `try` that opens a file and, failing that, goes on with standard input. */
  get optionalFileLines(): number[] {
    return this.named('TryStatement').flatMap((statement) => {
      const [body, handler] = statement.getChildren('Body') as [SyntaxNode, SyntaxNode?];
      if (!handler || body.nextSibling?.name !== 'except') return [];
      const caught = this.text.slice(body.nextSibling.to, handler.from).trim();
      if (caught && !/\b(FileNotFoundError|OSError|IOError|(Base)?Exception)\b/.test(caught)) return [];
      const onlyRedirects =
        handler.getChild('PassStatement') &&
        childrenOf(body).every((node) =>
          /^(:|#|import\b|(sys\.)?std(in|out)\s*=|input\s*=)/.test(this.textOf(node)),
        );
      if (!onlyRedirects && !this.readsInput(nodesUnder(handler))) return [];
      return childrenOf(body).map(({ from }) => this.text.slice(0, from).split('\n').length);
    });
  }

  mentions(word: string): boolean {
    return this.nodes.some((node) => this.isWord(node, word));
  }

  private readsInput(nodes: readonly SyntaxNode[]): boolean {
    return nodes.some((node) => this.isWord(node, 'input') || this.isWord(node, 'stdin'));
  }

  private isWord(node: SyntaxNode, word: string): boolean {
    return node.name.endsWith('Name') && this.textOf(node) === word;
  }

  private named(name: string): SyntaxNode[] {
    return this.nodes.filter((node) => node.name === name);
  }

  private textOf({ from, to }: SyntaxNode): string {
    return this.text.slice(from, to);
  }
}
