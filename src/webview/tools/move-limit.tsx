import type { JSX } from 'preact';
import { times } from '../../core/arrays';
import { LIMITS } from '../../core/limits';
import { TILES_PROBLEMS } from '../../core/problems/registry';
import type { SolvedTiles } from '../../core/task';
import { rankOf } from '../../core/tiles/board';
import { t } from '../../core/translate';
import { moveCount } from '../../shared/wording/names';
import { hasHost, send } from '../host';
import { shortLabel, tileColour } from '../tiles/tile';
import { NumberField } from './number-field';

const MOST_COLUMNS_WITH_FULL_LABELS = 12;

/** The best tile by number of moves. A doubling is one notch, so the scale is logarithmic. */
export function MoveLimit({ solved: { result, limit } }: { solved: SolvedTiles }): JSX.Element {
  const { bestByMoves, answer } = result;
  const columns = Math.max(limit, ...TILES_PROBLEMS.map(({ moves }) => moves)) + 1;
  const isCrowded = columns > MOST_COLUMNS_WITH_FULL_LABELS;
  const lowest = rankOf(bestByMoves[0]) - 1;
  const marks: Partial<Record<number, string>> = Object.fromEntries(
    TILES_PROBLEMS.map((problem) => [problem.moves, problem.shortTitle()]),
  );
  return (
    <div class="stack">
      <p class="muted">{t('The best tile after at most this many moves.')}</p>
      <ol class={isCrowded ? 'chart crowded' : 'chart'} aria-label={t('Best tile by number of moves')}>
        {times(columns, (moves) => {
          const best = bestByMoves.at(moves);
          const label = `${moveCount(moves)}: ${best ?? t('not searched')}`;
          return (
            <li class={marks[moves] ? 'marked' : undefined} title={label}>
              <span class="hidden">{label}</span>
              <span class="column" aria-hidden="true">
                {best !== undefined && best !== bestByMoves[moves - 1] && (
                  <span class="value">{isCrowded ? shortLabel(best) : best}</span>
                )}
                {best !== undefined && (
                  <span
                    class={`bar ${tileColour(best)}`}
                    style={{ height: `${(84 * (rankOf(best) - lowest)) / (rankOf(answer) - lowest)}px` }}
                  />
                )}
              </span>
              <span class="tick" aria-hidden="true">
                {!isCrowded || moves % 5 === 0 ? moves : ''}
              </span>
              <span class="tick">{marks[moves]}</span>
            </li>
          );
        })}
      </ol>
      {hasHost && (
        <NumberField
          label={t('Move limit')}
          value={limit}
          least={0}
          most={LIMITS.moves}
          onCommit={(value) => send({ type: 'set-limit', limit: value })}
        />
      )}
    </div>
  );
}
