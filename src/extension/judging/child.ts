// The judge's own process. It ends its programs and removes its folder when its link to the
// editor breaks, which covers a cancel, a closed window and a crashed extension host alike.

import { judge, runOnce } from '../../judge/judge';
import { CannotJudge } from '../../judge/obstacle';
import type { JudgeProgress } from '../../shared/report';
import { reasonOf } from '../../shared/wording/names';
import type { ChildJob, ChildReply } from './spawn';

const PROGRESS_EVERY_MS = 100;
const link = new AbortController();
let last = { phase: '', at: 0 };

function reply(message: ChildReply): void {
  // The callback takes the error of a link that has just broken.
  if (process.connected) process.send?.(message, () => undefined);
}

function onProgress(progress: JudgeProgress): void {
  if (progress.phase === last.phase && performance.now() - last.at < PROGRESS_EVERY_MS) return;
  last = { phase: progress.phase, at: performance.now() };
  reply({ type: 'progress', progress });
}

async function work(job: ChildJob): Promise<ChildReply> {
  const control = { signal: link.signal, onProgress };
  try {
    return job.type === 'judge'
      ? { type: 'judged', report: await judge(job.request, control) }
      : { type: 'ran', run: await runOnce(job.request, control) };
  } catch (error) {
    return error instanceof CannotJudge
      ? { type: 'obstacle', obstacle: error.obstacle }
      : { type: 'failed', reason: reasonOf(error) };
  }
}

for (const event of ['disconnect', 'SIGTERM', 'SIGHUP']) process.on(event, () => link.abort());
process.once('message', (job: ChildJob) => void work(job).then(reply));
