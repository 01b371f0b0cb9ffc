import { dirname, resolve } from 'node:path';
import { problemOfSolution } from '../core/problems/names';
import { judge } from '../judge/judge';
import { CannotJudge } from '../judge/obstacle';
import { FIRST_PROGRESS, type JudgeEvent, progressAfter } from '../shared/judge-events';
import type { Report } from '../shared/report';
import { explainMistake } from '../shared/wording/mistakes';
import { describeCause } from '../shared/wording/notices';
import {
  describeAdvice,
  describeEnding,
  describeObstacle,
  describeProgress,
  summarise,
  verdictName,
} from '../shared/wording/verdicts';
import { type Call, EXIT, UsageError } from './call';
import { readText } from './read-file';

const CLEAR_LINE = '\r\x1b[K';

function toJson({
  problem,
  verdict,
  passed,
  total,
  limitMs,
  slowestMs,
  failure,
  diagnosis,
  compiler,
  advice,
}: Report): string {
  const failed = failure && {
    input: failure.input,
    expected: failure.expected,
    actual: failure.actual,
    stderr: failure.stderr,
    mistakes: diagnosis ? [diagnosis.mistake] : [],
  };
  return JSON.stringify({
    verdict,
    problem,
    passed,
    total,
    limitMs,
    slowestMs,
    ...failed,
    compilerOutput: compiler?.text,
    advice: advice.map(({ code }) => code),
  });
}

function toText(report: Report): string {
  const { failure, diagnosis, compiler } = report;
  const section = (title: string, text: string | undefined): string[] =>
    text?.trim() ? ['', `${title}:`, text.trimEnd()] : [];
  const lines = [
    `${verdictName(report.verdict)} (problem ${report.problem})`,
    summarise(report),
    ...(failure?.ending ? [describeEnding(failure)] : []),
    ...report.advice.map(describeAdvice),
    ...section('Input', failure?.input),
    ...section('Expected', failure?.expected.toString()),
    ...section('Actual', failure && (failure.actual.trim() || '(nothing)')),
    ...section('Standard error', failure?.stderr),
    ...section('Compiler', compiler?.text),
    ...section('Likely mistake', diagnosis && `${explainMistake(diagnosis.mistake)} [${diagnosis.mistake}]`),
  ];
  // What the program printed must not steer the terminal.
  return lines.join('\n').replace(/[^\P{Cc}\n\t]/gu, '');
}

export async function judgeCommand({ file, problem: given, moves, json }: Call): Promise<number> {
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
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => job.abort());
  const showStatus = (status: string): void =>
    void (process.stderr.isTTY && process.stderr.write(CLEAR_LINE + status));
  let progress = FIRST_PROGRESS;
  const onEvent = (event: JudgeEvent): void => {
    progress = progressAfter(progress, event);
    showStatus(describeProgress(progress));
  };
  try {
    const report = await judge(
      { path, text, problem, folder: dirname(path) },
      { signal: job.signal, onEvent },
    ).finally(() => showStatus(''));
    console.log(json ? toJson(report) : toText(report));
    return report.verdict === 'accepted' ? EXIT.ok : EXIT.rejected;
  } catch (error) {
    if (!(error instanceof CannotJudge)) throw error;
    const { obstacle } = error;
    console.error(
      `${file}${obstacle.code === 'ignores-input' ? `:${obstacle.line}:1` : ''}: ${describeObstacle(obstacle)}`,
    );
    return EXIT.bad;
  }
}
