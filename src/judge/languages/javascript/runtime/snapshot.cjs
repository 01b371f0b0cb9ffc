// Undoes what a program does to shared objects: `count = 0`, `Array.prototype.turn = …`, a listener on
// `process`, a module in the cache. A new `vm` context would be simpler, but its globals, `Math`
// among them, are many times slower to reach.

// The program may have replaced any builtin, so restoring uses only these, and plain loops.
const { defineProperty, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf, isExtensible, ownKeys } =
  Reflect;
const { is } = Object;

/** Their prototypes have no global name. */
const ITERATORS = [
  [].values(),
  new Map().values(),
  new Set().values(),
  ''[Symbol.iterator](),
  (function* () {})(),
];

/** Plain methods are left out: they are most of the objects, and nobody keeps state on them. */
function canHoldState(value) {
  if (typeof value === 'function') return ownKeys(value).length > 2;
  return typeof value === 'object' && value !== null && !ArrayBuffer.isView(value);
}

function record(object) {
  const keys = ownKeys(object);
  // On a sloppy function these two follow the call that is going on.
  const steadyKeys = keys.filter((key) => key !== 'arguments' && key !== 'caller');
  const properties = Object.create(null);
  for (const key of keys) properties[key] = { __proto__: null, ...getOwnPropertyDescriptor(object, key) };
  return {
    object,
    keys: steadyKeys,
    count: keys.length,
    properties,
    prototype: getPrototypeOf(object),
    wasExtensible: isExtensible(object),
  };
}

function putBack({ object, keys, count, properties, prototype, wasExtensible }) {
  if (getPrototypeOf(object) !== prototype || isExtensible(object) !== wasExtensible) return false;
  for (let i = 0; i < keys.length; i++) {
    const then = properties[keys[i]];
    const now = getOwnPropertyDescriptor(object, keys[i]);
    const isSame =
      now &&
      is(now.value, then.value) &&
      now.get === then.get &&
      now.writable === then.writable &&
      now.enumerable === then.enumerable;
    if (!isSame && !defineProperty(object, keys[i], then)) return false;
  }
  const present = ownKeys(object);
  if (present.length > count)
    for (let i = 0; i < present.length; i++)
      if (!(present[i] in properties) && !deleteProperty(object, present[i])) return false;
  return true;
}

/** Gives a function that restores all that can be reached from `roots`, and says whether it could. */
exports.snapshot = (roots) => {
  // A first look makes newer Nodes load their lazy globals, which adds properties.
  Object.getOwnPropertyDescriptors(globalThis);
  const reached = new Set([...roots, ...ITERATORS]);
  const records = [];
  for (const object of reached) {
    const saved = record(object);
    records.push(saved);
    for (const next of [saved.prototype, ...saved.keys.map((key) => saved.properties[key].value)])
      if (canHoldState(next)) reached.add(next);
  }
  return () => {
    for (let i = 0; i < records.length; i++) if (!putBack(records[i])) return false;
    return true;
  };
};
