import { fork } from 'node:child_process';
import type { Question } from '../../judge';
import type { ChildOrder, ChildReply, JobName, Listener, Outcome } from './jobs';

/** Is given the way to send questions to a job that answers them. */
export type Asker = (ask: (question: Question) => void) => void;

/** Runs a job in the judge's process, and resolves once that process has cleaned up and gone. */
export function runInChild<Name extends JobName>(
  childPath: string,
  job: ChildOrder<Name>,
  signal: AbortSignal,
  onEvents?: Listener<Name>,
  asker?: Asker,
): Promise<Outcome<Name>> {
  if (signal.aborted) return Promise.resolve({ type: 'cancelled' });
  const child = fork(childPath, {
    execArgv: [],
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    // So that it outlives the editor just long enough to clean up. Windows would otherwise end
    // it at once, and leave its programs' own children running.
    detached: true,
  });
  const hangUp = (): void => void (child.connected && child.disconnect());
  signal.addEventListener('abort', hangUp);

  return new Promise((resolve) => {
    let outcome: Outcome<Name> | undefined;
    const finish = (reason: string): void => {
      signal.removeEventListener('abort', hangUp);
      resolve(signal.aborted ? { type: 'cancelled' } : (outcome ?? { type: 'failed', reason }));
    };
    child.on('message', (reply: ChildReply<Name>) => {
      if ('events' in reply) return onEvents?.(reply.events);
      outcome = reply;
      hangUp();
    });
    child
      .on('error', (error) => finish(error.message))
      .on('exit', (code, endSignal) => finish(String(endSignal ?? code)));
    child.send(job);
    // The callback takes the error of a link that has just broken.
    asker?.((question) => child.send(question, () => undefined));
  });
}
