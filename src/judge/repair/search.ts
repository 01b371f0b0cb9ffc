// Tries one-line edits of a wrong program. Most fail the counterexample, and the rest meet a few more
// tests. One that passes them all goes to the whole suite; if it fails there, that test joins the few.

import type { Repair, Suspect, Where } from '../../shared/where';
import type { Builder } from '../building/builder';
import type { Observation } from '../checking/trial-runner';
import type { Judging } from '../checking/judging';
import type { Edit } from '../instrument/edit';
import { Editable } from './editable';
import { editsFor } from './edits';
import { EditRunner } from './edit-runner';
import { batchesOf, likeliestFirst } from './plan';
import { probeOf, probesFor } from './probes';
import { prove } from './prove';
import { Scores } from './scores';
import type { Language } from '../languages/language';
import { patched } from '../source/text';

/** No edit is begun after this, unless the machine is so slow that the likelier ones are not done. */
const SCREENING_MS = 20_000;
const LIKELIER_SHARE = 0.6;
/** Nor with less than this left, in which to prove one. */
const PROVING_MS = 12_000;
/** How long to look for a better edit after one that passes, by whether that is in the region. */
const SECOND_LOOK_MS = { inside: 500, outside: 2500 };
const COUNTING_MS = 3000;
/** For the processes to end. */
const CLOSING_MS = 500;
const EVENT_MS = 50;
/** After so many edits that are right and too slow, it is the program that is slow. */
const MOST_SLOW = 2;
/** A batch that does not compile for no edit's fault is halved, down to this. */
const LEAST_BATCH = 100;

export interface RepairOrder {
  readonly judging: Judging;
  readonly failure: Observation;
  readonly stage: Where['stage'];
  /** The lines that do the work of that stage, the likeliest first. It may be empty, or miss the fault. */
  readonly region: readonly number[];
  readonly deadline: number;
}

export interface RepairFinding {
  readonly suspects: Suspect[];
  readonly repair?: Repair;
}

function repairOf(source: string, edit: Edit): Repair {
  const lineIn = (text: string): string => text.split(/\r?\n/)[edit.line - 1];
  return { line: edit.line, was: lineIn(source), text: lineIn(patched(source, [edit])) };
}

class Search {
  private readonly closing = performance.now() + SCREENING_MS;
  /** A program that prints more than its answer is wrong whatever its logic. */
  private readonly isRepairable: boolean;
  private repairing?: Edit;
  private isSettled = false;
  private slow = 0;
  private tried = 0;
  private toldAt = 0;

  constructor(
    private readonly order: RepairOrder,
    private readonly language: Language,
    private readonly edits: readonly Edit[],
    private readonly scores: Scores,
  ) {
    this.isRepairable = order.judging.runner.observations.every(
      ({ answer, trial }) => answer === trial.actual,
    );
  }

  get finding(): RepairFinding {
    const { repairing, scores } = this;
    const mending = scores.suspects(this.plainestFirst(scores.hopefuls));
    const all: Suspect[] = repairing
      ? [{ line: repairing.line, reason: { code: 'repairs' } }, ...mending]
      : mending;
    const suspects = all.filter(({ line }, index) => all.findIndex((other) => other.line === line) === index);
    const { text } = this.order.judging.builder.submission;
    return { suspects: suspects.slice(0, 3), repair: repairing && repairOf(text, repairing) };
  }

  async run(builder: Builder): Promise<void> {
    const { language, scores } = this;
    const { runner } = this.order.judging;
    const batches = language.isCompiled ? batchesOf(this.edits) : [this.edits];
    while (batches.length > 0 && this.isOpen) {
      const [batch] = batches.splice(0, 1);
      const copy = await EditRunner.build(builder, runner, batch);
      if (!copy && language.isCompiled && batch.length > LEAST_BATCH) {
        batches.unshift(batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1));
        continue;
      }
      this.count(batch.length - (copy?.edits.length ?? 0));
      if (copy) await this.work(builder, copy);
    }
    if (this.isSettled) return;
    const hopefuls = this.plainestFirst(scores.hopefuls);
    const end = performance.now() + COUNTING_MS;
    await runner.findFirst(
      hopefuls,
      Infinity,
      async (edit) => (await scores.complete(edit), performance.now() > end),
    );
  }

  private get isOpen(): boolean {
    const now = performance.now();
    const isDue = now > this.closing && this.tried > LIKELIER_SHARE * this.edits.length;
    return !this.isSettled && !isDue && now < this.order.deadline - PROVING_MS;
  }

  private isInside({ line }: Edit): boolean {
    const { region } = this.order;
    return region.length === 0 || region.includes(line);
  }

  /** An edit outside the stage that a run showed to be wrong can only hide the fault. */
  private plainestFirst(edits: readonly Edit[]): Edit[] {
    const isAstray = (edit: Edit): number => Number(this.order.stage !== undefined && !this.isInside(edit));
    return likeliestFirst(edits, this.order.region).sort(
      (a, b) => isAstray(a) - isAstray(b) || a.cost - b.cost,
    );
  }

  private count(edits: number): void {
    this.tried += edits;
    if (performance.now() - this.toldAt < EVENT_MS) return;
    this.toldAt = performance.now();
    this.order.judging.options.onEvent({ type: 'edit-tried', number: this.tried, total: this.edits.length });
  }

  private async work(builder: Builder, copy: EditRunner): Promise<void> {
    if (copy.edits.length > 1) await copy.warmUp(this.scores.counterexample);
    const waiting = [...copy.edits];
    while (waiting.length > 0 && this.isOpen) {
      const passing: Edit[] = [];
      let end = Infinity;
      let begun = 0;
      await copy.runner.findFirst(waiting, Infinity, async (edit) => {
        begun++;
        if (await this.scores.screen(edit, copy)) {
          passing.push(edit);
          end = Math.min(end, performance.now() + SECOND_LOOK_MS[this.isInside(edit) ? 'inside' : 'outside']);
        }
        this.count(1);
        return performance.now() > end || !this.isOpen;
      });
      waiting.splice(0, begun);
      for (const edit of this.plainestFirst(passing))
        if (!this.isSettled && (await this.scores.passesAll(edit))) await this.tryOut(builder, edit);
    }
  }

  private async tryOut(builder: Builder, edit: Edit): Promise<void> {
    const { judging, deadline } = this.order;
    if (!this.isRepairable) {
      this.isSettled = true;
      return;
    }
    const source = patched(builder.submission.text, [edit]);
    const proof = await builder.until(deadline, (own) =>
      prove(own, judging, source, this.language.checkingFlags),
    );
    if (proof?.outcome === 'accepted') this.repairing = edit;
    if (proof?.outcome === 'slow') this.slow++;
    if (proof?.outcome === 'unsound') this.scores.forget(edit);
    if (proof?.test) this.scores.learn(probeOf(judging, await judging.runner.observe(proof.test)), edit);
    this.isSettled = this.repairing !== undefined || this.slow === MOST_SLOW;
  }
}

export async function searchRepair(order: RepairOrder): Promise<RepairFinding> {
  const { judging, failure, region, deadline } = order;
  const { language } = judging.runner.program.toolchain;
  if (!language) return { suspects: [] };
  const program = new Editable(
    judging.builder.submission.text,
    language.syntax,
    failure.cases[0].kind === 'gears',
  );
  const edits = likeliestFirst(editsFor(program), region);
  if (edits.length === 0 || performance.now() > deadline - PROVING_MS) return { suspects: [] };
  const search = new Search(order, language, edits, new Scores(await probesFor(judging, failure)));
  await judging.builder.until(deadline - CLOSING_MS, (builder) => search.run(builder));
  return search.finding;
}
