// A program that holds its input in a string prints the same for every test, and none of them is a
// counterexample. That is claimed only on the evidence of runs.

import { lineColumnsIn } from '../core/input/line-column';
import { readCases } from '../core/input/read';
import { Random } from '../core/random';
import type { Trial } from '../shared/report';
import { expectedOf } from './output/expected';
import { Program } from './running/program';
import { Workshop } from './running/workshop';
import { TrialRunner } from './trial-runner';

const PROBES = 4;
const MOST_CASES_TRIED = 3;

/** Whether the program does the same on inputs that all have different answers. */
async function behavesAlike(runner: TrialRunner, failure: Trial): Promise<boolean> {
  const random = new Random(0);
  const answers = new Set([failure.expected]);
  while (answers.size <= PROBES) {
    const test = [runner.kit.smallCase(random)];
    const { reported: answer } = expectedOf(runner.kit.problem, test);
    if (answers.has(answer)) continue;
    answers.add(answer);
    const { trial } = await runner.observe(test);
    if (trial.actual !== failure.actual || trial.verdict !== failure.verdict) return false;
  }
  return true;
}

/** The line, from 1, of a case in the source that changes the output when real inputs do not. */
export async function lineOfInlineInput(
  workshop: Workshop,
  runner: TrialRunner,
  failure: Trial,
): Promise<number | undefined> {
  const { text } = workshop.submission;
  const { findings } = readCases(text, { isSource: true });
  if (failure.verdict !== 'wrong-answer' || findings.length === 0 || !(await behavesAlike(runner, failure)))
    return undefined;
  for (const { span } of findings.slice(0, MOST_CASES_TRIED)) {
    const spoiled = text.slice(span.start, span.end).replace(/\d+/g, '11');
    const built = await workshop.build(runner.program.toolchain, {
      source: text.slice(0, span.start) + spoiled + text.slice(span.end),
    });
    if (!(built instanceof Program)) continue;
    const { stdout, ending } = await built.run(failure.input, runner.hangMs);
    if (ending !== undefined || stdout !== failure.actual) return lineColumnsIn(text)(span.start).line + 1;
  }
  return undefined;
}
