// Runs the program on a thread, whose stack can be as large as we like on every system: the main
// thread's is small on Windows, and `--stack-size` beyond it is a segfault. With the argument
// `resident`, each line of standard input asks for a run.

const { appendFileSync, writeSync } = require('fs');
const { Worker } = require('worker_threads');
const { RUN_FILES, resourceLimits } = require('./setting.json');

/** How long a program may linger after `process.exit` before the host goes with it. */
const LINGER_MS = 500;

/**
 * Each run loads the program anew, so optimising it for a short run costs more than it saves. These are
 * 30 times V8's thresholds, by their names up to Node 20 and from Node 22. It skips one that it lacks.
 */
const LATE_OPTIMISING = ['--interrupt-budget=4000000', '--invocation-count-for-turbofan=90000'];

const isResident = process.argv[2] === 'resident';
if (isResident) for (const flag of LATE_OPTIMISING) require('v8').setFlagsFromString(flag);
const thread = new Worker(require.resolve('./thread.cjs'), {
  workerData: isResident,
  // The program's own threads inherit this.
  execArgv: ['--require', require.resolve('./prelude.cjs')],
  resourceLimits,
  // The thread writes to the descriptors itself.
  stdout: true,
  stderr: true,
});

let exitCode;
let lingering;
thread.on('message', ({ isDone, code }) => {
  clearTimeout(lingering);
  exitCode = isDone ? undefined : code;
  if (isDone) writeSync(1, `done ${code}\n`);
  else lingering = setTimeout(() => process.exit(code), LINGER_MS);
});
thread.on('error', (error) => {
  if (exitCode === undefined) appendFileSync(isResident ? RUN_FILES.stderr : 2, `${error}\n`);
  exitCode ??= 1;
});
thread.on('exit', (code) => process.exit(exitCode ?? code & 255));

if (isResident)
  require('readline')
    .createInterface(process.stdin)
    .on('line', () => thread.postMessage('run'))
    .on('close', () => process.exit());
