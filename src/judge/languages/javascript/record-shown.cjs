// A variable as a person is to see it: the `Shown` of shared/recording.ts. No getter of the program's is run.

const { EventEmitter } = require('events');
const { inspect, types } = require('util');

const MOST_LEVELS = 4;
const MOST_ITEMS = 2000;
const MOST_LETTERS = 80;

const literal = (value) => inspect(value, { depth: -1, maxStringLength: MOST_LETTERS, customInspect: false });

/** Nothing if it has no parts. An item's key is missing in a sequence. */
function partsOf(value) {
  if (typeof value !== 'object' || value === null || value === globalThis) return undefined;
  if (value instanceof EventEmitter || types.isProxy(value)) return undefined;
  const kind = Object.getPrototypeOf(value)?.constructor?.name ?? 'Object';
  if (Array.isArray(value) || types.isTypedArray(value))
    return { kind: kind === 'Array' ? '' : kind, size: value.length, all: value };
  if (types.isSet(value)) return { kind, size: value.size, all: value };
  if (types.isMap(value)) return { kind, size: value.size, all: value, keyOf: literal };
  const fields = Object.entries(Object.getOwnPropertyDescriptors(value));
  const all = fields.map(([key, field]) => [key, 'value' in field ? field.value : field.get]);
  return all.length > 0 ? { kind, size: all.length, all, keyOf: String } : undefined;
}

function shown(whole) {
  let room = MOST_ITEMS;
  function of(value, levels) {
    if (Number.isSafeInteger(value)) return value;
    const parts = partsOf(value);
    if (!parts) return literal(value);
    const { kind, size, all, keyOf } = parts;
    const [items, keys] = [[], keyOf && []];
    for (const item of all) {
      if (levels === 0 || room-- <= 0) break;
      keys?.push(keyOf(item[0]));
      items.push(of(keyOf ? item[1] : item, levels - 1));
    }
    return { kind, size, items, keys };
  }
  return JSON.stringify(of(whole, MOST_LEVELS));
}

/** One whose declaration has not run yet throws, and is left out. */
exports.shownIn = (variables) =>
  Object.entries(variables).flatMap(([name, read]) => {
    try {
      return [[`:${name}`, shown(read())]];
    } catch {
      return [];
    }
  });
