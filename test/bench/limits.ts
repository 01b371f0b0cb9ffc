// The engines at their limits: memory and cancelling in a deep search, and the longest trains.
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { gearsAt, solveGears } from '../../src/core/solve-gears';
import { Random } from '../../src/core/random';
import { FULL, randomBoard } from '../../src/core/tiles/generate';
import { JobThread } from '../../src/extension/workers/job-thread';
import { wholeTrain } from '../../src/judge/puzzles/gears/tests';
import { median, megabytes, rounded, timed } from './measure.mjs';

/** Runs in a process of its own, so that the time is cold and the memory is its alone. */
function measureTrain(size) {
  const puzzle = { kind: 'gears', problem: 15662, ...wholeTrain(new Random(0), size, size) };
  const { value: result, ms } = timed(() => solveGears(puzzle));
  const turned = result.spreads.reduce((sum, { first, last }) => sum + last + 1 - first, 0);
  const jump = timed(() => gearsAt(result, size));
  // The replay travels to the panel as JSON.
  const replayBytes = JSON.stringify({ ...puzzle, result }).length;
  const peak = process.resourceUsage().maxRSS * 1024;
  return {
    turned,
    ms: rounded(ms),
    'ns a gear': rounded((1e6 * ms) / turned),
    'jump ms': rounded(jump.ms),
    'replay MB': megabytes(replayBytes),
    'process MB': megabytes(peak),
  };
}

async function measureCancels() {
  const solver = new JobThread('./dist/worker.js');
  const rows = {};
  for (const seconds of [0.1, 1, 5, 20, 60]) {
    const job = new AbortController();
    const task = { kind: 'tiles', problem: 12094, limit: 30, board: randomBoard(new Random(0), 20, FULL) };
    const solving = solver.run('solve', task, { signal: job.signal });
    await sleep(1000 * seconds);
    const asked = performance.now();
    job.abort();
    const { bestByMoves, memoryBytes } = (await solving).result;
    rows[`after ${seconds} s`] = {
      'cancel ms': rounded(performance.now() - asked),
      'depth proved': bestByMoves.length - 1,
      MB: megabytes(memoryBytes),
    };
  }
  solver.dispose();
  return rows;
}

if (process.argv[2]) console.log(JSON.stringify(measureTrain(Number(process.argv[2]))));
else {
  const train = (size) => {
    const runs = Array.from({ length: 5 }, () =>
      JSON.parse(execFileSync(process.execPath, [process.argv[1], String(size)])),
    );
    return runs.find(({ ms }) => ms === median(runs.map((each) => each.ms)));
  };
  console.table({ '1,000 gears and turns': train(1000), '10,000 gears and turns': train(10_000) });
  measureCancels().then(console.table);
}
