// What the judge needs to know of a C or C++ file. Most questions are answered without parsing it.

import { type Node, around, is } from '../../source/node';
import { Source } from '../../source/source';
import { codeOf, macrosIn } from './stand-ins';

const HEADER_NAME = /(?<=#[ \t]*include[ \t]*<)[^>\n]*/g;

export class Outline extends Source {
  /** The text with spaces in place of its comments, and of what its literals and header names hold. */
  readonly code = codeOf(this.text).replace(HEADER_NAME, (name) => ' '.repeat(name.length));
  private readonly macros = macrosIn(this.text);

  /** As a function or a macro. */
  defines(name: string): boolean {
    const isDefinition = ({ rule, parent, parts }: Node): boolean =>
      rule === 'FunctionDeclarator' && parent?.rule !== 'Declaration' && parts[0].text === name;
    return this.macros.has(name) || (this.mayDeclare(name) && this.nodes.some(isDefinition));
  }

  /** Or a field, or a parameter. */
  hasVariable(name: string): boolean {
    return this.declarationsOf(name).length > 0;
  }

  hasGlobal(name: string): boolean {
    const isInner = (outer: Node): boolean => is(outer, 'block', 'fixed') || outer.rule.endsWith('List');
    return this.declarationsOf(name).some((declared) => !around(declared).some(isInner));
  }

  private declarationsOf(name: string): Node[] {
    const variables = this.mayDeclare(name) ? this.variables.all : [];
    return variables.flatMap((variable) => (variable.name.text === name ? variable.name : []));
  }

  /** A name is declared after a type or a comma. */
  private mayDeclare(name: string): boolean {
    return new RegExp(String.raw`\b${name}\b(?<=[\p{L}\w*&>,}]\s*${name})`, 'u').test(this.code);
  }
}
