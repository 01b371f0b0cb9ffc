// Standard output, standard error, and the line of progress that a terminal shows under them.

import { reasonOf } from '../shared/wording/names';
import { clip } from './width';

const CLEAR_LINE = '\r\x1b[K';

const lost = new AbortController();
let lastWrite = Promise.resolve();
let hasStatus = false;

/** Aborts, with the system's error as its reason, when standard output cannot be written. */
export const outputLost: AbortSignal = lost.signal;

/** Stands until the next status or the next line of output. An empty one clears it. Never in a pipe. */
export function showStatus(status: string): void {
  const { stderr } = process;
  if ((status === '' && !hasStatus) || !stderr.isTTY || process.env.TERM === 'dumb') return;
  hasStatus = status !== '';
  // A line that wraps could not be cleared.
  stderr.write(CLEAR_LINE + clip(status, (stderr.columns || 80) - 1));
}

export function print(text: string): void {
  showStatus('');
  if (outputLost.aborted) return;
  const { stdout } = process;
  // The callback has the error too, but without a listener it would be thrown.
  if (stdout.listenerCount('error') === 0) stdout.on('error', () => undefined);
  lastWrite = new Promise((resolve) =>
    stdout.write(`${text}\n`, (error) => {
      if (error) lost.abort(error);
      resolve();
    }),
  );
}

export function printError(text: string): void {
  showStatus('');
  console.error(text);
}

/** An error that has no place in a file. */
export function printFault(error: unknown): void {
  printError(`slide-and-spin: ${reasonOf(error)}`);
}

/** Waits until all that was printed is written, or `outputLost` has aborted. */
export function flush(): Promise<void> {
  return lastWrite;
}
