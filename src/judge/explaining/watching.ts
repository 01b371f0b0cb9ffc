// Runs a copy of the program that writes down its variables as it goes.

import type { Copy } from '../languages/language';
import { expectedOf, withoutHeading } from '../checking/output/expected';
import { Program } from '../building/program';
import type { Toolchain } from '../building/toolchain';
import { Builder } from '../building/builder';
import { TrialRunner } from '../checking/trial-runner';
import type { Inspection } from '../checking/inspection';
import { WATCH_FILES, readTrace } from './trace';

/** Watching slows a run many times over. */
const WATCHING_MS = 8000;

const LOAD_WATCHER: Partial<Record<string, () => Promise<(source: string) => Copy>>> = {
  c: async () => (await import('../languages/c/watch')).watchedC,
  cpp: async () => (await import('../languages/c/watch')).watchedCpp,
  java: async () => (await import('../languages/java/watch')).watched,
  python: async () => (await import('../languages/python/watch')).watched,
  javascript: async () => (await import('../languages/javascript/watch')).watched,
};

async function buildWatched(builder: Builder, toolchain: Toolchain): Promise<Program | undefined> {
  const watched = await LOAD_WATCHER[toolchain.languageId]?.();
  const built = watched && (await builder.build(toolchain, watched(builder.submission.text)));
  return built instanceof Program ? built : undefined;
}

export function watcherOf(builder: Builder, runner: TrialRunner): Inspection['watch'] {
  if (runner.program.escape) return (puzzles) => Promise.resolve(puzzles.map(() => undefined));
  let building: Promise<Program | undefined> | undefined;
  return async (puzzles, side, bytes) => {
    const copy = await (building ??= buildWatched(builder, runner.program.toolchain));
    return runner.mapAll(puzzles, async (puzzle) => {
      if (!copy) return undefined;
      const { trial, answer } = await runner.observe([puzzle]);
      if (trial.verdict !== 'accepted' && trial.verdict !== 'wrong-answer') return undefined;
      const write = { [WATCH_FILES.settings]: `${side} ${bytes}\n` };
      const run = await copy.run(trial.input, WATCHING_MS, { write, read: WATCH_FILES.trace });
      const { problem } = runner.kit;
      const ownAnswer = runner.answerIn(run.stdout, expectedOf(problem, [puzzle]));
      const isFaithful = !run.exceeded && run.ending === undefined && ownAnswer === answer;
      return isFaithful
        ? { puzzle, trace: readTrace(run.file ?? ''), answer: withoutHeading(problem, answer) }
        : undefined;
    });
  };
}
