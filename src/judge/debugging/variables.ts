// The variables of a step, for people. Python and JavaScript describe their own. In the typed languages they
// are made from the record's numbers and the declarations.

import type { Doubt, Shown, Variable } from '../../shared/recording';
import type { Site } from '../instrument/plan';
import { type Value, type Values, rootOf } from '../instrument/record';
import type { Source } from '../source/source';
import { holds } from '../source/text';
import { doubtsAt } from './unset';

/** Odd, so that an array of 32 is known to be whole. */
export const SIDE = 33;
const MOST_LAYERS = 12;
export const FOR_PEOPLE = ':';
/** The field that Java's probes add to a class. */
const OF_THE_COPY = '$judge';

/** The record does not say where it cut, so a level that is as long as a limit may have more. */
export function shownOf(value: Value, element?: string, isOutermost = true): Shown {
  if (value === null) return '?';
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'number') {
    if (!Number.isSafeInteger(value)) return `≈${value.toPrecision(6)}`;
    if (element === 'boolean' && (value === 0 || value === 1)) return String(value === 1);
    return element === 'char' && value >= 32 && value < 127
      ? `${value} '${String.fromCharCode(value)}'`
      : value;
  }
  const { length } = value;
  const mayHoldLayers = isOutermost && value.some((item) => typeof item === 'object');
  const mayBeCut = length === SIDE || length === SIDE ** 2 || (length === MOST_LAYERS && mayHoldLayers);
  return {
    kind: '',
    size: mayBeCut ? undefined : length,
    items: value.map((item) => shownOf(item, element, false)),
  };
}

export class VariableReader {
  private readonly doubts = new Map<Site, Map<string, Doubt>>();
  private readonly made = new Map<string, Map<Value, Variable>>();

  constructor(private readonly source: Source) {}

  /** One that is as it was is the same object. */
  at(site: Site, values: Values): Variable[] {
    const { syntax, variables } = this.source;
    const doubts = this.doubts.get(site) ?? doubtsAt(this.source, site);
    this.doubts.set(site, doubts);
    const found = [...values].flatMap(([key, value]) => {
      if (key.startsWith(OF_THE_COPY)) return [];
      if (syntax.isTyped) return this.variable(key, value, doubts.get(rootOf(key)));
      return key.startsWith(FOR_PEOPLE) ? this.variable(key.slice(1), value) : [];
    });
    const home = site.routine?.definition;
    const own = variables.all.filter(({ scope }) => home && holds(home, scope)).map(({ name }) => name.text);
    const isOwn = ({ name }: Variable): number => Number(['return', 'this', ...own].includes(rootOf(name)));
    return found.sort((a, b) => isOwn(b) - isOwn(a));
  }

  private variable(name: string, value: Value, doubt?: Doubt): Variable {
    const key = `${name} ${doubt}`;
    const byValue = this.made.get(key) ?? new Map<Value, Variable>();
    const variable = byValue.get(value) ?? {
      name,
      shown:
        doubt === 'unset'
          ? '?'
          : this.source.syntax.isTyped
            ? shownOf(value, this.elementOf(name))
            : (value as Shown),
      doubt,
    };
    this.made.set(key, byValue.set(value, variable));
    return variable;
  }

  /** Only if every variable and field of that name agrees. */
  private elementOf(name: string): string | undefined {
    const last = name.split('.').at(-1);
    const namesakes = this.source.variables.all.filter((each) => each.name.text === last);
    const elements = new Set(namesakes.map(({ element }) => element));
    return elements.size === 1 ? [...elements][0] : undefined;
  }
}
