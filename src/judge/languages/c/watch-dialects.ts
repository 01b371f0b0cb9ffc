// How a variable is written into the trace. In C++ templates find its numbers; in C we follow its
// declaration, through typedefs and structures:
//
//   Gear g[4];    __watch_show("g.teeth", 2, __watch_each(0, __watch_extent(g),
//                   __watch_each(1, __watch_extent(g[__watch_0].teeth), __watch_cell(g[__watch_0].teeth[__watch_1]))))

import type { SyntaxNode } from '@lezer/common';
import { times } from '../../../core/arrays';
import { type Source, findAll } from './watch-source';
import { type Layer, type Variable, hasError, variablesOf } from './watch-variables';

export interface Dialect {
  /** Code that writes the variable under a label, or nothing if it holds no collection. */
  show(variable: Variable, label: string): string;
  /** Code that notes where the variable lies, so that a pointer into it can be followed. */
  own(variable: Variable): string;
}

const MOST_LEVELS = 3;
const MOST_FIELDS = 3;
const NUMBER_TYPES = /^(?:(?:un)?signed|long|short|int|char|_Bool|bool|u?int\d+_t|size_t|\s)+$/;

export function fieldsOf(source: Source, body: SyntaxNode): Variable[] {
  return body
    .getChildren('FieldDeclaration')
    .filter((field) => !field.getChild('static') && !field.getChild('BitfieldClause'))
    .flatMap((field) => variablesOf(source, field))
    .filter(({ layers, until }) => until > 0 && !layers.includes('function'));
}

export function cppDialect(source: Source): Dialect {
  const isPlain = ({ type }: Variable): boolean =>
    type?.name === 'PrimitiveType' || NUMBER_TYPES.test(source.textOf(type));
  const isWorthless = (variable: Variable): boolean =>
    isPlain(variable) && !variable.layers.some((layer) => layer === 'array' || layer === 'pointer');
  /** Those of a parameter are a pointer's. */
  const dimensionsOf = ({ layers, isParameter }: Variable): number =>
    isParameter ? 0 : [...layers, undefined].findIndex((layer) => layer !== 'array');
  // `vector<int> row(n)` reads as a function too.
  const isFunction = (variable: Variable): boolean =>
    variable.layers.includes('function') && (isPlain(variable) || variable.layers.length > 1);
  return {
    show(variable, label) {
      const { name, isParameter } = variable;
      const dimensions = dimensionsOf(variable);
      if (isWorthless(variable) || isFunction(variable) || dimensions > MOST_LEVELS) return '';
      const first = (level: number): string => name + '[0]'.repeat(level);
      const extents = times(dimensions, (level) => `__watch_extent(${first(level)})`);
      const value = dimensions
        ? `__watch_grid<${dimensions}>(&${first(dimensions)}, ${extents.join()})`
        : name;
      return `__watch_any("${label}", ${value}${isParameter ? ', 1' : ''});`;
    },
    own(variable) {
      if (isWorthless(variable) || isFunction(variable)) return '';
      return dimensionsOf(variable)
        ? `__watch_own_array(${variable.name})`
        : `__watch_own_any(${variable.name});`;
    },
  };
}

interface Shape {
  readonly layers: readonly Layer[];
  /** Missing for what is neither a number nor a structure. */
  readonly core?: 'number' | readonly Variable[];
}

export function cDialect(source: Source): Dialect {
  const sound = (name: string): SyntaxNode[] =>
    findAll(source.top, (node) => node.name === name && !hasError(node));
  const typedefs = sound('TypeDefinition').flatMap((node) => variablesOf(source, node));
  const structures = sound('StructSpecifier').filter((node) => node.getChild('FieldDeclarationList'));
  const tagOf = (node: SyntaxNode): string => source.textOf(node.getChild('TypeIdentifier'));
  /** A name with two meanings is given none. */
  const only = <Item>(items: readonly Item[]): Item | undefined =>
    items.length === 1 ? items[0] : undefined;

  const shapeOf = ({ type, layers }: Variable): Shape => {
    const text = source.textOf(type);
    if (type?.name === 'EnumSpecifier' || NUMBER_TYPES.test(source.macros.get(text) ?? text))
      return { layers, core: 'number' };
    if (type?.name === 'StructSpecifier') {
      const body = (
        type.getChild('FieldDeclarationList')
          ? type
          : only(structures.filter((node) => tagOf(node) === tagOf(type)))
      )?.getChild('FieldDeclarationList');
      return {
        layers,
        core: body ? fieldsOf(source, body).filter(({ until }) => until === Infinity) : undefined,
      };
    }
    const meaning = only(typedefs.filter(({ name }) => name === text));
    const inner = meaning && source.textOf(meaning.type) !== text ? shapeOf(meaning) : undefined;
    return { layers: [...layers, ...(inner?.layers ?? [])], core: inner?.core };
  };

  /** `counts` are those of the levels around the place. */
  const shows = (
    label: string,
    place: string,
    { layers, core }: Shape,
    counts: readonly string[],
  ): string => {
    const [layer, ...inner] = layers;
    if (!core || layers.includes('function') || counts.length + layers.length > MOST_LEVELS) return '';
    if (layers.length > 0) {
      const count =
        layer === 'array' ? `__watch_extent(${place})` : `__watch_behind(${place}, ${inner.length ? 0 : 1})`;
      return shows(label, `${place}[__watch_${counts.length}]`, { layers: inner, core }, [...counts, count]);
    }
    if (core !== 'number') {
      const fields = label.split('.').length > MOST_FIELDS ? [] : core;
      return fields
        .map((field) => shows(`${label}.${field.name}`, `${place}.${field.name}`, shapeOf(field), counts))
        .join('');
    }
    const value = counts.reduceRight(
      (item, count, level) => `__watch_each(${level}, ${count}, ${item})`,
      `__watch_cell(${place})`,
    );
    return counts.length > 0 ? `__watch_show("${label}", ${counts.length}, ${value})` : '';
  };

  const decayed = (variable: Variable): Shape => {
    const { layers, core } = shapeOf(variable);
    return {
      layers: layers.map((layer, index) =>
        index === 0 && variable.isParameter && layer === 'array' ? 'pointer' : layer,
      ),
      core,
    };
  };

  return {
    show(variable, label) {
      const { name, isParameter } = variable;
      const shape = decayed(variable);
      if (shape.layers.join() !== 'pointer' || typeof shape.core !== 'object')
        return shows(label, name, shape, []);
      // It may point to one structure or to many. A parameter is trusted to point to one.
      const one = shows(label, `${name}[0]`, { ...shape, layers: [] }, []);
      const many = shows(`${label}[]`, name, shape, []);
      return `__watch_if(${isParameter ? name : `__watch_behind(${name}, 0)`}, ${one})__watch_if(__watch_behind(${name}, 1) > 1, ${many})`;
    },
    own(variable) {
      const { layers, core } = decayed(variable);
      if (core && layers[0] === 'array') return `__watch_own_array(${variable.name})`;
      return typeof core === 'object' && layers.length === 0 ? `__watch_own(${variable.name})` : '';
    },
  };
}
