// Where a run that is to be stepped through should start, and where its moves are.

import type { Puzzle } from '../../core/puzzle';
import { type Aim, type Course, type Guide, type Landmark, NO_COURSE } from '../../shared/guide';
import type { RecordedRun, Recorder } from '../building/recorder';
import { expectedOf, withoutHeading } from '../checking/output/expected';
import type { Site } from '../instrument/plan';
import type { Solution } from './solution';

/** So many steps before the end of a run hold a turn of the loop that it was in, or the start of its last line. */
const TAIL = { steps: 5000, bytes: 2 ** 20 };

/** The steps near the end of a run that pass a wanted site. */
async function lastPasses(
  recorder: Recorder,
  input: string,
  steps: number,
  isWanted: (site: Site) => boolean,
): Promise<number[]> {
  const from = Math.max(1, steps - TAIL.steps);
  const window = { from, side: 0, bytes: TAIL.bytes, shows: () => false };
  const passes: number[] = [];
  let step = from;
  (await recorder.run(input, { steps, window })).record.replay({
    passed(site) {
      if (isWanted(site)) passes.push(step);
      step++;
    },
    left() {},
  });
  return passes;
}

/** A long search is not stuck: it goes on making moves. */
function hasStalled({ moves, readUpTo = 0 }: Course): boolean {
  return readUpTo > 2 * (moves.at(-1)?.to ?? Infinity);
}

export async function guideTo(
  solution: Solution,
  recorder: Recorder,
  cases: readonly Puzzle[],
  { record, ending }: RecordedRun,
  aim?: Aim,
): Promise<Guide> {
  const { kit } = solution;
  const runner = solution.runner();
  const input = kit.problem.write(cases);
  const isCutOff = record.ending === 'steps';
  const steps = record.steps - Number(isCutOff);
  // Which case a move belongs to is not known.
  const course =
    cases.length > 1
      ? NO_COURSE
      : await kit.chart({
          puzzle: cases[0],
          aim,
          recorder,
          steps,
          trial: async () => (await runner.observe(cases)).trial,
          answerIn: (output, puzzle) =>
            withoutHeading(kit.problem, runner.answerIn(output, expectedOf(kit.problem, [puzzle]))),
        });

  const isAboutEnd = aim?.kind === 'crash' || aim?.kind === 'endless';
  const endOfRun = async (): Promise<Landmark | undefined> => {
    if (isCutOff ? aim?.kind !== 'endless' && !hasStalled(course) : ending === undefined) return undefined;
    const line = (isAboutEnd ? aim.line : undefined) ?? record.stack.at(-1)?.line;
    const passes = await lastPasses(recorder, input, steps, (site) => site.line === line);
    // A loop is entered with some turns left to watch.
    return isCutOff
      ? { kind: 'unended', step: passes.at(0) ?? steps }
      : { kind: 'crash', step: passes.at(-1) ?? steps };
  };
  const landmark = isAboutEnd ? await endOfRun() : (course.landmark ?? (await endOfRun()));
  return { ...course, landmark, start: landmark?.step ?? 1 };
}
