// Debug prints and faults of format, each at the statement that printed it.

import { times } from '../../../core/arrays';
import { Random } from '../../../core/random';
import type { Place } from '../../../shared/where';
import type { Recorder } from '../../building/recorder';
import type { Test } from '../../checking/inputs';
import type { FoundFault } from '../../checking/inspection';
import type { Misprint } from '../../checking/judging';
import type { Kit } from '../../checking/kit';
import { type Expected, expectedOf, linesOf } from '../../checking/output/expected';
import type { Site } from '../../instrument/plan';
import type { Node } from '../../source/node';
import { linesIn, linesOfNode } from '../blocks';
import { type Output, debugStatements } from './debug-statements';
import { misprintingStatements } from './misprints';
import { piecesOf } from './pieces';

/** A print under a condition may need several tests to run. Past this many, it is taken for dead code. */
const MOST_TESTS = 8;
/** With fewer, a debug print may give the answer by chance. */
const LEAST_TESTS = 3;
/** All the runs share the steps of so long, on the reference machine. */
const SECONDS = 1;
/** Room for the sites of a whole search of five moves. */
const BYTES = 8 * 2 ** 20;

interface Sample extends Output {
  readonly input: string;
  readonly expected: Expected;
  readonly ran: readonly Site[];
}

async function samplesOf(
  recorder: Recorder,
  kit: Kit,
  { cases, read }: Omit<Misprint, 'answers'>,
): Promise<Sample[]> {
  const random = new Random(4);
  // Only a second case shows what is printed between two.
  const small = (): Test => times(kit.problem.batch ? 2 : 1, () => kit.smallCase(random));
  const window = { side: 0, bytes: BYTES, shows: () => false, notesPrints: true };
  const samples: Sample[] = [];
  let steps = SECONDS * recorder.stepsPerSecond;
  for (const test of [cases, ...times(MOST_TESTS - 1, small)]) {
    const [input, expected] = [kit.problem.write(test), expectedOf(kit.problem, test)];
    const run = await recorder.run(input, { steps: Math.max(steps, recorder.stepsPerSecond / 2), window });
    const { record, stdout, ending } = run;
    const ran = recorder.sites.filter((_, site) => record.counts[site] > 0);
    if (record.isWhole && ending === undefined)
      samples.push({ input, expected, ran, pieces: piecesOf(run), answer: read(stdout, expected) });
    steps -= record.steps;
    const hasSeenAll = recorder.sites.every(
      (site) => !site.prints || samples.some((sample) => sample.ran.includes(site)),
    );
    if ((hasSeenAll && samples.length >= LEAST_TESTS) || (steps <= 0 && samples.length > 0)) break;
  }
  return samples;
}

/** The same answers as before, right or wrong, and nothing else. */
function printsOnlyAnswers(samples: readonly Sample[], steps: number): FoundFault['mendedBy'] {
  return async (run) => {
    for (const { input, answer } of samples) {
      const { stdout } = await run(input, { steps });
      if (linesOf(stdout).join('\n') !== linesOf(answer).join('\n')) return [];
    }
    return ['score'];
  };
}

/** There is always one, though with no place if the program cannot be recorded. */
export async function findPrintFaults(
  recorder: Recorder | undefined,
  kit: Kit,
  misprint: Omit<Misprint, 'answers'>,
): Promise<FoundFault[]> {
  const unplaced: FoundFault = { part: 'score', checks: ['score'], region: [] };
  const samples = recorder ? await samplesOf(recorder, kit, misprint) : [];
  if (!recorder || samples.length === 0) return [unplaced];
  const { source, stepsPerSecond } = recorder;
  const faultAt = (statements: readonly Node[], role: Place['role']): FoundFault => {
    const [first, ...siblings] = statements.map((statement) => linesOfNode(source, statement));
    return {
      ...unplaced,
      place: { ...first, role, siblings },
      region: [first, ...siblings].flatMap(linesIn),
      mendedBy: printsOnlyAnswers(samples, SECONDS * stepsPerSecond),
    };
  };
  const debug = misprint.isExtraText ? debugStatements(samples, source) : [];
  if (debug.length > 0) return [{ ...faultAt(debug, 'prints-debug'), debugStatements: debug }];
  const statements = samples.map((sample) => misprintingStatements(sample, sample.expected, sample.ran));
  const faulty = new Set(statements.find(({ length }) => length > 0));
  return faulty.size > 0 ? [...faulty].map((statement) => faultAt([statement], 'prints')) : [unplaced];
}
