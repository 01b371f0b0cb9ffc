// From a counterexample to the checks and the faults: those of the logic, and then those of the prints.

import { outputOf } from '../../core/problems/problem';
import type { MistakeId } from '../../shared/diagnosis';
import { CHECK_IDS, type Check } from '../../shared/where';
import type { Inspection, StageFinding } from '../checking/inspection';
import type { Judging } from '../checking/judging';
import { type AnswerReader, withoutHeading } from '../checking/output/expected';
import type { Observation } from '../checking/trial-runner';
import { locateCrash } from '../explaining/crash/locate-crash';
import { findLeftover } from '../explaining/leftover';
import { findPrintFaults } from '../explaining/prints/print-faults';
import { watcherOf } from '../explaining/watching';

function inspectionOf({ builder, runner }: Judging, { cases }: Observation, mistake?: MistakeId): Inspection {
  const ask: Inspection['ask'] = (puzzles) =>
    runner.mapAll(puzzles, async (each) => {
      const { trial, answer } = await runner.observe([each]);
      return { trial, answer: withoutHeading(runner.kit.problem, answer) };
    });
  return { puzzle: cases[0], mistake, ask, ...watcherOf(builder, runner) };
}

async function inspectLogic(
  { builder, runner }: Judging,
  failure: Observation,
  inspection: Inspection,
): Promise<StageFinding> {
  if (failure.trial.verdict === 'runtime-error') {
    const crash = await locateCrash(builder, runner.program, failure.trial);
    const found = { crash, region: crash.map(({ line }) => line) };
    // The parts of a search are tested on boards of our own, on which it may not crash.
    const parts = runner.kit.problem.kind === 'tiles' ? await runner.kit.findStage(inspection) : {};
    return parts.faults?.some(({ part }) => part) ? { ...parts, ...found } : found;
  }
  if (failure.trial.verdict !== 'wrong-answer') return {};
  // A program that needs several cases to go wrong solves each rightly.
  const alone = failure.cases.length > 1 ? {} : await runner.kit.findStage(inspection);
  const leftover = await findLeftover(runner, () => inspection.recorder(), failure.cases);
  if (!leftover) return alone;
  // Any part that is right in the first case may be the one that is wrong in the second.
  const checks = CHECK_IDS[runner.kit.problem.kind].map((id): Check => {
    const isWrong = alone.checks?.some((check) => check.id === id && check.state === 'wrong');
    return { id, state: isWrong ? 'wrong' : 'unsettled' };
  });
  return { checks, faults: [...(alone.faults ?? []), leftover] };
}

/** A debug print of a digit with no line end makes one wrong number of the output, and passes for a wrong score. */
async function withTouchingPrints(
  { runner: { kit } }: Judging,
  { cases, trial }: Observation,
  inspection: Inspection,
  logic: StageFinding,
): Promise<StageFinding> {
  const { faults = [] } = logic;
  if (!faults.some(({ part }) => part === 'score') || !trial.actual.includes(String(trial.expected).trim()))
    return logic;
  const read: AnswerReader = (_, { problem, answers }) => outputOf(problem, answers);
  const misprint = { cases, read, isExtraText: true };
  const ofPrints = await findPrintFaults(await inspection.recorder(), kit, misprint);
  return ofPrints[0].debugStatements
    ? { ...logic, faults: [...faults.filter(({ part }) => part !== 'score'), ...ofPrints] }
    : logic;
}

export async function inspect(
  judging: Judging,
  failure: Observation,
  mistake?: MistakeId,
): Promise<StageFinding & Pick<Inspection, 'recorder'>> {
  const { misprint, runner } = judging;
  const inspection = inspectionOf(judging, failure, mistake);
  const recorder: Inspection['recorder'] = () => inspection.recorder();
  if (!misprint) {
    const logic = await inspectLogic(judging, failure, inspection);
    return { ...(await withTouchingPrints(judging, failure, inspection, logic)), recorder };
  }

  const logic = misprint.answers === 'wrong' ? await inspectLogic(judging, failure, inspection) : {};
  const stateOf = (id: Check['id']): Check['state'] => {
    if (id === 'score') return 'wrong';
    if (misprint.answers === 'right') return 'right';
    return logic.checks?.find((check) => check.id === id)?.state ?? 'unsettled';
  };
  const ofPrints = await findPrintFaults(await inspection.recorder(), runner.kit, misprint);
  return {
    ...logic,
    recorder,
    checks: CHECK_IDS[runner.kit.problem.kind].map((id) => ({ id, state: stateOf(id) })),
    faults: [...(logic.faults ?? []), ...ofPrints],
  };
}
