// Runs a copy of the program that writes down its variables as it goes.

import type { Builder } from '../building/builder';
import { Recorder } from '../building/recorder';
import { expectedOf, withoutHeading } from '../checking/output/expected';
import type { TrialRunner } from '../checking/trial-runner';
import type { Inspection } from '../checking/inspection';
import { traceOf } from '../instrument/trace';

/** A run has the steps of so long, on the reference machine. */
const SECONDS = 2;

export function watcherOf(
  builder: Builder,
  runner: TrialRunner,
): Pick<Inspection, 'recorder' | 'answerIn' | 'watch'> {
  let building: Promise<Recorder | undefined> | undefined;
  const build: Inspection['recorder'] = () =>
    (building ??= Recorder.build(builder, runner.program, { detail: 'points' }));
  const { problem } = runner.kit;
  const answerIn: Inspection['answerIn'] = (output, puzzle) =>
    withoutHeading(problem, runner.answerIn(output, expectedOf(problem, [puzzle])));
  const watch: Inspection['watch'] = async (puzzles, side, bytes) => {
    const recorder = await build();
    return runner.mapAll(puzzles, async (puzzle) => {
      if (!recorder) return undefined;
      const { trial, answer } = await runner.observe([puzzle]);
      if (trial.verdict !== 'accepted' && trial.verdict !== 'wrong-answer') return undefined;
      const steps = SECONDS * recorder.stepsPerSecond;
      const { record, ending, stdout } = await recorder.run(trial.input, { steps, window: { side, bytes } });
      const isAlike =
        ending === undefined && runner.answerIn(stdout, expectedOf(problem, [puzzle])) === answer;
      return record.ending === 'steps' || (record.ending === 'end' && isAlike)
        ? { puzzle, trace: traceOf(record), answer: withoutHeading(problem, answer) }
        : undefined;
    });
  };
  return { recorder: build, answerIn, watch };
}
