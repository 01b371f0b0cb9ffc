// A report for programs to read. Its keys are a contract; see docs/reference.md.

import { problemById } from '../core/problems/registry';
import type { Report } from '../shared/report';
import type { Where } from '../shared/where';
import { describeEnding } from '../shared/wording/endings';
import { describeAdvice } from '../shared/wording/verdicts';
import { describeSuspect, describeWhere } from '../shared/wording/where';

function whereJson(where: Where): object {
  const { stage, suspects, evidence, escape } = where;
  return {
    stage,
    lines: suspects.map(({ line }) => line),
    message: describeWhere(where),
    suspects: suspects.map((suspect) => ({ line: suspect.line, message: describeSuspect(suspect) })),
    evidence,
    escape,
  };
}

export function toJson(
  {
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
  }: Report,
  leading?: object,
): string {
  const failed = failure && {
    input: failure.input,
    expected: failure.expected,
    actual: failure.actual,
    wrongCase: failure.wrongCase === undefined ? undefined : failure.wrongCase + 1,
    ownBoard: failure.ownBoard,
    stderr: failure.stderr,
    ending: failure.ending && describeEnding(failure),
    mistakes: diagnosis ? [diagnosis.mistake] : [],
  };
  return JSON.stringify({
    ...leading,
    verdict,
    problem,
    tool,
    passed,
    total,
    limitMs,
    areLimitsOurs: problemById(problem).limits.areOurs,
    slowestMs,
    ...failed,
    where: where && whereJson(where),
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
