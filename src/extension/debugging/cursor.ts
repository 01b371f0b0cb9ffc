// The debugger's place in a run. It holds one window, and asks the judge for what lies outside it.

import type { Answer, Question } from '../../judge';
import type { Guide } from '../../shared/guide';
import type { DebugRequest, Frame, Outline, Step, Stepper, Variable } from '../../shared/recording';
import { type Goal, follow } from '../../shared/stepping';
import { UnpackedStretch } from './stretch';

export interface Link {
  ask(question: Question): Promise<Answer>;
  /** Ends the debugging. */
  stop(): void;
  /** It has moved, or stayed at an end of the run. */
  onStop(goal?: Goal): void;
  onFailure(error: unknown): void;
}

/** A run that was made again does not reach the step. */
export class LostStep extends Error {}

async function stretchFor(link: Link, { places }: Outline, question: Question): Promise<UnpackedStretch> {
  const { stretch } = await link.ask(question);
  const unpacked = stretch && new UnpackedStretch(stretch, places);
  if (!unpacked?.holds(question.step)) throw new LostStep();
  return unpacked;
}

export class Cursor implements Stepper {
  step: Step;
  private queue: Promise<void> = Promise.resolve();
  private jumps = 0;

  private constructor(
    readonly request: DebugRequest,
    readonly outline: Outline,
    private readonly link: Link,
    public window: UnpackedStretch,
  ) {
    this.step = window.at(outline.start);
  }

  static async open(request: DebugRequest, outline: Outline, link: Link): Promise<Cursor> {
    const { start: step, steps } = outline;
    const window = await stretchFor(link, outline, {
      type: 'around',
      step,
      direction: step < steps ? 1 : -1,
    });
    return new Cursor(request, outline, link, window);
  }

  get steps(): number {
    return this.outline.steps;
  }

  get guide(): Guide {
    return this.outline.guide;
  }

  get isAtEnd(): boolean {
    return this.step.number === this.steps;
  }

  /** The innermost first. A crash that follows a return is on the caller's line. */
  get frames(): Frame[] {
    const { stack, place } = this.step;
    const hasReturned =
      this.isAtEnd && this.outline.end === 'crashed' && place.kind === 'exit' && this.window.packed.isLeft;
    return stack.slice(0, hasReturned && stack.length > 1 ? -1 : undefined).reverse();
  }

  /** Of those that wait, as while a slider is dragged, only the last is made. */
  goTo(step: number): Promise<void> {
    const jump = ++this.jumps;
    return this.inTurn(async () => {
      if (jump === this.jumps) await this.arrive(Math.max(1, Math.min(Math.round(step), this.steps)));
    });
  }

  move(goal: Goal): Promise<void> {
    return this.inTurn(async () => {
      const { step, rest } = follow(this.window.packed, this.outline.places, this.step.number, goal);
      await this.arrive(rest ? (await this.link.ask({ type: 'seek', step, goal: rest })).step : step, goal);
    });
  }

  /** Of one of `frames`, at its latest step. For a caller that is before its call, which may have changed them. */
  async variablesOf(index: number): Promise<readonly Variable[]> {
    const { frames, window, link, outline, step: now } = this;
    const { step } = frames[index];
    if (step !== undefined) return window.at(step).variables;
    const deeper = frames.length - index - now.stack.length;
    const goal = { direction: -1, breakpoints: [], deeper, stopsAtSilent: true } as const;
    const found = await link.ask({ type: 'seek', step: now.number, goal });
    return (await stretchFor(link, outline, { type: 'only', step: found.step })).at(found.step).variables;
  }

  stop(): void {
    this.link.stop();
  }

  private async arrive(step: number, goal?: Goal): Promise<void> {
    const direction = step < this.step.number || step === this.steps ? -1 : 1;
    if (!this.window.holds(step))
      this.window = await stretchFor(this.link, this.outline, { type: 'around', step, direction });
    this.step = this.window.at(step);
    this.link.onStop(goal);
  }

  private inTurn(action: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(action).catch((error) => this.link.onFailure(error)));
  }
}
