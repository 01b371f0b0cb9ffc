// Keeps the panel on the debugger's step, and moves the debugger as the panel asks.

import { clamp } from '../../core/arrays';
import type { Holder } from '../../shared/guide';
import type { Stepper } from '../../shared/recording';
import type { Panel } from '../window/panel';
import { tickWalkthrough } from '../window/walkthrough';
import { choicesAt, keyOf, lastChangeOf, sceneOf } from './scene';

export class Follower {
  private stepper?: Stepper;
  private chosen?: Holder;
  /** Where the panel last asked to go, until the debugger is there. */
  private wanted?: number;

  constructor(private readonly panel: Panel) {}

  /** Nothing, once the debugging has ended. */
  follow(stepper: Stepper | undefined): void {
    if (stepper && stepper.request !== this.stepper?.request) {
      this.chosen = undefined;
      this.panel.show(true);
      tickWalkthrough('hasStepped');
    }
    this.stepper = stepper;
    this.draw();
  }

  async goTo(step: number): Promise<void> {
    const { stepper } = this;
    if (!stepper) return;
    const wanted = (this.wanted = clamp(step, 1, stepper.steps));
    await stepper.goTo(wanted);
    if (this.wanted === wanted) this.wanted = undefined;
  }

  /** To the next or the previous step that the debugger would stop at. */
  async goBy(by: 1 | -1): Promise<void> {
    if (!this.stepper) return;
    const { window, step } = this.stepper;
    let next = (this.wanted ?? step.number) + by;
    while (next > window.first && next < window.last && window.at(next).place.isSilent) next += by;
    await this.goTo(next);
  }

  async goToChange(cell: number): Promise<void> {
    if (!this.stepper) return;
    const step = lastChangeOf(this.stepper, cell, this.chosen);
    if (step === undefined) this.draw(this.stepper.window.first);
    else await this.goTo(step);
  }

  /** An unknown key leaves the choice to us. */
  choose(key: string): void {
    this.chosen = this.stepper && choicesAt(this.stepper, this.chosen).find((each) => keyOf(each) === key);
    this.draw();
  }

  /** Leaves the panel to what a command shows there, until the debugger next moves. */
  standAside(): void {
    if (this.stepper) this.panel.draw({ scene: null });
  }

  stop(): void {
    this.stepper?.stop();
  }

  private draw(unchangedSince?: number): void {
    if (this.panel.isOpen)
      this.panel.draw({
        scene: this.stepper ? { ...sceneOf(this.stepper, this.chosen), unchangedSince } : null,
      });
  }
}
