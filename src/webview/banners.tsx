import type { ComponentChildren, JSX } from 'preact';
import { t } from '../core/translate';
import type { PanelState, SearchProgress } from '../shared/protocol';
import { describeStop, moveCount } from '../shared/wording/names';
import { Button } from './buttons';
import { send } from './host';

export function Banner({
  tone,
  children,
}: {
  tone: 'info' | 'warning' | 'error';
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={`banner ${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}

function Searching({
  progress: { limit, depthProved, best, boardsVisited },
}: {
  progress: SearchProgress;
}): JSX.Element {
  return (
    <div class="banner info searching">
      <p>
        {t('Proved up to {0}: {1}.', moveCount(depthProved), best)}{' '}
        <span class="muted">{t('{0} boards so far', boardsVisited.toLocaleString())}</span>
      </p>
      <Button onClick={() => send({ type: 'stop-search' })}>{t('Cancel')}</Button>
      <progress max={limit} value={depthProved} aria-label={t('Search progress')} />
    </div>
  );
}

export function Banners({ state: { origin, replay, fault, searching } }: { state: PanelState }): JSX.Element {
  const stop = replay && describeStop(replay.solved);
  return (
    <>
      {fault && (
        <Banner tone={replay ? 'warning' : 'error'}>
          <p>
            {replay && <strong>{t('Out of date.')} </strong>}
            {fault.message}
          </p>
          {fault.hasPlace && <Button onClick={() => send({ type: 'reveal' })}>{t('Show in file')}</Button>}
        </Banner>
      )}
      {searching && <Searching progress={searching} />}
      {stop && !searching && (
        <Banner tone="warning">
          <p>{stop}</p>
        </Banner>
      )}
      {!fault &&
        origin?.warnings.map((warning) => (
          <Banner tone="warning">
            <p>{warning}</p>
          </Banner>
        ))}
    </>
  );
}
