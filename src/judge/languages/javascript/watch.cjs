// Writes the trace that locating/trace.ts describes. `variables` holds a function for each name, which
// reads it.

const { readFileSync, writeFileSync } = require('fs');
const { join } = require('path');
const { closeSync, openSync } = require('./runtime/prelude.cjs');
const { collectionsIn } = require('./watched-values.cjs');

/** By descriptor, since every path is redirected. */
function withFile(name, flags, use) {
  const descriptor = openSync(join(__dirname, name), flags);
  const result = use(descriptor);
  closeSync(descriptor);
  return result;
}

const [side, mostBytes] = withFile('watch.txt', 'r', (file) => readFileSync(file, 'utf8'))
  .split(' ')
  .map(Number);
const lastTexts = new Map();
const lines = new Set();
let trace = '';
let depth = 0;
let exitLine;

function point(event, variables) {
  if (lines.size > 0) trace += `+ ${[...lines].join(' ')}\n`;
  lines.clear();
  trace += `${event}\n`;
  for (const [name, text] of collectionsIn(variables, side)) {
    trace += lastTexts.get(name) === text ? `= ${name}\n` : `= ${name} ${text}\n`;
    lastTexts.set(name, text);
  }
  if (trace.length >= mostBytes) end('!\n');
}

function end(mark) {
  watch.isOn = false;
  withFile('trace.log', 'a', (file) => writeFileSync(file, trace + mark));
}

const watch = {
  isOn: true,
  line(line) {
    if (watch.isOn) lines.add(line);
  },
  /** Gives the call's depth. */
  enter(line, name, variables) {
    if (watch.isOn) point(`> ${line} ${name}`, variables);
    return watch.isOn ? ++depth : -1;
  },
  step(call, line, variables) {
    if (watch.isOn && call === depth) point(`@ ${line}`, variables);
  },
  leave(call, line, result, variables) {
    if (!watch.isOn || call !== depth) return;
    point(`< ${line}`, { ...variables, return: () => result });
    depth--;
  },
  /** Leaves a call that an exception has ended. */
  unwind(call, line) {
    watch.leave(call, line);
  },
  beforeExit(line) {
    exitLine = line;
  },
  atExit(lastLine, globals) {
    process.on('exit', () => {
      while (watch.isOn && depth > 0) watch.leave(depth, exitLine ?? lastLine, undefined, globals);
      watch.step(0, exitLine ?? lastLine, globals);
      if (watch.isOn) end('');
    });
  },
};
module.exports = watch;
