import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../core/translate';
import { keepArrowsForStepping } from '../keys';

export type ToolId = 'steps' | 'try' | 'line' | 'limit' | 'pruning' | 'trace' | 'share';

export interface ToolChoice {
  readonly current: ToolId;
  readonly choose: (tool: ToolId) => void;
}

export interface Tab {
  readonly id: ToolId;
  readonly label: string;
}

/** The open tool outlives a new replay. A trace that arrives, from the editor or a reload, opens its tool. */
export function useToolChoice(traceSerial: number | undefined): ToolChoice {
  const [current, choose] = useState<ToolId>('steps');
  useLayoutEffect(() => {
    if (traceSerial !== undefined) choose('trace');
  }, [traceSerial]);
  return { current, choose };
}

export function Tabs({ tabs, current, choose }: { tabs: readonly Tab[] } & ToolChoice): JSX.Element {
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    const index = (tabs.findIndex(({ id }) => id === current) + by + tabs.length) % tabs.length;
    choose(tabs[index].id);
    document.getElementById(`tab-${tabs[index].id}`)?.focus();
    event.preventDefault();
  };
  return (
    <div
      class="tabs"
      role="tablist"
      aria-label={t('Tools')}
      onKeyDown={onKeyDown}
      onMouseDown={keepArrowsForStepping}
    >
      {tabs.map(({ id, label }) => (
        <button
          id={`tab-${id}`}
          role="tab"
          aria-selected={id === current}
          aria-controls="tool"
          tabIndex={id === current ? 0 : -1}
          onClick={() => choose(id)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
