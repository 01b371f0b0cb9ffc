// The searches whose boards are counted, for the Pruning tool and for the report of a slow program.

import { times } from '../../core/arrays';
import { type Count, type PruningCounts, boardsWithoutCuts } from '../../core/tiles/textbook';
import { t } from '../../core/translate';

export interface Series extends Pick<Count, 'byDepth'> {
  readonly id: 'own' | 'no-cut' | 'first-cut' | 'both-cuts' | 'ours';
  readonly name: string;
  readonly sentence?: string;
  readonly boards: number;
  /** `boards`, as it is to be read. */
  readonly figure: string;
}

export function seriesOf(id: Series['id'], name: string, count?: Count, sentence?: string): Series {
  const { boards = 0, byDepth } = count ?? {};
  const figure = count ? boards.toLocaleString() : t('not counted');
  return {
    id,
    name,
    sentence,
    boards,
    byDepth,
    figure: count?.isComplete === false ? t('at least {0}', figure) : figure,
  };
}

export function textbookSeries({ firstCut, bothCuts }: PruningCounts, limit: number): Series[] {
  const all = boardsWithoutCuts(limit);
  return [
    {
      id: 'no-cut',
      name: t('No cut'),
      sentence: t(
        'Four moves from every board: 1 + 4 + 16 + …. This one is a formula; the others are counted.',
      ),
      boards: Number(all),
      figure: all.toLocaleString(),
      byDepth: times(limit + 1, (depth) => 4 ** depth),
    },
    seriesOf(
      'first-cut',
      t('First cut'),
      firstCut,
      t('Skips a move that changes nothing, since its board has been seen with more moves left.'),
    ),
    seriesOf(
      'both-cuts',
      t('Both cuts'),
      bothCuts,
      t('Also drops a board whose largest tile, doubled on every move left, cannot beat the best so far.'),
    ),
  ];
}

/** A row of headings, a row for each depth, and the totals. */
export function depthTable(series: readonly Series[]): string[][] {
  const depths = Math.max(...series.map(({ byDepth = [] }) => byDepth.length));
  // A double holds any power of four, but prints only its first digits.
  const cell = (boards?: number): string => (boards === undefined ? '–' : BigInt(boards).toLocaleString());
  return [
    [t('Depth'), ...series.map(({ name }) => name)],
    ...times(depths, (depth) => [String(depth), ...series.map(({ byDepth }) => cell(byDepth?.[depth]))]),
    [t('In all'), ...series.map(({ figure }) => figure)],
  ];
}
