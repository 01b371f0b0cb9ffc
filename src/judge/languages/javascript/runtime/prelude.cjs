// Loaded before the program. It finds itself on Linux, as on the original judge; any file that it
// reads is the input, and any that it writes has a stand-in.

const fs = require('fs');
const os = require('os');
const { basename, dirname, join, resolve } = require('path');
const { fileOf, framesAbove, traceOf, userLineIn } = require('./frames.cjs');
const { RUN_FILES } = require('./setting.json');

const [input, written, habits] = ['input', 'written', 'habits'].map((file) =>
  join(__dirname, '..', RUN_FILES[file]),
);
const absent = join(__dirname, 'absent');
const { appendFileSync, closeSync, existsSync, openSync, renameSync, unlinkSync } = fs;
const STANDARD_INPUT = /(^|[\\/])(dev[\\/]stdin|(dev|proc[\\/]self)[\\/]fd[\\/]0)$/;
const STANDARD_OUTPUT = /(^|[\\/])dev[\\/]std(out|err)$/;

/** What descriptors 0, 1 and 2 stand for. A resident host shuts them when the program exits. */
const standard = { descriptors: [0, 1, 2], isShut: false };
module.exports = { closeSync, openSync, standard };

const noted = new Set();
function note(habit, frames) {
  const line = userLineIn(frames);
  const entry = `${habit} ${line}\n`;
  if (line && !noted.has(entry)) appendFileSync(habits, entry);
  noted.add(entry);
}

function standIn(path) {
  const whole = resolve(String(path));
  let hash = 0;
  for (let i = 0; i < whole.length; i++) hash = (31 * hash + whole.charCodeAt(i)) >>> 0;
  const tail = basename(whole).replace(/[^a-z]/gi, '_');
  return join(written, `${hash.toString(16)}-${tail.slice(0, 24)}`);
}

const wasWritten = (path) => existsSync(standIn(path));

function toRead(path, frames) {
  if (wasWritten(path)) return standIn(path);
  if (!STANDARD_INPUT.test(path)) note('reads-a-file', frames);
  return input;
}

function toWrite(path, frames) {
  const stream = STANDARD_OUTPUT.exec(path)?.[2];
  if (stream === 'err') return os.devNull;
  if (!stream) note('writes-a-file', frames);
  return standIn(path);
}

/** `/dev/stdout` shares its place with `console.log`. */
function toWriteWhole(path, frames) {
  const stream = STANDARD_OUTPUT.exec(path)?.[2];
  return stream ? standard.descriptors[stream === 'out' ? 1 : 2] : toWrite(path, frames);
}

function toOpen(path, frames, flags) {
  const { O_WRONLY, O_CREAT } = fs.constants;
  const isWriting =
    typeof flags === 'number'
      ? flags & (O_WRONLY | O_CREAT)
      : typeof flags === 'string' && /[wa]/.test(flags);
  return (isWriting ? toWrite : toRead)(path, frames);
}

/** The original judge has no `input.txt`, so a program that asks first goes on to standard input. */
function toAskAbout(path) {
  if (STANDARD_INPUT.test(path)) return input;
  if (wasWritten(path)) return standIn(path);
  return resolve(String(path)) === input ? absent : path;
}

/** Calls `change(owner, key)` for the callback, synchronous and promise forms of each function. */
function eachForm(names, change) {
  for (const name of names.split(' ')) {
    if (fs[name]) change(fs, name);
    if (fs[`${name}Sync`]) change(fs, `${name}Sync`);
    if (fs.promises[name]) change(fs.promises, name);
  }
}

const isPath = (target) => typeof target === 'string' || target instanceof URL || Buffer.isBuffer(target);

/** Node loading a module, one function of `fs` calling another, or a stream opening what was chosen for it. */
function isRuntimesOwn(path, caller) {
  if (caller === 'node:internal/fs/streams')
    return path === input || path === os.devNull || dirname(String(path)) === written;
  return /^node:(fs$|internal\/(modules|source_map)\/)/.test(caller);
}

function redirect(names, choose) {
  eachForm(names, (owner, key) => {
    const original = owner[key];
    function redirected(...args) {
      if (standard.isShut) throw new Error('exited');
      const target = args[0];
      if (typeof target === 'number') args[0] = standard.descriptors[target] ?? target;
      else if (choose && isPath(target)) {
        const frames = framesAbove(redirected);
        if (!isRuntimesOwn(target, fileOf(frames[0]))) args[0] = choose(target, frames, args[1]);
      }
      // The promise forms take no descriptors.
      if (owner !== fs && typeof args[0] === 'number' && typeof target !== 'number')
        return Promise.resolve(fs[`${key}Sync`](...args));
      return Reflect.apply(original, this, args);
    }
    // `util.promisify` looks for symbols on the function.
    for (const symbol of Object.getOwnPropertySymbols(original)) redirected[symbol] = original[symbol];
    owner[key] = redirected;
  });
}

/** Makes the functions succeed, having done only `instead`, on the targets that `applies` to. */
function skip(names, applies, instead) {
  eachForm(names, (owner, key) => {
    const original = owner[key];
    owner[key] = function skipped(...args) {
      if (!applies(args[0])) return original(...args);
      if (instead && wasWritten(args[0])) instead(standIn(args[0]), standIn(args[1]));
      if (owner !== fs) return Promise.resolve();
      const callback = args[args.length - 1];
      if (typeof callback === 'function') process.nextTick(callback, null);
    };
  });
}

redirect('readFile createReadStream', toRead);
redirect('writeFile appendFile', toWriteWhole);
redirect('createWriteStream truncate', toWrite);
redirect('open', toOpen);
redirect('exists access stat lstat', toAskAbout);
redirect('read readv write writev fstat fsync');
skip('close', (fd) => fd <= 2 || standard.descriptors.includes(fd));
const always = () => true;
skip('rm unlink', always, (path) => unlinkSync(path));
skip('rename', always, renameSync);
skip('copyFile cp', always, fs.copyFileSync);
skip('mkdir mkdtemp rmdir link symlink chmod lchmod chown lchown utimes lutimes', always);

Error.prepareStackTrace = traceOf;

// Only a copy with probes asks for it. So a copy cannot run without this prelude.
Object.defineProperty(globalThis, '$judge', {
  configurable: true,
  get: () => Object.defineProperty(globalThis, '$judge', { value: require('./record.cjs') }).$judge,
});

if (process.platform !== 'linux') {
  const real = process.platform;
  // Node's own modules, some of which load late, need the truth. Its bootstrap reads for an `import`.
  const get = () => (/^node:(?!internal\/bootstrap)/.test(fileOf(framesAbove(get)[0])) ? real : 'linux');
  Object.defineProperty(process, 'platform', { get });
  Object.defineProperty(os, 'EOL', { value: '\n' });
  Object.assign(os, { platform: () => 'linux', type: () => 'Linux' });
}
