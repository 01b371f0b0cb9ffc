// What each candidate has done on the probes.

import type { EditRunner } from './edit-runner';
import type { Candidate } from './plan';
import type { Probe } from './probes';

interface Score {
  readonly copy: EditRunner;
  readonly passes: Map<Probe, boolean>;
}

export class Scores {
  /** Only those that mend the counterexample. */
  private readonly scores = new Map<Candidate, Score>();
  private readonly stopped = new Map<Probe, number>();

  /** The first probe is the counterexample. */
  constructor(private readonly probes: Probe[]) {}

  get hopefuls(): Candidate[] {
    return [...this.scores.keys()];
  }

  /** How many probes the program itself fails. */
  get failed(): number {
    return this.probes.filter(({ before }) => before.verdict !== 'accepted').length;
  }

  copyOf(candidate: Candidate): EditRunner | undefined {
    return this.scores.get(candidate)?.copy;
  }

  /** A test that a candidate failed, though it passed every probe. Others like it are likely to come. */
  learn(probe: Probe): void {
    this.probes.push(probe);
    this.stopped.set(probe, Math.max(0, ...this.stopped.values()) + 1);
  }

  forget(candidate: Candidate): void {
    this.scores.delete(candidate);
  }

  /** Whether it passes every probe. */
  async screen(candidate: Candidate, copy: EditRunner): Promise<boolean> {
    const [counterexample] = this.probes;
    if (!(await copy.passes(candidate.mends, counterexample))) return false;
    this.scores.set(candidate, { copy, passes: new Map([[counterexample, true]]) });
    return (await this.misses(candidate, 0)) === 0;
  }

  /** How many probes it fails, or `Infinity` if more than `most`. Those that have stopped the most go first. */
  async misses(candidate: Candidate, most: number): Promise<number> {
    const score = this.scores.get(candidate);
    if (!score) return Infinity;
    const { copy, passes } = score;
    const stops = (probe: Probe): number => this.stopped.get(probe) ?? 0;
    let missed = 0;
    for (const probe of [...this.probes].sort((a, b) => stops(b) - stops(a))) {
      if (!passes.has(probe)) passes.set(probe, await copy.passes(candidate.mends, probe));
      if (passes.get(probe) || ++missed <= most) continue;
      this.stopped.set(probe, stops(probe) + 1);
      return Infinity;
    }
    return missed;
  }
}
