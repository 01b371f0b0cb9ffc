import { useLayoutEffect, useMemo } from 'preact/hooks';
import { HARD } from '../../core/problems/best-tile';
import { type SolvedTiles, isPartial } from '../../core/task';
import type { Hints, PlayedLine } from '../../core/tiles/hints';
import type { PanelState } from '../../shared/protocol';
import { send } from '../host';
import { type Playback, isOfKind } from '../playback';

export interface HintsHere {
  /** Missing until the hints for this very position have come. */
  readonly hints?: Hints;
  readonly failure?: string;
  /** The own move, from 1, that threw the answer away, once a position after it has been seen. */
  readonly lostAt?: number;
}

/** How many moves the hints look ahead. After a stopped search, no further than is always quick. */
export function lookaheadAt(solved: SolvedTiles, step: number): number {
  return Math.min(solved.limit - step, isPartial(solved) ? HARD.moves : Infinity);
}

function positionOf(playback: Playback): PlayedLine | undefined {
  const { solved, timeline, cursor } = playback;
  if (solved.kind !== 'tiles' || timeline.kind !== 'tiles') return undefined;
  const played = timeline.moves.slice(0, cursor.step).map(({ direction }) => direction);
  // A short look cannot tell that the answer is lost, so it is given none to lose.
  const answer = isPartial(solved) ? 0 : solved.result.answer;
  return { board: solved.board, limit: cursor.step + lookaheadAt(solved, cursor.step), answer, played };
}

/** Asks for the hints of the position on show, and gives only hints that name that position. */
export function useHints(playback: Playback, received: PanelState['hints'], isWanted: boolean): HintsHere {
  const position = isWanted || playback.cursor.detour ? positionOf(playback) : undefined;
  const key =
    position && `${position.limit} ${position.answer} ${position.played.join('')} ${position.board.join()}`;
  useLayoutEffect(() => {
    if (position && key) send({ type: 'ask-hints', key, line: position });
  }, [key, playback.solved]);
  // A new question replaces the last, so a stop is needed only when the asking ends.
  const isAsking = position !== undefined;
  useLayoutEffect(() => (isAsking ? () => send({ type: 'stop-hints' }) : undefined), [isAsking]);

  const here = received && received.key === key ? received : undefined;
  const losingLine = useMemo((): { current?: string } => ({}), [playback.solved]);
  if (here?.hints?.lostAt) losingLine.current = position?.played.slice(0, here.hints.lostAt).join('');
  const line = isOfKind(playback, 'tiles')
    ? playback.timeline.moves.map(({ direction }) => direction).join('')
    : '';
  const lostAt =
    losingLine.current && line.startsWith(losingLine.current) ? losingLine.current.length : undefined;
  return { hints: here?.hints, failure: here?.failure, lostAt };
}
