// Moves the debugger from the panel. The editor takes the focus at each stop, and the keys must stay here.

import type { ToHost } from '../../shared/protocol';
import { useWindowEvent } from '../hooks';
import { send } from '../host';

/** The editor has opened the line well within this, from the panel's own drawing of the step. */
const HOLD_MS = 1500;

let isDriving = false;
let drawnAt: number | undefined;

export function drive(request: Extract<ToHost, { type: 'step-to' | 'step-by' | 'step-to-change' }>): void {
  [isDriving, drawnAt] = [true, undefined];
  send(request);
}

/** Takes the focus back once for each move that was asked for here. Call it at every drawing of a scene. */
export function useHeldFocus(): void {
  if (isDriving) drawnAt ??= Date.now();
  useWindowEvent('blur', () => {
    if (isDriving && Date.now() < (drawnAt ?? Infinity) + HOLD_MS) setTimeout(() => window.focus());
    isDriving = false;
  });
}
