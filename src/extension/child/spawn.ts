import { fork } from 'node:child_process';
import type { Bundle } from '../../core/translate';
import type { Guess } from '../../judge/guess/guess';
import type { JudgeRequest, RunRequest } from '../../judge/jobs/judge';
import type { Submission } from '../../judge/languages/catalogue';
import type { Entry } from '../../judge/batch/gather';
import type { TryRequest } from '../../judge/jobs/try-inputs';
import type { JudgeEvent } from '../../shared/judge-events';
import type { Obstacle, Report, SingleRun } from '../../shared/report';
import type { ManyEvent } from '../../shared/rows';

export type ChildJob =
  | { readonly type: 'judge'; readonly request: JudgeRequest }
  | { readonly type: 'run'; readonly request: RunRequest };

export interface GuessJob {
  readonly type: 'guess';
  readonly request: Submission;
}

export interface TryJob {
  readonly type: 'try';
  readonly request: TryRequest;
}

export interface ManyJob {
  readonly type: 'judge-many';
  readonly entries: readonly Entry[];
}

export type ChildOrder = (ChildJob | GuessJob | TryJob | ManyJob) & {
  /** For the reasons that the judge words itself. */
  readonly bundle?: Bundle;
};

export type Unfinished =
  | { readonly type: 'obstacle'; readonly obstacle: Obstacle }
  | { readonly type: 'failed'; readonly reason: string }
  | { readonly type: 'cancelled' };

export type Outcome =
  | { readonly type: 'judged'; readonly report: Report }
  | { readonly type: 'ran'; readonly run: SingleRun }
  | Unfinished;

export type GuessOutcome = { readonly type: 'guessed'; readonly guess: Guess } | Unfinished;

/** With a report if the program did not compile. */
export type TryOutcome = { readonly type: 'tried'; readonly report?: Report } | Unfinished;

/** The rows have all come as events. */
export type ManyOutcome = { readonly type: 'judged-many' } | Unfinished;

interface Events<Event> {
  readonly type: 'events';
  readonly events: readonly Event[];
}

export type ChildReply = Outcome | GuessOutcome | TryOutcome | ManyOutcome | Events<JudgeEvent | ManyEvent>;

/**
 * Runs a job in the judge's process, and resolves once that process has cleaned up and gone.
 * `onEvents` gets every event, in order and in batches.
 */
export function runInChild<
  Ending extends Outcome | GuessOutcome | TryOutcome | ManyOutcome,
  Event = JudgeEvent,
>(
  childPath: string,
  job: ChildOrder,
  signal: AbortSignal,
  onEvents: (events: readonly Event[]) => void,
): Promise<Ending | Unfinished> {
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
    let outcome: Ending | undefined;
    const finish = (reason: string): void => {
      signal.removeEventListener('abort', hangUp);
      resolve(signal.aborted ? { type: 'cancelled' } : (outcome ?? { type: 'failed', reason }));
    };
    child.on('message', (reply: Ending | Events<Event>) => {
      if (reply.type === 'events') return onEvents(reply.events);
      outcome = reply;
      hangUp();
    });
    child
      .on('error', (error) => finish(error.message))
      .on('exit', (code, endSignal) => finish(String(endSignal ?? code)));
    child.send(job);
  });
}
