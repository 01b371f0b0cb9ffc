import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Listens on the window for as long as the component lives, with the latest `listener`. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const forward = (event: WindowEventMap[Type]): void => latest.current(event);
    window.addEventListener(type, forward);
    return () => window.removeEventListener(type, forward);
  }, [type]);
}

/** An element's width, which is 0 until it has been measured just before the first paint. */
export function useWidth(): [RefObject<HTMLDivElement | null>, number] {
  const element = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = (): void => setWidth(element.current?.clientWidth ?? 0);
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return [element, width];
}

export function useWindowHeight(): number {
  const [height, setHeight] = useState(window.innerHeight);
  useWindowEvent('resize', () => setHeight(window.innerHeight));
  return height;
}
