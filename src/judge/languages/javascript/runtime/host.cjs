// Runs the program again and again on one thread. A run is over when the event loop is empty; all
// that it changed is then put back, and if that cannot be done the thread ends.

const timers = require('timers');
const { inspect } = require('util');
const { closeSync, openSync, standard } = require('./prelude.cjs');
const { RUN_FILES, RESETTABLE_MODULES } = require('./setting.json');
const { snapshot } = require('./snapshot.cjs');

/** What runs leave behind must not count against a later one. */
const MOST_BYTES = 256 * 2 ** 20;
const MOST_DESCRIPTORS = 200;

const { exit: endThread, memoryUsage } = process;

/** Gives a function that cancels all the timers set so far. */
function trackTimers() {
  const { clearTimeout } = timers;
  let all = [];
  for (const name of ['setTimeout', 'setInterval'])
    globalThis[name] = timers[name] = new Proxy(timers[name], {
      apply: (set, _, args) => (all[all.length] = set(...args)),
    });
  return () => {
    for (let i = 0; i < all.length; i++) clearTimeout(all[i]);
    all = [];
  };
}

exports.serve = (port, run, reportCrash) => {
  const cancelTimers = trackTimers();
  let runs = 0;
  let isExiting = false;
  let code;

  // Code that goes on after this can neither read nor write, and the main thread ends it if it lingers.
  function end(given) {
    if (standard.isShut) return;
    if (given !== undefined) process.exitCode = given;
    if (!isExiting) {
      isExiting = true;
      try {
        process.emit('exit', process.exitCode ?? 0);
      } catch (error) {
        if (standard.isShut) return;
        reportCrash(error);
        process.exitCode ??= 1;
      }
    }
    code = process.exitCode & 255;
    standard.isShut = true;
    cancelTimers();
    process.stdin.destroy();
    port.postMessage({ isDone: false, code });
  }

  function begin() {
    standard.descriptors = [
      openSync(RUN_FILES.input),
      openSync(RUN_FILES.stdout, 'a'),
      openSync(RUN_FILES.stderr, 'a'),
    ];
    run(`?run=${runs++}`);
  }

  function finish() {
    // Its own listener may find more work to do, so the thread is left to end as a process would.
    if (!standard.isShut && process.listenerCount('beforeExit') > ownListeners) {
      process.exit = endThread;
      return void process.off('beforeExit', finish);
    }
    if (!standard.isShut) {
      end();
      // Exit listeners may have left callbacks, which must not reach the next run.
      return void setImmediate(() => {});
    }
    cancelTimers();
    const { descriptors } = standard;
    if (!restore() || descriptors[2] > MOST_DESCRIPTORS || memoryUsage.rss() > MOST_BYTES) endThread(code);
    standard.isShut = isExiting = false;
    process.exitCode = undefined;
    descriptors.forEach((fd) => closeSync(fd));
    port.once('message', begin);
    port.postMessage({ isDone: true, code });
  }

  process.exit = (given) => {
    end(given);
    throw new Error('exited');
  };
  process.on('uncaughtException', (error) => {
    if (standard.isShut || process.listenerCount('uncaughtException') > 1) return;
    reportCrash(error);
    end(1);
  });
  process.on('beforeExit', finish);
  const ownListeners = process.listenerCount('beforeExit');
  // These two are accessors, whose setters would hide a change.
  for (const name of ['process', 'Buffer'])
    Object.defineProperty(globalThis, name, { value: globalThis[name], writable: true });
  const restore = snapshot([globalThis, inspect.defaultOptions, ...RESETTABLE_MODULES.map(require)]);
  port.once('message', begin);
};
