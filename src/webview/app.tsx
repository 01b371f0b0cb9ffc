import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PanelState } from '../shared/protocol';
import { Banners } from './banners';
import { SPEEDS } from './controls';
import { Header } from './header';
import { recall } from './host';
import { JudgeCard } from './judge/card';
import { replayedOf } from './judge/lead';
import { Player } from './player';
import { Stepping } from './stepping/stepping';
import { useToolChoice } from './tools/tabs';

export function App({ state }: { state: PanelState }): JSX.Element {
  const { replay, judging, run, scene } = state;
  const [speed, setSpeed] = useState(() => SPEEDS.find((value) => value === recall().speed) ?? 1);
  const tool = useToolChoice(state.trace?.serial);
  const [showings, setShowings] = useState(0);
  const counterexample = replayedOf(state);
  // A verdict leads the page, with the right replay under it; a single run stands under its case.
  const leadsWithVerdict = judging !== null && !judging.isAside;
  return (
    <>
      {scene && <Stepping scene={scene} />}
      {judging && (
        <JudgeCard
          card={judging}
          slot="judging"
          solved={counterexample}
          onShow={scene ? undefined : () => setShowings(showings + 1)}
        />
      )}
      {!scene && (!leadsWithVerdict || replay || state.fault) && (
        <Header state={state} isUnderVerdict={leadsWithVerdict} />
      )}
      {!scene && <Banners state={state} />}
      {run && <JudgeCard card={run} slot="run" />}
      {/* The keys and the slider can serve only one of the two. */}
      {replay && !scene && (
        <Player
          // Another move limit keeps the tools, and with them the focus.
          key={replay.solved.kind === 'tiles' ? replay.solved.board.join() : replay.key}
          state={state}
          replay={replay}
          speed={speed}
          onSpeed={setSpeed}
          tool={tool}
          showings={showings}
        />
      )}
    </>
  );
}
