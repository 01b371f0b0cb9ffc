import type { Trial } from '../../shared/report';
import { type Test, isSmallTest } from './inputs';
import type { Kit } from './kit';
import { type AnswerReader, expectedOf } from './output/expected';
import { firstWrongCase } from './output/printed';
import { ownProcessorMs } from '../running/meter';
import type { ProcessResult } from '../running/process';
import { Program } from '../building/program';

const KEPT_CHARACTERS = 20_000;
const OUT_OF_MEMORY = /OutOfMemoryError|MemoryError|heap out of memory|std::bad_alloc/;
/** A small case is given up on, for now, after this many times the slowest run so far. */
const PATIENCE = { times: 30, leastMs: 1500, firstMs: 4000 };

export interface Observation {
  readonly cases: Test;
  readonly trial: Trial;
  /** What was taken for its answer. */
  readonly answer: string;
  readonly isFresh: boolean;
}

function verdictOf({ exceeded, ending, stderr }: ProcessResult, isRight: boolean): Trial['verdict'] {
  if (exceeded) return `${exceeded}-limit`;
  if (ending !== undefined) return OUT_OF_MEMORY.test(stderr) ? 'memory-limit' : 'runtime-error';
  return isRight ? 'accepted' : 'wrong-answer';
}

/** Keeps whole lines at both ends: debug prints start at one, and the answer is at the other. */
function shortened(text: string): string {
  if (text.length <= KEPT_CHARACTERS) return text;
  const head = text.slice(0, KEPT_CHARACTERS / 2).replace(/\n[^\n]*$/, '');
  const tail = text.slice(-KEPT_CHARACTERS / 2).replace(/^[^\n]*\n(?!$)/, '');
  return `${head}\n…\n${tail}`;
}

/** A time-out is not one until `hangs.ts` has looked into it. */
export function isFailure({ verdict }: Trial): boolean {
  return verdict !== 'accepted' && verdict !== 'time-limit';
}

/** Tries the program on inputs, and remembers what it did with each. */
export class TrialRunner {
  private readonly seen = new Map<string, Observation>();
  private slowestMs?: number;
  private spentMs = 0;

  constructor(
    readonly program: Program,
    readonly kit: Kit,
    /** A run that takes longer than this is a hang. */
    readonly hangMs: number,
    readonly answerIn: AnswerReader = (output) => output,
    private readonly clockRate = 1,
  ) {}

  get observations(): Observation[] {
    return [...this.seen.values()];
  }

  /** The slowest run that has ended by itself, if any has. */
  get slowestRunMs(): number | undefined {
    return this.slowestMs;
  }

  /** The clock of every deadline. It counts the work that is done, so a busy machine gets as far. */
  now(): number {
    return this.clockRate * (ownProcessorMs() + this.spentMs / this.program.lanes);
  }

  runFresh(test: Test, timeoutMs = this.hangMs): Promise<Observation> {
    return this.run(test, 'run', timeoutMs);
  }

  time(test: Test, timeoutMs = this.hangMs): Promise<Observation> {
    return this.run(test, 'time', timeoutMs);
  }

  /** Runs, in the quickest way, only an input that has not been run to its end. */
  async observe(test: Test, timeoutMs = this.patienceFor(test)): Promise<Observation> {
    return this.seen.get(this.kit.problem.write(test)) ?? this.run(test, 'runQuickly', timeoutMs);
  }

  /** For when a resident run has been shown to differ from a fresh one: none of them counts. */
  distrustResident(): void {
    this.program.distrustResident();
    for (const [input, { isFresh }] of this.seen) if (!isFresh) this.seen.delete(input);
  }

  /**
   * Works through `items` on every lane, until `look` finds something or `deadline` passes. Whatever
   * was started is finished, so the first find is the same as if they had been taken one by one.
   */
  async findFirst<Item, Found>(
    items: readonly Item[],
    deadline: number,
    look: (item: Item) => Promise<Found | undefined | false>,
  ): Promise<{ found?: Found; index: number }> {
    let started = 0;
    let first: { found: Found; index: number } | undefined;
    const lane = async (): Promise<void> => {
      while (!first && started < items.length && this.now() < deadline) {
        const index = started++;
        const found = await look(items[index]);
        if (found && index < ((first as { index: number } | undefined)?.index ?? Infinity))
          first = { found, index };
      }
    };
    // Every lane must have ended before an error goes on to remove the scratch folder.
    const lanes = await Promise.allSettled(Array.from({ length: this.program.lanes }, lane));
    for (const result of lanes) if (result.status === 'rejected') throw result.reason;
    return first ?? { index: started };
  }

  /** Does `job` for each item, on every lane. */
  async mapAll<Item, Result>(
    items: readonly Item[],
    job: (item: Item) => Promise<Result>,
  ): Promise<Result[]> {
    const results: Result[] = [];
    await this.findFirst(
      [...items.keys()],
      Infinity,
      async (index) => void (results[index] = await job(items[index])),
    );
    return results;
  }

  private patienceFor(test: Test): number {
    if (!isSmallTest(this.kit, test)) return this.hangMs;
    const { slowestMs } = this;
    const ms =
      slowestMs === undefined ? PATIENCE.firstMs : Math.max(PATIENCE.leastMs, PATIENCE.times * slowestMs);
    return Math.min(this.hangMs, ms);
  }

  private async run(test: Test, way: 'run' | 'time' | 'runQuickly', timeoutMs: number): Promise<Observation> {
    const { problem } = this.kit;
    const input = problem.write(test);
    const isFresh = way !== 'runQuickly' || !this.program.isResident;
    const result = await this.program[way](input, timeoutMs);
    this.spentMs += result.ms;
    const expected = expectedOf(problem, test);
    const answer = this.answerIn(result.stdout, expected);
    const verdict = verdictOf(result, expected.isPrinted(answer));
    const trial = {
      verdict,
      input,
      expected: expected.reported,
      actual: shortened(result.stdout),
      stderr: shortened(result.stderr),
      ending: verdict === 'runtime-error' ? result.ending : undefined,
      ms: result.ms,
      ...(verdict === 'wrong-answer' && firstWrongCase(answer, expected)),
    };
    const observation = { cases: test, trial, answer: shortened(answer), isFresh };
    if (verdict === 'time-limit') return observation;
    this.seen.set(input, observation);
    this.slowestMs = Math.max(this.slowestMs ?? 0, result.ms);
    return observation;
  }
}
