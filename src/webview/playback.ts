import type { SolvedGears, SolvedPush, SolvedTiles } from '../core/task';
import type { TilesTimeline, Timeline } from '../core/timeline';
import type { Action, Cursor } from './cursor';
import type { Lead } from './judge/lead';

/** What every view of the replay is given. */
export interface Playback<Line extends Timeline = Timeline> {
  readonly solved: Line extends TilesTimeline ? SolvedTiles | SolvedPush : SolvedGears;
  /** The solution, or the user's own line if there is one. */
  readonly timeline: Line;
  readonly cursor: Cursor;
  /** Where the judged program goes wrong, if that is on this timeline. */
  readonly lead?: Lead;
  readonly dispatch: (action: Action) => void;
}

export function isOfKind<Kind extends Timeline['kind']>(
  playback: Playback,
  kind: Kind,
): playback is Playback & Playback<Extract<Timeline, { kind: Kind }>> {
  return playback.timeline.kind === kind;
}
