// Makes a thread look like a process of the program's own: its streams, its exit and its crashes.

const { Console } = require('console');
const fs = require('fs');
const Module = require('module');
const { resolve } = require('path');
const { Writable } = require('stream');
const { pathToFileURL } = require('url');
const { inspect } = require('util');
const threads = require('worker_threads');
const { withoutFolders } = require('./frames.cjs');
const { standard } = require('./prelude.cjs');
const { sourceName } = require('./setting.json');

const { parentPort, workerData: isResident } = threads;
const { writeFileSync } = fs;
const path = resolve(sourceName);
/** Node's exit code for a top-level `await` that never ends. */
const UNSETTLED = 13;
let isAwaiting = false;

function outputStream(fd) {
  const write = (chunk, _, done) => {
    if (!standard.isShut) writeFileSync(fd, chunk);
    done();
  };
  return Object.assign(new Writable({ write }), { fd });
}

function openStreams() {
  const stdin = fs.createReadStream(null, { fd: 0, autoClose: false });
  const streams = { stdin, stdout: outputStream(1), stderr: outputStream(2) };
  for (const [name, value] of Object.entries(streams))
    Object.defineProperty(process, name, { value, configurable: true, enumerable: true });
  Object.assign(console, new Console(streams));
  Module.syncBuiltinESMExports();
}

/** An ES module is evaluated once for each address, so a later run needs a `query` of its own. */
function run(query = '') {
  openStreams();
  if (path.endsWith('.cjs')) return void Module._load(path, null, true);
  isAwaiting = true;
  import(pathToFileURL(path).href + query).then(
    () => (isAwaiting = false),
    (error) => {
      isAwaiting = false;
      process.nextTick(() => {
        throw error;
      });
    },
  );
}

function reportCrash(error) {
  const text = error instanceof Error ? inspect(error) : `Uncaught ${inspect(error)}`;
  writeFileSync(2, `${withoutFolders(text)}\n`);
}

Object.assign(threads, { isMainThread: true, parentPort: null, workerData: null });
// A thread cannot change its folder, and every path leads into the scratch folder anyway.
Object.assign(process, { argv: [process.execPath, path], chdir() {} });
process.on('beforeExit', () => {
  if (isAwaiting) process.exitCode ??= UNSETTLED;
  isAwaiting = false;
});

if (isResident) require('./host.cjs').serve(parentPort, run, reportCrash);
else {
  process.on('uncaughtException', (error) => {
    if (process.listenerCount('uncaughtException') > 1) return;
    reportCrash(error);
    process.exit(1);
  });
  setImmediate(run);
}
