// Stack frames: who made a call, and traces that show only what the user wrote.

const { dirname, join, sep } = require('path');
const { pathToFileURL } = require('url');
const { sourceName } = require('./setting.json');

const scratch = dirname(__dirname);
const source = join(scratch, sourceName);
const [scratchUrl, sourceUrl] = [scratch, source].map((path) => pathToFileURL(path).href);
const DEEPEST = 100;

/** The frames from the caller of `callee` outwards. */
function framesAbove(callee) {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Error.prepareStackTrace = (_, frames) => frames;
  Error.stackTraceLimit = DEEPEST;
  const holder = {};
  Error.captureStackTrace(holder, callee);
  const { stack } = holder;
  Error.prepareStackTrace = prepareStackTrace;
  Error.stackTraceLimit = stackTraceLimit;
  return stack;
}

const fileOf = (frame) => (frame?.getFileName() ?? '').replace(/\?run=\d+$/, '');

function userLineIn(frames) {
  return frames.find((frame) => [source, sourceUrl].includes(fileOf(frame)))?.getLineNumber();
}

function withoutFolders(text) {
  return text
    .replaceAll(`${scratchUrl}/`, '')
    .replaceAll(scratch + sep, '')
    .replace(/\bbeside-\d+[\\/]|\?run=\d+/g, '');
}

function traceOf(error, frames) {
  let trace = Error.prototype.toString.call(error);
  for (let i = 0; i < frames.length; i++) {
    const file = fileOf(frames[i]);
    const isOurs = file.startsWith(__dirname) || file.startsWith('node:') || frames[i].isPromiseAll();
    if (!isOurs) trace += `\n    at ${frames[i]}`;
  }
  return withoutFolders(trace);
}

module.exports = { fileOf, framesAbove, traceOf, userLineIn, withoutFolders };
