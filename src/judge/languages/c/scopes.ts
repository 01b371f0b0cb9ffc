// Which variables a probe in C or C++ may name without breaking the build or the run.

import { type Node, around, closest, is, itemsOf, within } from '../../source/node';
import type { Source } from '../../source/source';
import type { Range } from '../../source/text';
import type { Variable } from '../../source/variable';
import { type Declared, declarationOf, declaratorsOf, declared, hasWord, nameIn } from './declarations';
import type { Macro } from './stand-ins';

/** What these give is destroyed by the next `pop`, while a reference to it is still in scope. */
const FLEETING = /\b(?:front|back|top)\b/;
const THIS: Declared = { name: 'this', layers: ['pointer'], isParameter: true };

/** Of `#if` and its kin. */
function branchesIn(nodes: readonly Node[]): Range[] {
  const open: number[] = [];
  return nodes.flatMap(({ rule, text, from }) => {
    const word = (rule === 'PreprocDirective' && /^#\s*(\w+)/.exec(text)?.[1]) || '';
    const start = /^e(?:lse|lif|ndif)$/.test(word) ? open.pop() : undefined;
    if (/^(?:if|else|elif)/.test(word)) open.push(from);
    return start === undefined ? [] : { from: start, to: from };
  });
}

export class Scopes {
  private readonly branches: readonly Range[];

  constructor(
    private readonly source: Source,
    private readonly macros: ReadonlyMap<string, Macro>,
  ) {
    this.branches = branchesIn(source.nodes);
  }

  /** Those of the file and of its namespaces, by their full names. */
  get globals(): Declared[] {
    return this.source.variables.all.flatMap((variable) => {
      const homes = around(declarationOf(variable.name)).slice(0, -1).reverse();
      const spaces = homes.filter(({ rule }) => rule === 'NamespaceDefinition');
      if (homes.length > 2 * spaces.length || !this.isUsable(variable, Infinity)) return [];
      const path = [...spaces.flatMap((space) => itemsOf(space).slice(0, -1)), variable.name];
      return { ...declared(variable.name), name: path.map(({ text }) => text).join('::') };
    });
  }

  fieldsOf(body?: Node): Declared[] {
    return this.source.variables.fields
      .filter((field) => (!body || field.scope === body) && this.isUsable(field, Infinity))
      .filter(
        ({ name }) =>
          !hasWord(declarationOf(name), 'static') && !declarationOf(name).text.match(/\w\s*:\s*\d/),
      )
      .map(({ name }) => declared(name));
  }

  localsAt(node: Node): Declared[] {
    const owner = closest(node, 'function');
    const locals = this.source.variables
      .at(node)
      .filter((each) => closest(each.name, 'function') && each.scope.rule !== 'FieldDeclarationList')
      .filter((each) => this.isUsable(each, node.from) && this.isCaptured(each, node))
      .map(({ name }) => declared(name));
    return owner && this.hasThis(owner) ? [THIS, ...locals] : locals;
  }

  /** Those that a declaration or a list of parameters brings in. */
  declaredBy(node: Node): Declared[] {
    return this.source.variables.all
      .filter((each) => [declarationOf(each.name), declarationOf(each.name).parent].includes(node))
      .filter((each) => this.isUsable(each, node.to))
      .map(({ name }) => declared(name));
  }

  private isUsable({ name, value }: Variable, at: number): boolean {
    const declaration = declarationOf(name);
    const isBroken = is(declaration, 'declaration') && within(declaration).some((node) => is(node, 'error'));
    const mayDangle = declared(name).layers[0] === 'reference' && FLEETING.test(value?.text ?? '');
    const isOutOfBranch = this.branches.some(({ from, to }) => from < name.from && name.from < to && to < at);
    return !(
      isBroken ||
      mayDangle ||
      isOutOfBranch ||
      hasWord(declaration, 'extern') ||
      this.macros.has(name.text)
    );
  }

  /** By every lambda between it and the node. None can capture a binding or an array that is sized at run time. */
  private isCaptured({ name }: Variable, node: Node): boolean {
    const between = around(node).filter((outer) => is(outer, 'function') && !around(name).includes(outer));
    const isAwkward = declaratorsOf(name).some(({ rule, parts }) => {
      const sizes = rule === 'ArrayDeclarator' ? parts.slice(1).flatMap((part) => within(part)) : [];
      return (
        rule === 'StructuredBindingDeclarator' ||
        sizes.some((size) => is(size, 'name') && !this.macros.has(size.text))
      );
    });
    const captures = ({ rule, parts: [list] }: Node): boolean =>
      rule === 'LambdaExpression' &&
      (/^\[\s*&\s*[,\]]/.test(list.text) || list.text.split(/[\s,&[\]]+/).includes(name.text));
    return between.every((lambda) => !isAwkward && captures(lambda));
  }

  private hasThis(definition: Node): boolean {
    const holder =
      definition.parent?.rule === 'TemplateDeclaration' ? definition.parent.parent : definition.parent;
    if (holder?.rule === 'FieldDeclarationList')
      return !hasWord(definition, 'static') && !hasWord(definition, 'friend');
    const nameOf = ({ parts }: Node): string[] =>
      parts.flatMap((part) => (part.rule.endsWith('Declarator') ? nameIn(part).text.split('::') : []));
    const [owner, method] = nameOf(definition);
    const declarations = this.source.nodes.filter(
      (node) =>
        node.rule === 'FieldDeclaration' &&
        node.parent?.parent?.parts[1].text === owner &&
        nameOf(node)[0] === method,
    );
    return declarations.length > 0 && !declarations.some((member) => hasWord(member, 'static'));
  }
}
