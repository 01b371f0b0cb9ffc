// The worker thread's entry point. An exception ends the thread, and `JobThread` reports it.

import { parentPort } from 'node:worker_threads';
import { problemById } from '../../core/problems/registry';
import { answersTo, solve } from '../../core/solve';
import { findHints } from '../../core/tiles/hints';
import { countPruning } from '../../core/tiles/pruning';
import { faultsOfExpected } from '../../judge';
import type { JobReply, JobRequest } from './jobs';

const PROGRESS_EVERY_MS = 100;

function reply(message: JobReply): void {
  parentPort?.postMessage(message);
}

function run(job: JobRequest): unknown {
  const shouldStop = (): boolean => Atomics.load(job.stopFlag, 0) !== 0;
  let lastReport = performance.now();
  const watch = (value: unknown): boolean => {
    if (performance.now() - lastReport >= PROGRESS_EVERY_MS) {
      lastReport = performance.now();
      reply({ type: 'progress', value });
    }
    return shouldStop();
  };
  switch (job.name) {
    case 'solve':
      return solve(job.input, watch);
    case 'answers':
      return answersTo(job.input.puzzle, job.input.problems);
    case 'expected':
      return faultsOfExpected(job.input.tests, problemById(job.input.problem));
    case 'hints':
      return findHints(job.input, shouldStop);
    case 'pruning':
      return countPruning(job.input.board, job.input.limit, watch);
  }
}

parentPort?.on('message', (job: JobRequest) => reply({ type: 'result', value: run(job) }));
