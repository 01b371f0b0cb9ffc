import type { JSX } from 'preact';
import { type SolvedTiles, isPartial } from '../../core/task';
import { thresholds } from '../../core/tiles/textbook';
import { t } from '../../core/translate';
import type { PanelState } from '../../shared/protocol';
import { seriesOf, textbookSeries } from '../../shared/wording/pruning';
import { BoardCounts } from '../board-counts';
import { Button } from '../buttons';
import { send } from '../host';

function Thresholds({ best, limit }: { best: number; limit: number }): JSX.Element {
  return (
    <table class="figures">
      <caption>{t('The second cut’s thresholds once the best is {0}', best)}</caption>
      <thead>
        <tr>
          <th scope="col">{t('Depth')}</th>
          <th scope="col">{t('Moves left')}</th>
          <th scope="col">{t('Largest tile must exceed')}</th>
        </tr>
      </thead>
      <tbody>
        {thresholds(best, limit).map((threshold, depth) => (
          <tr>
            <td>{depth}</td>
            <td>{limit - depth}</td>
            <td>{threshold}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Pruning({
  solved,
  pruning,
}: {
  solved: SolvedTiles;
  pruning: PanelState['pruning'];
}): JSX.Element {
  const counts = pruning?.counts ?? {};
  const ours = seriesOf(
    'ours',
    'Slide & Spin',
    counts.ours,
    t(
      'Adds up the tiles that can still matter, remembers boards, and tests the last two moves without making them.',
    ),
  );
  return (
    <div class="stack">
      <div class="row">
        <p class="muted grow">{t('How many boards a search visits on this input.')}</p>
        <Button
          isPrimary={!pruning}
          onClick={() => send({ type: pruning?.isRunning ? 'stop-pruning' : 'count-pruning' })}
        >
          {pruning?.isRunning ? t('Cancel') : t('Count the boards')}
        </Button>
      </div>
      {pruning?.failure && (
        <p class="bad" role="alert">
          {pruning.failure}
        </p>
      )}
      {pruning && (
        <>
          <BoardCounts series={[...textbookSeries(counts, solved.limit), ours]} isBusy={pruning.isRunning} />
          {!isPartial(solved) && <Thresholds best={solved.result.answer} limit={solved.limit} />}
        </>
      )}
    </div>
  );
}
