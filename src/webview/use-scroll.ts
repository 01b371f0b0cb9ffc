import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

export interface Scroll {
  /** In pixels. A render may set it before drawing what is in view, and the scroller then follows. */
  readonly offset: { current: number };
  /** Moves the view from outside a render. */
  readonly moveTo: (offset: number) => void;
  readonly props: { readonly ref: RefObject<HTMLDivElement | null>; readonly onScroll: () => void };
}

/** For a scroller that draws only what is in view. */
export function useScroll(axis: 'scrollLeft' | 'scrollTop'): Scroll {
  const ref = useRef<HTMLDivElement>(null);
  const offset = useRef(0);
  const applied = useRef(0);
  const [, redraw] = useState({});
  // Touching the scroller forces a layout, so a render that did not move the view leaves it alone.
  useLayoutEffect(() => {
    if (!ref.current || applied.current === offset.current) return;
    ref.current[axis] = applied.current = offset.current;
  });
  const moveTo = (next: number): void => {
    offset.current = next;
    redraw({});
  };
  const onScroll = (): void => {
    const actual = ref.current?.[axis] ?? 0;
    // The scroll that a render made is reported too, rounded to the screen's pixels.
    if (Math.abs(actual - offset.current) >= 1) moveTo((applied.current = actual));
  };
  return { offset, moveTo, props: { ref, onScroll } };
}
