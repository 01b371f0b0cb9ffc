import { useRef } from 'preact/hooks';
import type { Direction } from '../core/tiles/board';
import type { Action } from './cursor';
import { useWindowEvent } from './hooks';

const STEP_KEYS: Partial<Record<string, Action>> = {
  ArrowLeft: { type: 'step', by: -1 },
  ArrowRight: { type: 'step', by: 1 },
  Home: { type: 'go', step: 0 },
  End: { type: 'go', step: Infinity },
};

/** By physical key, so that they work with Korean input on. */
const MOVE_KEYS: Partial<Record<string, Direction>> = { KeyW: 'U', KeyA: 'L', KeyS: 'D', KeyD: 'R' };

/** For a control that takes the arrow keys when focused: a click on it focuses only the panel. */
export function keepArrowsForStepping(event: MouseEvent): void {
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
  window.focus();
}

/**
 * The replay's keys work anywhere in the panel, except where the focused control needs them. A
 * control that was only clicked does not: Space after a click on Next still means play.
 */
export function useReplayKeys(
  dispatch: (action: Action) => void,
  onMove: (direction: Direction) => void,
  hasBeats: boolean,
): void {
  const wasClicked = useRef(false);
  useWindowEvent('pointerdown', () => (wasClicked.current = true));
  useWindowEvent('keydown', (event) => {
    if (event.key === 'Tab') wasClicked.current = false;
    const isIn = (selector: string): boolean =>
      event.target instanceof Element && event.target.closest(selector) !== null;
    const isTyping = isIn('textarea, input:not([type=range])');
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isTyping) return;

    const keepsKeys = (selector: string): boolean => !wasClicked.current && isIn(selector);
    const direction = MOVE_KEYS[event.code];
    const action = STEP_KEYS[event.key];
    if (direction) onMove(direction);
    else if (event.code === 'KeyC' && hasBeats) dispatch({ type: 'toggle-compare' });
    else if (action && !keepsKeys('select, [data-keeps-arrows]')) dispatch(action);
    else if (event.code === 'Space' && !keepsKeys('button, select, summary'))
      dispatch({ type: 'toggle-play' });
    else return;
    event.preventDefault();
  });
  // A button is pressed when Space comes up, whatever became of it going down.
  useWindowEvent('keyup', (event) => {
    if (event.code === 'Space' && wasClicked.current && event.target instanceof HTMLButtonElement)
      event.preventDefault();
  });
}
