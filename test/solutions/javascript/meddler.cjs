// Prints twice its input, unless it finds a trace of an earlier run.
/* global runs:writable */
const fs = require('fs');
const n = Number(fs.readFileSync(0, 'utf8'));
const traces = [
  typeof runs !== 'undefined',
  [].turn,
  {}.mark,
  fs.mark,
  process.env.MARK,
  Math.max(1, 2) !== 2,
];
console.log(traces.some(Boolean) ? traces : 2 * n);

runs = 1;
process.env.MARK = 'set';
setTimeout(() => console.log('late'), 20).unref();
console.group();
fs.mark = true;
fs.readFileSync = console.log = Math.max = Array.prototype.turn = Array.prototype.forEach = () => 0;
Object.prototype.mark = true;
