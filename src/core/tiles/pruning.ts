import type { Board } from './board';
import { type Watcher, searchTiles } from './search';
import { type Count, type PruningCounts, textbookSearch } from './textbook';

/** Runs the three searches on one board, cheapest first, so that a stop loses the least. */
export function countPruning(board: Board, limit: number, watch: Watcher<PruningCounts>): PruningCounts {
  const runs: [keyof PruningCounts, (report: Watcher<number>) => Count][] = [
    [
      'ours',
      (report) => {
        const { boardsVisited, bestByMoves } = searchTiles(board, limit, (soFar) =>
          report(soFar.boardsVisited),
        );
        return { boards: Math.max(1, boardsVisited), isComplete: bestByMoves.length > limit };
      },
    ],
    ['bothCuts', (report) => textbookSearch(board, limit, true, report)],
    ['firstCut', (report) => textbookSearch(board, limit, false, report)],
  ];
  let counts: PruningCounts = {};
  for (const [name, run] of runs) {
    const { boards, byDepth, isComplete } = run((soFar) =>
      watch({ ...counts, [name]: { boards: soFar, isComplete: false } }),
    );
    counts = { ...counts, [name]: { boards, isComplete, ...(isComplete && byDepth && { byDepth }) } };
    if (!isComplete) break;
  }
  return counts;
}
