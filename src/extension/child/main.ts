// The judge's own process. It ends its programs and removes its folder when its link to the
// editor breaks, which covers a cancel, a closed window and a crashed extension host alike.

import { useBundle } from '../../core/translate';
import { guessProblem } from '../../judge/guess/guess';
import { judge, runOnce } from '../../judge/jobs/judge';
import { judgeMany } from '../../judge/batch/judge-many';
import { CannotJudge } from '../../judge/running/obstacle';
import { abortOnSignals } from '../../judge/running/signals';
import { tryInputs } from '../../judge/jobs/try-inputs';
import type { JudgeEvent } from '../../shared/judge-events';
import type { ManyEvent } from '../../shared/rows';
import { reasonOf } from '../../shared/wording/names';
import type { ChildOrder, ChildReply } from './spawn';

const BATCH_MS = 100;
const link = new AbortController();
const unsent: (JudgeEvent | ManyEvent)[] = [];
let timer: NodeJS.Timeout | undefined;

function reply(message: ChildReply): void {
  // The callback takes the error of a link that has just broken.
  if (process.connected) process.send?.(message, () => undefined);
}

function sendEvents(): void {
  clearTimeout(timer);
  timer = undefined;
  if (unsent.length > 0) reply({ type: 'events', events: unsent.splice(0) });
}

/** Hundreds of tests or edits can finish in a second, so they wait for each other. Other news does not. */
function onEvent(event: JudgeEvent | ManyEvent): void {
  unsent.push(event);
  if (event.type === 'test-finished' || event.type === 'edit-tried' || event.type === 'row-changed')
    timer ??= setTimeout(sendEvents, BATCH_MS);
  else sendEvents();
}

async function work(job: ChildOrder): Promise<ChildReply> {
  useBundle(job.bundle);
  const control = { signal: link.signal, onEvent };
  try {
    if (job.type === 'guess') return { type: 'guessed', guess: await guessProblem(job.request, link.signal) };
    if (job.type === 'try') return { type: 'tried', report: await tryInputs(job.request, control) };
    if (job.type === 'judge-many') {
      await judgeMany(job.entries, control);
      return { type: 'judged-many' };
    }
    return job.type === 'judge'
      ? { type: 'judged', report: await judge(job.request, control) }
      : { type: 'ran', run: await runOnce(job.request, control) };
  } catch (error) {
    return error instanceof CannotJudge
      ? { type: 'obstacle', obstacle: error.obstacle }
      : { type: 'failed', reason: reasonOf(error) };
  }
}

abortOnSignals(link);
process.on('disconnect', () => link.abort());
process.once('message', (job: ChildOrder) => void work(job).finally(sendEvents).then(reply));
