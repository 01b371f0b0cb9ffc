// The program's board or train at the steps of one window, and when it changed. A name may stand for
// another variable in another call, so states are compared only from step to step of one call.

import type { Puzzle } from '../../core/puzzle';
import { lookalikesIn, namesOf, stateIn } from '../../judge';
import type { Holder, State } from '../../shared/guide';
import type { Step, Stretch } from '../../shared/recording';

/** The variable that was written last is looked for so many steps back. */
const RECENT_STEPS = 400;

export interface Sighting {
  readonly holder: Holder;
  readonly state: State;
  /** The step asked about, or the latest of a caller. */
  readonly step: Step;
}

/** How many calls of one function are around the innermost, at most. */
export function recursionDepthOf({ stack }: Step): number {
  const counts = new Map<string | undefined, number>();
  for (const { place } of stack) counts.set(place.routine, (counts.get(place.routine) ?? 0) + 1);
  return Math.max(...counts.values()) - 1;
}

export class Sightings {
  constructor(
    private readonly puzzle: Puzzle,
    private readonly window: Stretch,
  ) {}

  stateAt(step: Step, holder: Holder): State | undefined {
    return stateIn(this.puzzle, holder, step.values, recursionDepthOf(step));
  }

  lookalikesAt(step: Step): Holder[] {
    return lookalikesIn(this.puzzle, step.values, recursionDepthOf(step));
  }

  /** In the innermost call that sees any of `holders`, the one that changed last. */
  find(now: Step, holders: readonly Holder[]): Sighting | undefined {
    for (let step: Step | undefined = now; step; step = this.callerOf(step)) {
      const seen = this.allAt(step, holders);
      if (seen.length > 0) return seen.length > 1 ? this.freshest(seen) : seen[0];
    }
    return undefined;
  }

  /** The variable before the line that has just run in its call. */
  stateBefore({ step, holder }: Sighting): State | undefined {
    let before = this.previousInCall(step);
    while (before?.place.isSilent) before = this.previousInCall(before);
    return before && this.stateAt(before, holder);
  }

  /** The step whose line gave a cell its present value. A board is followed into and out of calls, under any name. */
  lastChange(sighting: Sighting, cell: number, holders: readonly Holder[]): number | undefined {
    for (let now: Sighting | undefined = sighting; now;) {
      const { change, opening } = this.changeInCall(now, cell, holders);
      if (change !== undefined) return change;
      const caller = opening.step.place.kind === 'entry' ? this.callerOf(opening.step) : undefined;
      now = caller && this.sameAt(caller, opening, holders);
      // The line of the call made the board that it passed.
      if (caller && !now) return caller.number;
    }
    return undefined;
  }

  /** With no change, `opening` is the earliest step of the call that the window has. */
  private changeInCall(
    sighting: Sighting,
    cell: number,
    holders: readonly Holder[],
  ): { change?: number; opening: Sighting } {
    const { holder } = sighting;
    const value = sighting.state.flat()[cell];
    let opening = sighting;
    for (let step; (step = this.previousInCall(opening.step));) {
      const state = this.stateAt(step, holder);
      if (state?.flat()[cell] !== value) {
        const last = this.window.at(opening.step.number - 1);
        const inner = last.number > step.number ? this.sameAt(last, opening, holders) : undefined;
        return { opening, change: (inner && this.changeInCall(inner, cell, holders).change) ?? step.number };
      }
      opening = { holder, state, step };
    }
    return { opening };
  }

  private sameAt(step: Step, { holder, state }: Sighting, holders: readonly Holder[]): Sighting | undefined {
    return this.allAt(step, [holder, ...holders]).find((each) => String(each.state) === String(state));
  }

  /** What a function returns counts only if no variable holds it, since it has no past. */
  private allAt(step: Step, holders: readonly Holder[]): Sighting[] {
    const all = holders.flatMap((holder) => {
      const state = this.stateAt(step, holder);
      return state ? [{ holder, state, step }] : [];
    });
    const named = all.filter(({ holder }) => namesOf(holder)[0] !== 'return');
    return all.filter(
      (each) => named.includes(each) || named.every(({ state }) => String(state) !== String(each.state)),
    );
  }

  private freshest(seen: readonly Sighting[]): Sighting {
    let step = seen[0].step;
    for (let count = 0; count < RECENT_STEPS; count++) {
      const before = this.previousInCall(step) ?? this.callerOf(step);
      if (!before) break;
      const changed = seen.find(
        ({ holder, state }) =>
          namesOf(holder).some((name) => before.values.get(name) !== step.values.get(name)) &&
          String(this.stateAt(before, holder)) !== String(state),
      );
      if (changed) return changed;
      step = before;
    }
    return seen[0];
  }

  private previousInCall({ number, place, stack }: Step): Step | undefined {
    if (place.kind === 'entry' || number <= this.window.first) return undefined;
    return this.within(this.window.at(number - 1).stack.at(stack.length - 1)?.step);
  }

  private callerOf({ stack }: Step): Step | undefined {
    return this.within(stack.at(-2)?.step);
  }

  private within(step: number | undefined): Step | undefined {
    return step !== undefined && step >= this.window.first ? this.window.at(step) : undefined;
  }
}
