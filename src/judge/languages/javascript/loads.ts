// What a JavaScript source loads, and whether it can only be an ES module.

import { compileFunction } from 'node:vm';
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/javascript';
import type { Escape } from '../../../shared/where';

export interface Load {
  readonly by: 'require' | 'import';
  /** Missing if it is worked out at run time. */
  readonly specifier?: string;
  /** Where the specifier stands, with its quotes. */
  readonly from: number;
  readonly to: number;
}

const COMMONJS_NAMES = ['exports', 'require', 'module', '__filename', '__dirname'];
const MODULE_SYNTAX = ['ImportDeclaration', 'ExportDeclaration', 'ImportMeta'];

export function loadsIn(source: string): Load[] {
  const loads: Load[] = [];
  const textOf = ({ from, to }: SyntaxNode): string => source.slice(from, to);
  const add = (by: Load['by'], node: SyntaxNode | null | undefined): void => {
    if (!node) return;
    const isLiteral = ['String', 'TemplateString'].includes(node.name) && !node.getChild('Interpolation');
    loads.push({
      by,
      specifier: isLiteral ? textOf(node).slice(1, -1) : undefined,
      from: node.from,
      to: node.to,
    });
  };
  parser.parse(source).iterate({
    enter({ name, node }) {
      if (name === 'ImportDeclaration' || name === 'ExportDeclaration') {
        if (name === 'ImportDeclaration' || node.getChild('from')) add('import', node.getChild('String'));
      } else if (name === 'DynamicImport') add('import', node.getChild('Expression'));
      else if (name === 'CallExpression' && node.firstChild && textOf(node.firstChild) === 'require')
        add('require', node.getChild('ArgList')?.getChild('Expression'));
    },
  });
  return loads;
}

/** Modules that start programs, or reach files past the `fs` of prelude.cjs. */
const ESCAPING_MODULE =
  /^(?:node:)?(?:child_process|cluster|inspector|module|repl|sqlite|test|trace_events|wasi)\b/;
const ESCAPING_NAME = /^(?:binding|dlopen|execve|getBuiltinModule|mainModule|writeHeapSnapshot|writeReport)$/;

export function escapeIn(source: string): Escape | undefined {
  const places: { from: number; text: string }[] = loadsIn(source)
    .filter(({ specifier }) => specifier === undefined || ESCAPING_MODULE.test(specifier))
    .map(({ by, from, to }) => ({ from, text: `${by}(${source.slice(from, to)})` }));
  parser.parse(source).iterate({
    enter({ name, from, to }) {
      const text = source.slice(from, to);
      if (name === 'PropertyName' && ESCAPING_NAME.test(text)) places.push({ from, text });
    },
  });
  const first = places.at(0);
  return first && { text: first.text, line: source.slice(0, first.from).split('\n').length };
}

function isInFunction({ parent }: SyntaxNode): boolean {
  if (!parent) return false;
  return parent.getChild('ParamList') !== null || isInFunction(parent);
}

/** Node's rule for a file of no stated kind: CommonJS, unless it fails to compile for being a module. */
export function needsToBeModule(source: string): boolean {
  try {
    compileFunction(source, COMMONJS_NAMES);
    return false;
  } catch (error) {
    if (COMMONJS_NAMES.some((name) => String(error).includes(`'${name}' has already been declared`)))
      return true;
  }
  const cursor = parser.parse(source).cursor();
  while (cursor.next())
    if (MODULE_SYNTAX.includes(cursor.name) || (cursor.name === 'await' && !isInFunction(cursor.node)))
      return true;
  return false;
}
