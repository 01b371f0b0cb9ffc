// What each edit has done on the probes, and which lines that makes suspects.

import type { Suspect } from '../../shared/where';
import type { Edit } from '../instrument/edit';
import type { EditRunner } from './edit-runner';
import { type Probe, wasPassed } from './probes';

/** Less than this is what a lucky edit does. */
const LEAST_MENDED = { count: 3, share: 1 / 3, shareOfBest: 3 / 4 };

interface Score {
  readonly copy: EditRunner;
  readonly passes: Map<Probe, boolean>;
}

export class Scores {
  /** Only the edits that mend the counterexample. */
  private readonly scores = new Map<Edit, Score>();
  private readonly stopped = new Map<Probe, number>();

  /** The first probe is the counterexample. */
  constructor(private readonly probes: Probe[]) {}

  get counterexample(): Probe {
    return this.probes[0];
  }

  /** Those that mend the counterexample, and are not known to break anything. */
  get hopefuls(): Edit[] {
    return [...this.scores]
      .filter(([, { passes }]) => [...passes].every(([probe, does]) => does || !wasPassed(probe)))
      .map(([edit]) => edit);
  }

  /** A test that `edit` failed, though it passed every probe. Edits like it are likely to come. */
  learn(probe: Probe, edit: Edit): void {
    this.probes.push(probe);
    this.scores.get(edit)?.passes.set(probe, false);
    this.stopped.set(probe, 1);
  }

  forget(edit: Edit): void {
    this.scores.delete(edit);
  }

  /** Whether it passes every probe. */
  async screen(edit: Edit, copy: EditRunner): Promise<boolean> {
    if (!(await copy.passes(edit, this.counterexample))) return false;
    this.scores.set(edit, { copy, passes: new Map([[this.counterexample, true]]) });
    return this.passesAll(edit);
  }

  passesAll(edit: Edit): Promise<boolean> {
    return this.runUntil(edit, () => true);
  }

  /** Runs the rest of the probes, unless it breaks one or can no longer mend enough. */
  async complete(edit: Edit): Promise<void> {
    const failed = this.failed.length;
    let missed = 0;
    await this.runUntil(edit, (probe) => wasPassed(probe) || !isEnough(failed - ++missed, failed));
  }

  /** Of the edits, which come best first, those that have met every probe and mend the most. */
  suspects(edits: readonly Edit[]): Suspect[] {
    const failed = this.failed.length;
    const counted = edits
      .flatMap((edit) => {
        const passes = this.scores.get(edit)?.passes;
        if (passes?.size !== this.probes.length) return [];
        if (this.probes.some((probe) => wasPassed(probe) && !passes.get(probe))) return [];
        return { line: edit.line, mended: this.failed.filter((probe) => passes.get(probe)).length };
      })
      .sort((a, b) => b.mended - a.mended);
    return counted
      .filter(
        ({ mended }) => isEnough(mended, failed) && mended >= LEAST_MENDED.shareOfBest * counted[0].mended,
      )
      .map(({ line, mended }) => ({ line, reason: { code: 'mends-some', mended, failed } }));
  }

  private get failed(): Probe[] {
    return this.probes.filter((probe) => !wasPassed(probe));
  }

  /** Whether it got through. The probes that have stopped the most edits go first. */
  private async runUntil(edit: Edit, isFatal: (missed: Probe) => boolean): Promise<boolean> {
    const score = this.scores.get(edit);
    if (!score) return false;
    const { copy, passes } = score;
    const stops = (probe: Probe): number => this.stopped.get(probe) ?? 0;
    for (const probe of [...this.probes].sort((a, b) => stops(b) - stops(a))) {
      if (!passes.has(probe)) passes.set(probe, await copy.passes(edit, probe));
      if (passes.get(probe) || !isFatal(probe)) continue;
      this.stopped.set(probe, stops(probe) + 1);
      return false;
    }
    return true;
  }
}

function isEnough(mended: number, failed: number): boolean {
  return mended >= Math.max(LEAST_MENDED.count, LEAST_MENDED.share * failed);
}
