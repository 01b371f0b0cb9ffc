import type { JSX } from 'preact';
import { type SolvedTiles, isPartial } from '../../core/task';
import { type Count, boardsWithoutCuts, thresholds } from '../../core/tiles/textbook';
import { t } from '../../core/translate';
import type { PanelState } from '../../shared/protocol';
import { Button } from '../buttons';
import { send } from '../host';

interface BarProps {
  readonly name: string;
  readonly sentence: string;
  readonly count?: Count | bigint;
  readonly most: number;
}

function Bar({ name, sentence, count, most }: BarProps): JSX.Element {
  const boards = typeof count === 'bigint' ? count : count?.boards;
  const figure = boards?.toLocaleString() ?? t('not counted');
  return (
    <li>
      <p class="heading">
        <strong>{name}</strong>
        <span class="figure">
          {typeof count === 'object' && !count.isComplete ? t('at least {0}', figure) : figure}
        </span>
      </p>
      <span class="meter" style={{ width: `${(100 * Number(boards ?? 0)) / most}%` }} />
      <p class="muted">{sentence}</p>
    </li>
  );
}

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
  const all = boardsWithoutCuts(solved.limit);
  const { firstCut, bothCuts, ours } = pruning?.counts ?? {};
  const most = Math.max(Number(all), ours?.boards ?? 0);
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
          <ol class="meters" aria-busy={pruning.isRunning}>
            <Bar
              name={t('No cut')}
              count={all}
              most={most}
              sentence={t(
                'Four moves from every board: 1 + 4 + 16 + …. This one is a formula; the others are counted.',
              )}
            />
            <Bar
              name={t('First cut')}
              count={firstCut}
              most={most}
              sentence={t(
                'Skips a move that changes nothing, since its board has been seen with more moves left.',
              )}
            />
            <Bar
              name={t('Both cuts')}
              count={bothCuts}
              most={most}
              sentence={t(
                'Also drops a board whose largest tile, doubled on every move left, cannot beat the best so far.',
              )}
            />
            <Bar
              name="Slide & Spin"
              count={ours}
              most={most}
              sentence={t(
                'Adds up the tiles that can still matter, remembers boards, and tests the last two moves without making them.',
              )}
            />
          </ol>
          {!isPartial(solved) && <Thresholds best={solved.result.answer} limit={solved.limit} />}
        </>
      )}
    </div>
  );
}
