import { dirname, resolve } from 'node:path';
import { problemOfSolution } from '../core/problems/names';
import { problemById } from '../core/problems/registry';
import { type Guess, guessProblem } from '../judge/guess/guess';
import { judge } from '../judge/judge';
import { CannotJudge } from '../judge/obstacle';
import { abortOnSignals } from '../judge/running/signals';
import { FIRST_PROGRESS, type JudgeEvent, progressAfter } from '../shared/judge-events';
import type { Report } from '../shared/report';
import { describeGuess, describeGuessing } from '../shared/wording/guess';
import { problemName } from '../shared/wording/names';
import { describeCause } from '../shared/wording/notices';
import { describeCancel, describeObstacle, describeProgress } from '../shared/wording/verdicts';
import { type Call, EXIT, UsageError } from './call';
import { isFolder } from './files';
import { toJson } from './judge-json';
import { judgeManyCommand } from './judge-many';
import { toText } from './judge-text';
import { readText } from './read-file';

const CLEAR_LINE = '\r\x1b[K';

function whichProblem(file: string, { ranked, likely, compiler }: Guess): string {
  const width = Math.max(...ranked.map((id) => String(id).length));
  const choices = ranked.map((id) => {
    const about = `${problemName(id)}: ${problemById(id).summary()}`;
    return `${likely.includes(id) ? '*' : ' '} ${String(id).padEnd(width)}  ${about}`;
  });
  const tried = compiler ? 'it does not compile' : 'its answers leave it open';
  return [
    `${file}: its name, folder and comments do not say which problem it solves, and ${tried}`,
    ...(compiler ? [compiler.text.trimEnd()] : []),
    `Pass --problem with one of these${likely.length > 0 ? ' (* fits its answers)' : ''}:`,
    ...choices,
  ].join('\n');
}

export async function judgeCommand(call: Call): Promise<number> {
  if (call.files.length > 1 || (call.files.length === 1 && isFolder(call.files[0])))
    return judgeManyCommand(call);
  const { file, problem: given, moves, json, tool } = call;
  if (file === undefined) throw new UsageError('judge needs the file of a solution');
  if (moves !== undefined) throw new UsageError('--moves is for solve, not for judge');
  const text = await readText(file);
  if (text === undefined) throw new UsageError(`${file}: ${describeCause({ code: 'text-too-long' })}`);
  const path = resolve(file);
  const submission = { path, text, tool, folder: dirname(path) };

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
    let problem = given ?? problemOfSolution(path, text);
    if (problem === undefined) {
      showStatus(describeGuessing(file));
      const guess = await guessProblem(submission, job.signal).finally(() => showStatus(''));
      if (guess.clear === undefined) throw new UsageError(whichProblem(file, guess));
      problem = guess.clear;
      console.error(describeGuess(file, problem));
    }
    const report = await judge({ ...submission, problem }, { signal: job.signal, onEvent }).finally(() =>
      showStatus(''),
    );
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
