import { dirname, resolve } from 'node:path';
import { problemOfSolution } from '../core/problems/names';
import { judge } from '../judge/judge';
import { CannotJudge } from '../judge/obstacle';
import { abortOnSignals } from '../judge/running/signals';
import { FIRST_PROGRESS, type JudgeEvent, progressAfter } from '../shared/judge-events';
import type { Report } from '../shared/report';
import { describeCause } from '../shared/wording/notices';
import { describeCancel, describeObstacle, describeProgress } from '../shared/wording/verdicts';
import { type Call, EXIT, UsageError } from './call';
import { toJson } from './judge-json';
import { toText } from './judge-text';
import { readText } from './read-file';

const CLEAR_LINE = '\r\x1b[K';

export async function judgeCommand({ file, problem: given, moves, json, tool }: Call): Promise<number> {
  if (file === undefined) throw new UsageError('judge needs the file of a solution');
  if (moves !== undefined) throw new UsageError('--moves is for solve, not for judge');
  const text = await readText(file);
  if (text === undefined) throw new UsageError(`${file}: ${describeCause({ code: 'text-too-long' })}`);
  const path = resolve(file);
  const problem = given ?? problemOfSolution(path, text);
  if (problem === undefined)
    throw new UsageError(
      `${file}: its name, folder and comments do not say which problem it solves; pass --problem`,
    );

  const job = new AbortController();
  abortOnSignals(job);
  const showStatus = (status: string): void =>
    void (process.stderr.isTTY && process.stderr.write(CLEAR_LINE + status));
  let progress = FIRST_PROGRESS;
  const onEvent = (event: JudgeEvent): void => {
    progress = progressAfter(progress, event);
    showStatus(describeProgress(progress));
  };
  const print = (report: Report): number => {
    console.log(json ? toJson(report) : toText(report, file));
    return report.verdict === 'accepted' ? EXIT.ok : EXIT.rejected;
  };
  try {
    const report = await judge(
      { path, text, problem, tool, folder: dirname(path) },
      { signal: job.signal, onEvent },
    ).finally(() => showStatus(''));
    return print(report);
  } catch (error) {
    if (job.signal.aborted) {
      if (progress.report) return print(progress.report);
      console.error(describeCancel(progress));
      return EXIT.bad;
    }
    if (!(error instanceof CannotJudge)) throw error;
    const { obstacle } = error;
    console.error(
      `${file}${obstacle.code === 'ignores-input' ? `:${obstacle.line}:1` : ''}: ${describeObstacle(obstacle)}`,
    );
    return EXIT.bad;
  }
}
