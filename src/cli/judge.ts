import { dirname, resolve } from 'node:path';
import { problemOfSolution } from '../core/problems/names';
import { judge } from '../judge/judge';
import { CannotJudge } from '../judge/obstacle';
import { abortOnSignals } from '../judge/running/signals';
import { FIRST_PROGRESS, type JudgeEvent, progressAfter } from '../shared/judge-events';
import type { Report } from '../shared/report';
import { describeEnding } from '../shared/wording/endings';
import { explainMistake } from '../shared/wording/mistakes';
import { describeCause } from '../shared/wording/notices';
import {
  describeAdvice,
  describeCancel,
  describeObstacle,
  describeProgress,
  furtherAdvice,
  summarise,
  verdictName,
} from '../shared/wording/verdicts';
import { type Call, EXIT, UsageError } from './call';
import { readText } from './read-file';

const CLEAR_LINE = '\r\x1b[K';

function toJson({
  problem,
  tool,
  verdict,
  passed,
  total,
  limitMs,
  slowestMs,
  failure,
  diagnosis,
  compiler,
  advice,
  where,
  repair,
}: Report): string {
  const failed = failure && {
    input: failure.input,
    expected: failure.expected,
    actual: failure.actual,
    stderr: failure.stderr,
    ending: failure.ending && describeEnding(failure),
    mistakes: diagnosis ? [diagnosis.mistake] : [],
  };
  return JSON.stringify({
    verdict,
    problem,
    tool,
    passed,
    total,
    limitMs,
    slowestMs,
    ...failed,
    where: where && { ...where, lines: where.suspects.map(({ line }) => line) },
    repair: repair && { line: repair.line, text: repair.text },
    compilerOutput: compiler?.text,
    advice: [...new Set(advice.map(({ code }) => code))],
    notes: advice.map((each) => ({
      code: each.code,
      message: describeAdvice(each),
      line: 'line' in each ? each.line : undefined,
    })),
  });
}

function toText(report: Report): string {
  const { failure, diagnosis, compiler } = report;
  const section = (title: string, text: string | undefined): string[] =>
    text?.trim() ? ['', `${title}:`, text.trimEnd()] : [];
  const lines = [
    `${verdictName(report.verdict)} (problem ${report.problem}, ${report.tool})`,
    summarise(report),
    ...(failure?.ending ? [describeEnding(failure)] : []),
    ...furtherAdvice(report).map(describeAdvice),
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
    console.log(json ? toJson(report) : toText(report));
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
