// Watches ever later stretches of a run, for a loop that it no longer leaves.

import { type EndlessLoop, isProved } from '../../../shared/endless';
import type { Recorder } from '../../building/recorder';
import type { Site } from '../../instrument/plan';
import type { RunRecord } from '../../instrument/record';
import { SIDE, judgeTurns } from './proof';
import { turningIn } from './turns';

/** Most loops stick early, and one that prints or grows meets its limit soon after. */
const EARLY_STEPS = [4000, 50_000];
/** The last look is after the steps of so long, on the reference machine. */
const LATEST_SECONDS = 0.25;
const WINDOW = { steps: 100_000, turns: 200, bytes: 4_000_000 };
/** No search has turns so short that a window holds this many. With fewer, only a proof is told. */
const TURNS_OF_A_SPIN = 1000;

/** The recorder's detail is `variables`. */
export async function findLoop(recorder: Recorder, input: string): Promise<EndlessLoop | undefined> {
  const look = async (steps: number, from: number, shows: (site: Site) => boolean): Promise<RunRecord> => {
    const window = { from, side: SIDE, bytes: WINDOW.bytes, shows, showsScalars: true };
    return (await recorder.run(input, { steps, window })).record;
  };
  let seen: EndlessLoop | undefined;
  for (const steps of new Set([...EARLY_STEPS, LATEST_SECONDS * recorder.stepsPerSecond])) {
    const from = steps - Math.min(steps / 2, WINDOW.steps);
    const path = await look(steps, from, () => false);
    // A copy that was killed at a limit leaves what was seen before. One that ends refutes it.
    if (path.ending !== 'steps') return path.ending === undefined ? seen : undefined;
    seen = undefined;
    const { loop, turns } = turningIn(path) ?? {};
    if (!turns) continue;
    const start = from + (turns.at(-WINDOW.turns - input.length) ?? turns[0]).step;
    const record = await look(steps, start, ({ kind, node }) => kind === 'test' && node === loop);
    const turning = turningIn(record);
    if (!turning || turning.loop !== loop) continue;
    const found = judgeTurns(recorder.source, turning, record, input);
    if (isProved(found)) return found;
    if (turns.length >= TURNS_OF_A_SPIN) seen = { ...found, turns: turns.length };
  }
  return seen;
}
