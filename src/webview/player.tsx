import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useReducer, useState } from 'preact/hooks';
import { lastStep, timelineOf } from '../core/timeline';
import type { PanelState, Replay } from '../shared/protocol';
import { Caption } from './caption';
import { Controls } from './controls';
import { type Action, type Cursor, advance } from './cursor';
import { GearsStage } from './gears/stage';
import { keep, recall, send } from './host';
import { missedStep } from './judge/departure';
import { useReplayKeys } from './keys';
import { type Playback, isOfKind } from './playback';
import { TilesStage } from './tiles/stage';
import { useHints } from './tiles/use-hints';
import type { ToolChoice } from './tools/tabs';
import { Tools } from './tools/tools';

/** How long a step stays on show while playing at normal speed. A turn has two beats. */
const STEP_MS = { tiles: 900, gears: 1700 };

interface PlayerProps {
  readonly state: PanelState;
  readonly replay: Replay;
  readonly speed: number;
  readonly onSpeed: (speed: number) => void;
  readonly tool: ToolChoice;
}

function firstCursor({ solved, key }: Replay): Cursor {
  const { bookmark } = recall();
  const { step = 0, detour = undefined } = bookmark?.key === key ? bookmark : {};
  const last = lastStep(timelineOf(solved, detour));
  return { step: Math.min(step, last), detour, motion: 'jump', serial: 0, isPlaying: false };
}

export function Player({ state, replay, speed, onSpeed, tool }: PlayerProps): JSX.Element {
  const { solved, key } = replay;
  const length = useMemo(() => lastStep(timelineOf(solved)), [solved]);
  const [cursor, dispatch] = useReducer(
    (current: Cursor, action: Action) => advance(current, action, length),
    replay,
    firstCursor,
  );
  const [chosenGear, chooseGear] = useState(0);
  const timeline = useMemo(() => timelineOf(solved, cursor.detour), [solved, cursor.detour]);
  const missed = useMemo(() => missedStep(state.judging, replay), [state.judging, replay]);
  useLayoutEffect(() => {
    if (missed && recall().bookmark?.key !== key) dispatch({ type: 'go', step: missed.step });
  }, [missed?.step]);
  const playback = useMemo<Playback>(
    () => ({
      solved,
      timeline,
      cursor,
      dispatch,
      missed: cursor.detour ? undefined : missed,
    }),
    [solved, timeline, cursor, missed],
  );
  const hints = useHints(playback, state.hints, tool.current === 'try');

  useReplayKeys(dispatch, (direction) => {
    if (solved.kind !== 'tiles') return;
    tool.choose('try');
    if (cursor.step < solved.limit) dispatch({ type: 'try', own: { kind: 'tiles', steps: [direction] } });
  });
  useLayoutEffect(() => {
    const timer = cursor.isPlaying
      ? setTimeout(() => dispatch({ type: 'tick' }), STEP_MS[solved.kind] / speed)
      : undefined;
    return () => clearTimeout(timer);
  }, [cursor, speed]);
  useLayoutEffect(() => {
    const bookmark = { key, step: cursor.step, detour: cursor.detour };
    keep({ bookmark, speed });
    send({ type: 'moved', bookmark });
  }, [cursor.step, cursor.detour, speed]);

  const markedGear = tool.current === 'try' ? chosenGear : undefined;
  // Hints and progress arrive while a step slides, and concern only the tools.
  const stepView = useMemo(
    () => (
      <div class="replay">
        {isOfKind(playback, 'tiles') && <TilesStage playback={playback} />}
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
      </div>
    ),
    [playback, markedGear, speed],
  );
  return (
    <div class={`player ${solved.kind}`} style={{ '--speed': speed }}>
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
