import type { Puzzle } from '../core/puzzle';
import type { Trial } from '../shared/report';
import { type Expected, expectedOf } from './cases';
import type { Kit } from './kit';
import type { ProcessResult } from './running/process';
import type { Program } from './running/program';

const KEPT_CHARACTERS = 20_000;
const OUT_OF_MEMORY = /OutOfMemoryError|MemoryError|heap out of memory|std::bad_alloc/;

export interface Observation {
  readonly puzzle: Puzzle;
  readonly trial: Trial;
}

function verdictOf(
  { exceeded, ending, stdout, stderr }: ProcessResult,
  expected: Expected,
): Trial['verdict'] {
  if (exceeded) return `${exceeded}-limit`;
  if (ending !== undefined) return OUT_OF_MEMORY.test(stderr) ? 'memory-limit' : 'runtime-error';
  return expected.isPrinted(stdout) ? 'accepted' : 'wrong-answer';
}

/** Keeps both ends: debug prints start at one, and the answer is at the other. */
function shortened(text: string): string {
  return text.length <= KEPT_CHARACTERS
    ? text
    : `${text.slice(0, KEPT_CHARACTERS / 2)}\n…\n${text.slice(-KEPT_CHARACTERS / 2)}`;
}

export function isFailure({ verdict }: Trial): boolean {
  return verdict !== 'accepted' && verdict !== 'time-limit';
}

/** Tries the program on inputs, and remembers what it did with each. */
export class TrialRunner {
  private readonly seen = new Map<string, Observation>();

  constructor(
    readonly program: Program,
    readonly kit: Kit,
    /** The cap for a run whose speed does not count. */
    readonly hangMs: number,
  ) {}

  get observations(): Observation[] {
    return [...this.seen.values()];
  }

  hasRun(puzzle: Puzzle): boolean {
    return this.seen.has(this.kit.problem.write([puzzle]));
  }

  async run(puzzle: Puzzle, timeoutMs: number): Promise<Trial> {
    const { problem } = this.kit;
    const input = problem.write([puzzle]);
    const expected = expectedOf(problem, puzzle);
    const result = await this.program.run(input, timeoutMs);
    const verdict = verdictOf(result, expected);
    const ending = verdict === 'runtime-error' ? result.ending : undefined;
    const trial = {
      verdict,
      input,
      expected: expected.answer,
      actual: shortened(result.stdout),
      stderr: shortened(result.stderr),
      ending,
      ms: result.ms,
    };
    if (verdict !== 'time-limit') this.seen.set(input, { puzzle, trial });
    return trial;
  }

  /** Runs only an input that has not been run, and not for long past `deadline`. */
  async observe(puzzle: Puzzle, deadline: number): Promise<Trial> {
    const timeoutMs = Math.min(this.hangMs, Math.max(1000, deadline - performance.now()));
    return this.seen.get(this.kit.problem.write([puzzle]))?.trial ?? this.run(puzzle, timeoutMs);
  }

  /**
   * Works through `items` on every lane, until one is a hit or `deadline` passes. Whatever was
   * started is finished, so the first hit is the same as if they had been taken one by one.
   */
  async findFirst<Item>(
    items: readonly Item[],
    deadline: number,
    isHit: (item: Item) => Promise<boolean>,
  ): Promise<{ hit?: number; started: number }> {
    let started = 0;
    let hit = Infinity;
    const lane = async (): Promise<void> => {
      while (started < Math.min(items.length, hit) && performance.now() < deadline) {
        const index = started++;
        if (await isHit(items[index])) hit = Math.min(hit, index);
      }
    };
    // Every lane must have ended before an error goes on to remove the scratch folder.
    const lanes = await Promise.allSettled(Array.from({ length: this.program.lanes }, lane));
    for (const result of lanes) if (result.status === 'rejected') throw result.reason;
    return { hit: hit === Infinity ? undefined : hit, started };
  }
}
