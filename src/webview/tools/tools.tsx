import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../core/translate';
import type { PanelState } from '../../shared/protocol';
import { hasHost, send } from '../host';
import { type Playback, isOfKind } from '../playback';
import type { HintsHere } from '../tiles/use-hints';
import { CheckTrace } from './check-trace';
import { MoveLimit } from './move-limit';
import { OneLine } from './one-line';
import { Pruning } from './pruning';
import { Share } from './share';
import { StepList } from './step-list';
import { type Tab, Tabs, type ToolChoice } from './tabs';
import { TryFreely, TryMove } from './try-move';
import { TryTurn } from './try-turn';

interface ToolsProps {
  readonly state: PanelState;
  readonly playback: Playback;
  readonly tool: ToolChoice;
  readonly hints: HintsHere;
  readonly chosenGear?: number;
  readonly onChooseGear: (gear?: number) => void;
}

type Tool = Tab & { readonly view: JSX.Element; readonly needsHost?: boolean };

function puzzleTools({ state, playback, hints, chosenGear, onChooseGear }: ToolsProps): Tool[] {
  if (isOfKind(playback, 'gears')) {
    return [
      {
        id: 'try',
        label: t('Try'),
        view: <TryTurn playback={playback} gear={chosenGear} onGear={onChooseGear} />,
      },
    ];
  }
  if (!isOfKind(playback, 'tiles')) return [];
  const { solved } = playback;
  const oneLine = { id: 'line', label: t('One line'), view: <OneLine playback={playback} /> } as const;
  if (solved.kind === 'push')
    return [{ id: 'try', label: t('Try'), view: <TryFreely playback={playback} /> }, oneLine];
  return [
    { id: 'try', label: t('Try'), view: <TryMove playback={playback} solved={solved} {...hints} /> },
    oneLine,
    { id: 'limit', label: t('By moves'), view: <MoveLimit solved={solved} /> },
    {
      id: 'pruning',
      label: t('Pruning'),
      view: <Pruning solved={solved} pruning={state.pruning} />,
      needsHost: true,
    },
  ];
}

export function Tools(props: ToolsProps): JSX.Element {
  const { state, playback, tool, hints } = props;
  // The field is drawn from here, since the extension's copy lags behind the typing.
  const [trace, setTrace] = useState(state.trace?.text ?? '');
  useLayoutEffect(
    () => setTrace((typed) => (state.trace?.serial ? state.trace.text : typed)),
    [state.trace?.serial],
  );
  const onTrace = (text: string): void => {
    setTrace(text);
    send({ type: 'set-trace', text });
  };

  const all: Tool[] = [
    {
      id: 'steps',
      label: t('Steps'),
      view: <StepList playback={playback} turnLines={state.origin?.turnLines ?? []} lostAt={hints.lostAt} />,
    },
    ...puzzleTools(props),
    {
      id: 'trace',
      label: t('My trace'),
      view: <CheckTrace solved={playback.solved} text={trace} onText={onTrace} />,
    },
    {
      id: 'share',
      label: t('Share'),
      view: <Share playback={playback} isOutOfDate={state.fault !== null} />,
      needsHost: true,
    },
  ];
  const tools = all.filter(({ needsHost }) => hasHost || !needsHost);
  const open = tools.find(({ id }) => id === tool.current) ?? tools[0];
  return (
    <div class="tools">
      <Tabs tabs={tools} current={open.id} choose={tool.choose} />
      <div id="tool" role="tabpanel" aria-labelledby={`tab-${open.id}`}>
        {open.view}
      </div>
    </div>
  );
}
