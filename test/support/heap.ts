import { json } from 'node:stream/consumers';
import v8 from 'node:v8';

/**
 * What is alive after a full collection: the heap's size, and the functions of the script that
 * has a method named `landmark`. A listener that was never removed is one of those functions.
 */
export async function liveHeap(landmark) {
  const { snapshot, nodes, strings, locations } = await json(v8.getHeapSnapshot());
  const { node_fields: nodeFields, location_fields: locationFields } = snapshot.meta;
  const [name, size] = ['name', 'self_size'].map((field) => nodeFields.indexOf(field));
  const functions = [];
  for (let at = 0; at < locations.length; at += locationFields.length) {
    functions.push({ name: strings[nodes[locations[at] + name]], script: locations[at + 1] });
  }
  const { script } = functions.find((each) => each.name === landmark);
  let bytes = 0;
  for (let at = size; at < nodes.length; at += nodeFields.length) bytes += nodes[at];
  return { bytes, functions: functions.filter((each) => each.script === script).length };
}
