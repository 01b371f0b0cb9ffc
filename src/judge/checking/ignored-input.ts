// A program that holds its input in a string prints the same for every test, and none of them is a
// counterexample. That is claimed only on the evidence of runs.

import type { Span } from '../../core/input/findings';
import { lineColumnsIn } from '../../core/input/line-column';
import { readCases } from '../../core/input/read';
import { Random } from '../../core/random';
import type { Trial } from '../../shared/report';
import { expectedOf } from './output/expected';
import { Program } from '../building/program';
import { Builder } from '../building/builder';
import { TrialRunner } from './trial-runner';

const PROBES = 4;
/** What a case's numbers are replaced with. A small answer may survive one of these by chance. */
const SPOILERS = ['11', '0'];
/** Not the digits of a name. `\n2` is an escape and a number. */
const NUMBER = /(?:(?<!\w)|(?<=\\[nrt]))\d+/g;

/** The same output is right for one input in a few, so the verdicts may differ. */
function isSameRun({ verdict, actual }: Trial, failure: Trial): boolean {
  return actual === failure.actual && (verdict === 'accepted' || verdict === 'wrong-answer');
}

/** Whether the program does the same on inputs that all have different answers. */
async function behavesAlike(runner: TrialRunner, failure: Trial): Promise<boolean> {
  const random = new Random(0);
  const answers = new Set([failure.expected]);
  while (answers.size <= PROBES) {
    const test = [runner.kit.smallCase(random)];
    const { reported: answer } = expectedOf(runner.kit.problem, test);
    if (answers.has(answer)) continue;
    answers.add(answer);
    if (!isSameRun((await runner.observe(test)).trial, failure)) return false;
  }
  return true;
}

function spoiled(text: string, spans: readonly Span[], spoiler: string): string {
  return text.replace(NUMBER, (digits, at: number) =>
    spans.some(({ start, end }) => start <= at && at < end) ? spoiler : digits,
  );
}

/** The line, from 1, of a case in the source that changes the output when real inputs do not. */
export async function lineOfInlineInput(
  builder: Builder,
  runner: TrialRunner,
  failure: Trial,
): Promise<number | undefined> {
  const { text } = builder.submission;
  const { kit, program, hangMs } = runner;
  const cases = kit.problem.parse(failure.input);
  if (failure.verdict !== 'wrong-answer' || !cases) return undefined;
  const { findings } = readCases(text, { isSource: true, problem: kit.problem.id });
  if (findings.length === 0 || !(await behavesAlike(runner, failure))) return undefined;

  const effectOfSpoiling = async (spans: readonly Span[]): Promise<'none' | 'changes' | 'unknown'> => {
    let effect: 'none' | 'unknown' = 'none';
    for (const spoiler of SPOILERS) {
      const built = await builder.build(program.toolchain, { source: spoiled(text, spans, spoiler) });
      if (!(built instanceof Program)) effect = 'unknown';
      else if (!isSameRun((await new TrialRunner(built, kit, hangMs).runFresh(cases)).trial, failure))
        return 'changes';
    }
    return effect;
  };
  // By halves, since any number of cases may be commented out above the one in use.
  const firstInUse = async (spans: readonly Span[]): Promise<Span | undefined> => {
    const effect = await effectOfSpoiling(spans);
    if (effect === 'none') return undefined;
    if (spans.length === 1) return effect === 'changes' ? spans[0] : undefined;
    const half = spans.length >> 1;
    return (await firstInUse(spans.slice(0, half))) ?? firstInUse(spans.slice(half));
  };
  const used = await firstInUse(findings.map(({ span }) => span));
  return used && lineColumnsIn(text)(used.start).line + 1;
}
