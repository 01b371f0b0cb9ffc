import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { limitOf } from '../core/task';
import { lastStep, timelineOf } from '../core/timeline';
import type { PanelState, Replay } from '../shared/protocol';
import { bookmarkOf, withBookmark } from './bookmarks';
import { Caption } from './caption';
import { Controls } from './controls';
import { GearsStage } from './gears/stage';
import { keep, recall, send } from './host';
import { isOnLead, useLead } from './judge/lead';
import { LineSwitch, OwnTrain } from './judge/own-states';
import { useReplayKeys } from './keys';
import { type Playback, isOfKind } from './playback';
import { wrongStatedBoard } from './stated';
import { TilesStage } from './tiles/stage';
import { useHints } from './tiles/use-hints';
import type { ToolChoice } from './tools/tabs';
import { Tools } from './tools/tools';
import { useCursor } from './use-cursor';

/** How long a step stays on show while playing at normal speed. A turn has two beats. */
const STEP_MS = { tiles: 900, gears: 1700 };

interface PlayerProps {
  readonly state: PanelState;
  readonly replay: Replay;
  readonly speed: number;
  readonly onSpeed: (speed: number) => void;
  readonly tool: ToolChoice;
  /** How often the card has been asked to show its finding here. */
  readonly showings: number;
}

export function Player({ state, replay, speed, onSpeed, tool, showings }: PlayerProps): JSX.Element {
  const { solved, key } = replay;
  const [cursor, dispatch] = useCursor(replay);
  const [chosenGear, chooseGear] = useState<number | undefined>(0);
  const timeline = useMemo(() => timelineOf(solved, cursor.detour), [solved, cursor.detour]);
  const lead = useLead(state);
  const frame = useRef<HTMLDivElement>(null);
  // A finding moves only a cursor that the user has not: neither since, nor before the page was rebuilt.
  const untouched = useMemo((): { current?: number } => ({}), [key]);
  useLayoutEffect(() => {
    const isResumed = untouched.current === undefined && bookmarkOf(recall(), key) !== undefined;
    untouched.current ??= 0;
    const isUntouched = cursor.step === untouched.current && !cursor.detour && !cursor.isPlaying;
    if (!lead || lead.detour || isResumed || !isUntouched) return;
    untouched.current = lead.step;
    dispatch({ type: 'follow', step: lead.step });
  }, [lead, key]);
  const shown = useRef(showings);
  useLayoutEffect(() => {
    if (!lead || showings === shown.current) return;
    dispatch({ type: 'follow', step: lead.step, detour: lead.detour });
    frame.current?.querySelector<HTMLElement>('[type=range]')?.focus({ preventScroll: true });
    frame.current?.scrollIntoView({ block: 'nearest' });
  }, [showings]);
  const playback = useMemo<Playback>(
    () => ({
      solved,
      timeline,
      cursor,
      dispatch,
      lead: lead && isOnLead(cursor, lead) ? lead : undefined,
    }),
    [solved, timeline, cursor, lead],
  );
  const hints = useHints(playback, state.hints, tool.current === 'try');

  useReplayKeys(
    dispatch,
    (direction) => {
      if (timeline.kind !== 'tiles') return;
      tool.choose('try');
      if (cursor.step < (limitOf(solved) ?? Infinity))
        dispatch({ type: 'try', own: { kind: 'tiles', steps: [direction] } });
    },
    timeline.kind === 'gears',
  );
  useLayoutEffect(() => {
    const timer = cursor.isPlaying
      ? setTimeout(() => dispatch({ type: 'tick' }), STEP_MS[timeline.kind] / speed)
      : undefined;
    return () => clearTimeout(timer);
  }, [cursor, speed]);
  useLayoutEffect(() => {
    const bookmark = { key, step: cursor.step, detour: cursor.detour };
    keep({ ...withBookmark(recall(), bookmark), speed });
    send({ type: 'moved', bookmark });
  }, [key, cursor.step, cursor.detour, speed]);

  const stated = useMemo(
    () => wrongStatedBoard(solved, state.origin?.stated),
    [solved, state.origin?.stated],
  );
  const markedGear = tool.current === 'try' ? chosenGear : undefined;
  // Hints and progress arrive while a step slides, and concern only the tools.
  const stepView = useMemo(
    () => (
      <div key={key} class="replay" ref={frame}>
        {lead?.detour && <LineSwitch lead={lead} playback={playback} />}
        {isOfKind(playback, 'tiles') && <TilesStage playback={playback} stated={stated} />}
        {isOfKind(playback, 'gears') && (
          <GearsStage playback={playback} chosen={markedGear} onChoose={chooseGear} />
        )}
        <Controls
          cursor={cursor}
          last={lastStep(timeline)}
          dispatch={dispatch}
          speed={speed}
          onSpeed={onSpeed}
        />
        <Caption playback={playback} />
        {isOfKind(playback, 'gears') && <OwnTrain playback={playback} />}
      </div>
    ),
    [playback, stated, markedGear, speed],
  );
  return (
    <div class={`player ${timeline.kind}`} style={{ '--speed': speed }}>
      {stepView}
      <Tools
        state={state}
        playback={playback}
        tool={tool}
        hints={hints}
        chosenGear={chosenGear}
        onChooseGear={chooseGear}
      />
    </div>
  );
}
