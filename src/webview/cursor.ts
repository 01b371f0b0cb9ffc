// The place in a replay, and the one function that moves it.

import { clamp } from '../core/arrays';
import type { Turn } from '../core/gears/train';
import type { Direction } from '../core/tiles/board';
import type { Detour } from '../core/timeline';

export interface Cursor {
  readonly step: number;
  /** How the step was reached. Only a single step is animated. A turn may be held at `compare`, and then `turn`s. */
  readonly motion: 'forward' | 'back' | 'jump' | 'compare' | 'turn';
  /** Counts the changes, so that each one starts its own animation. */
  readonly serial: number;
  readonly isPlaying: boolean;
  readonly detour?: Detour;
}

export type OwnSteps =
  | { readonly kind: 'tiles'; readonly steps: readonly Direction[] }
  | { readonly kind: 'gears'; readonly steps: readonly Turn[] };

export type Action =
  | { readonly type: 'go'; readonly step: number }
  /** To a step of another line, or of the solution. */
  | { readonly type: 'follow'; readonly step: number; readonly detour?: Detour }
  | { readonly type: 'step'; readonly by: 1 | -1 }
  | { readonly type: 'toggle-play' | 'tick' | 'undo' | 'return' | 'toggle-compare' }
  | { readonly type: 'try'; readonly own: OwnSteps };

/** Own steps replace whatever came after the cursor. */
function detourWith({ detour, step }: Cursor, own: OwnSteps): Detour {
  if (!detour || step <= detour.from) return { ...own, from: step };
  return { ...detour, steps: [...detour.steps.slice(0, step - detour.from), ...own.steps] } as Detour;
}

export function advance(cursor: Cursor, action: Action, resultLength: number): Cursor {
  const isComparing = cursor.motion === 'compare';
  const goTo = (target: number, detour: Detour | undefined, keepsPlaying = false): Cursor => {
    const last = detour ? detour.from + detour.steps.length : resultLength;
    const step = clamp(target, 0, last);
    const isPlaying = keepsPlaying && step < last;
    if (step === cursor.step && detour === cursor.detour)
      return { ...cursor, isPlaying, motion: isComparing ? 'turn' : cursor.motion };
    const isBack = !isComparing && step === cursor.step - 1 && detour === cursor.detour;
    const motion = step === cursor.step + 1 ? 'forward' : isBack ? 'back' : 'jump';
    return { step, motion, serial: cursor.serial + 1, isPlaying, detour };
  };
  const { step, detour } = cursor;
  const next = isComparing ? step : step + 1;
  switch (action.type) {
    case 'toggle-compare':
      return step === 0 ? cursor : { ...cursor, isPlaying: false, motion: isComparing ? 'turn' : 'compare' };
    case 'go':
      return goTo(action.step, detour);
    case 'follow':
      return { ...goTo(action.step, action.detour), motion: 'jump' };
    case 'step':
      return goTo(action.by > 0 ? next : step - 1, detour);
    case 'tick':
      return goTo(step + 1, detour, true);
    case 'toggle-play': {
      if (cursor.isPlaying) return { ...cursor, isPlaying: false };
      const played = goTo(next, detour, true);
      return played.step === step && !isComparing ? goTo(0, detour, true) : played;
    }
    case 'try':
      return action.own.steps.length === 0 ? cursor : goTo(step + 1, detourWith(cursor, action.own), true);
    case 'undo': {
      if (!detour) return cursor;
      const shorter = { ...detour, steps: detour.steps.slice(0, -1) } as Detour;
      return goTo(detour.from + shorter.steps.length, shorter.steps.length > 0 ? shorter : undefined);
    }
    case 'return':
      return goTo(Math.min(step, detour?.from ?? step), undefined);
  }
}
