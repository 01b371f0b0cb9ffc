import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { PanelState } from '../shared/protocol';
import { replayKey } from '../shared/stored/panel';
import { Banners } from './banners';
import { SPEEDS } from './controls';
import { Header } from './header';
import { loadSaved } from './host';
import { JudgeCard } from './judge/card';
import { Player } from './player';
import { useToolChoice } from './tools/tabs';

export function App({ state }: { state: PanelState }): JSX.Element {
  const { replay } = state;
  const [speed, setSpeed] = useState(() => SPEEDS.find((value) => value === loadSaved()?.speed) ?? 1);
  const tool = useToolChoice(state.trace?.serial);
  // A stopped search can find another line for the same input.
  const key = useMemo(() => replay && replayKey(replay.saved) + replay.solved.result.answer, [replay]);
  const { judging } = state;
  // A verdict leads the page, with the right replay under it; a single run stands under its case.
  const leadsWithVerdict = judging !== null && !judging.isSingleRun;
  return (
    <>
      {leadsWithVerdict && <JudgeCard judging={judging} />}
      {(!leadsWithVerdict || replay || state.fault) && (
        <Header state={state} isUnderVerdict={leadsWithVerdict} />
      )}
      <Banners state={state} />
      {judging?.isSingleRun && <JudgeCard judging={judging} />}
      {replay && (
        <Player key={key} state={state} replay={replay} speed={speed} onSpeed={setSpeed} tool={tool} />
      )}
    </>
  );
}
