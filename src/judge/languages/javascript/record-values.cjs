// The collections of numbers at one point, as JSON by name. No getter of the program's is run. The
// field `teeth` of each item of `gears` makes one collection, `gears.teeth`.

const { EventEmitter } = require('events');

const MOST_LEVELS = 3;
const MOST_BOARDS = 12;
const MOST_DOTS = 2;
const MOST_LETTERS = 40;
/** An object with more is a map. */
const MOST_FIELDS = 16;

const isText = (value) => typeof value === 'string' && /^[\dNS]{1,16}$/.test(value);
const isSequence = (value) => Array.isArray(value) || (ArrayBuffer.isView(value) && !Buffer.isBuffer(value));
const isRecord = (value) =>
  typeof value === 'object' &&
  value !== null &&
  !Array.isArray(value) &&
  !ArrayBuffer.isView(value) &&
  !(value instanceof EventEmitter);
const fieldOf = (record, key) => Object.getOwnPropertyDescriptor(record, key)?.value;

function fieldsOf(record) {
  const keys = Object.keys(record);
  return keys.length > MOST_FIELDS ? [] : keys.filter((key) => /^[\p{L}_$][\p{L}\d_$]*$/u.test(key));
}

/** With `key`, each record stands for that field of it. */
function itemsOf(sequence, count, key) {
  const items = [];
  for (let i = 0; i < count && i < sequence.length; i++)
    items.push(key && isRecord(sequence[i]) ? fieldOf(sequence[i], key) : sequence[i]);
  return items;
}

function recordIn(value, levels) {
  if (isRecord(value)) return value;
  // The first item is spare where counting starts at 1.
  return levels > 0 && isSequence(value)
    ? (recordIn(value[0], levels - 1) ?? recordIn(value[1], levels - 1))
    : undefined;
}

function numberOf(value) {
  if (typeof value === 'number' || isText(value)) return value;
  return typeof value === 'boolean' || typeof value === 'bigint' ? Number(value) : null;
}

/** `{ 1: […], 2: […] }` is an array to those who count gears from 1. */
function asSequence(value) {
  if (!isRecord(value)) return value;
  const keys = Object.keys(value);
  const isIndexed = keys.length > 0 && keys.every((key, i) => key === String(i + Number(keys[0] === '1')));
  return isIndexed ? keys.map((key) => fieldOf(value, key)) : value;
}

/** Nothing if its declaration has not run yet, as with `answer` all through `const answer = search()`. */
function valueOf(read) {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return read();
  } catch {
    return undefined;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** `wordsFor` gives the items with which to overwrite the collection of a name, if any. */
exports.valuesIn = (variables, side, hasScalars, wordsFor) => {
  const texts = new Map();

  function levelsOf(value, most, key) {
    if (most === 0 || !isSequence(value)) return 0;
    let inner = 0;
    for (const item of itemsOf(value, Math.max(side, MOST_BOARDS), key))
      if (typeof item === 'object') inner = Math.max(inner, levelsOf(item, most - 1, key));
    return inner + 1;
  }

  function cut(value, count, levels, key) {
    if (levels === 0 || typeof value !== 'object' || !isSequence(value)) return numberOf(value);
    return itemsOf(value, count, key).map((item) => cut(item, side, levels - 1, key));
  }

  function overwrite(value, count, words, key) {
    for (const [index, item] of itemsOf(value, count, key).entries()) {
      const word = isSequence(item) ? overwrite(item, side, words, key) : words.shift();
      if (word && word !== '_') value[index] = typeof item === 'string' ? word : Number(word);
    }
  }

  function addCollection(name, value, key) {
    const levels = levelsOf(value, MOST_LEVELS + 1, key);
    // Records that each hold a board are a queue.
    if (levels > (key ? 2 : MOST_LEVELS)) return;
    const [count, words] = [[side * side, side, MOST_BOARDS][levels - 1], wordsFor(name)];
    if (words) overwrite(value, count, words, key);
    const text = JSON.stringify(cut(value, count, levels, key));
    if (/[\d"]|^\[\]$/.test(text)) texts.set(name, text);
  }

  function add(name, given, dots) {
    const value = asSequence(given);
    if (isText(value)) texts.set(name, `"${value}"`);
    else if (hasScalars && typeof value === 'string')
      texts.set(name, JSON.stringify(value.slice(0, MOST_LETTERS)));
    else if (hasScalars && numberOf(value) !== null) texts.set(name, JSON.stringify(numberOf(value)));
    else if (isSequence(value)) {
      const record = recordIn(value, 2);
      if (!record) addCollection(name, value);
      else for (const key of fieldsOf(record)) addCollection(`${name}.${key}`, value, key);
    } else if (isRecord(value) && value !== globalThis && dots < MOST_DOTS)
      for (const key of fieldsOf(value)) add(`${name}.${key}`, fieldOf(value, key), dots + 1);
  }

  for (const [name, read] of Object.entries(variables)) add(name, valueOf(read), 0);
  return texts;
};
