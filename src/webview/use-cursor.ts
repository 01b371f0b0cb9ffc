import { useMemo, useState } from 'preact/hooks';
import { lastStep, timelineOf } from '../core/timeline';
import type { Replay } from '../shared/protocol';
import { bookmarkOf } from './bookmarks';
import { type Action, type Cursor, advance } from './cursor';
import { recall } from './host';

function firstCursor({ solved, key }: Replay): Cursor {
  const bookmark = bookmarkOf(recall(), key);
  const start = { step: 0, motion: 'jump', serial: 0, isPlaying: false } as const;
  // Where the answer is a board, the replay opens on it, with the move sliding into it.
  if (!bookmark) return solved.kind === 'push' ? { ...start, step: 1, motion: 'forward' } : start;
  const { step, detour } = bookmark;
  return { ...start, step: Math.min(step, lastStep(timelineOf(solved, detour))), detour };
}

/** Each replay has a cursor of its own, from its very first render. */
export function useCursor(replay: Replay): [Cursor, (action: Action) => void] {
  const [, redraw] = useState<Cursor>();
  const held = useMemo(() => {
    const length = lastStep(timelineOf(replay.solved));
    const own = {
      cursor: firstCursor(replay),
      dispatch: (action: Action): void => redraw((own.cursor = advance(own.cursor, action, length))),
    };
    return own;
  }, [replay.key]);
  return [held.cursor, held.dispatch];
}
