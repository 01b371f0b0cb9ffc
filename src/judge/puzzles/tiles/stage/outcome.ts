// With every move right, what went wrong: the search, or the score.

import { times } from '../../../../core/arrays';
import type { TilesPuzzle } from '../../../../core/puzzle';
import { boardOf, largestTile } from '../../../../core/tiles/board';
import { playMoves } from '../../../../core/tiles/move';
import { searchTiles } from '../../../../core/tiles/search';
import type { MistakeId } from '../../../../shared/diagnosis';
import type { Where } from '../../../../shared/where';
import type { Inspection, StageFinding } from '../../../checking/inspection';
import { linesBetween } from '../../../explaining/trace';
import { BoardLog, ownLinesOf } from './board-log';
import { type Search, sitesOfNodes } from './steps';

const OF_THE_SEARCH: readonly MistakeId[] = [
  'one-move-too-few',
  'one-move-too-many',
  'never-repeats-direction',
  'axes-must-alternate',
  'cut-when-no-growth',
  'per-depth-record',
  'greedy',
];

function isOfTheSearch({ mistake }: Inspection<TilesPuzzle>): boolean {
  return mistake !== undefined && OF_THE_SEARCH.includes(mistake);
}

/** Nothing merges on these, so they ask only whether the largest tile is found wherever it is. */
function stillBoards(): TilesPuzzle[] {
  const others = [2, 4, 8, 16, 32, 64, 128, 256];
  return times(9, (cell) => ({
    kind: 'tiles',
    board: boardOf(3, [...others.slice(0, cell), 1024, ...others.slice(cell)]),
  }));
}

function largestAt(log: BoardLog, site: string): number {
  return (log.sites.get(site) ?? []).reduce((most, { board }) => Math.max(most, largestTile(board)), 0);
}

/**
 * It holds the winning board and prints something else. That is the score's fault if it misjudges
 * a plain board or goes on from this one, and the search's if the board never gets as far as the
 * place where boards are scored.
 */
async function stageOfUnscored(
  inspection: Inspection<TilesPuzzle>,
  logs: readonly BoardLog[],
  { steps }: Search,
  answer: number,
): Promise<Where['stage']> {
  const still = await inspection.ask(stillBoards());
  if (still.some(({ trial }) => trial.verdict === 'wrong-answer')) return 'score';
  if (isOfTheSearch(inspection)) return 'search';
  const [log] = logs;
  if (Number(log.run.answer) > answer) return 'score';
  const nodes = sitesOfNodes(logs);
  const isScored = (site: string): boolean =>
    logs.every((each) => !each.run.trace.isComplete || String(largestAt(each, site)) === each.run.answer);
  if (log.run.trace.isComplete && nodes.every((site) => largestAt(log, site) < answer))
    return nodes.some(isScored) ? 'search' : undefined;
  const goesOn = steps.some(
    (step) => step.log === log && step.from && largestTile(step.from.board) === answer,
  );
  return goesOn ? 'score' : undefined;
}

/** The first log is the counterexample's. */
export async function explainOutcome(
  inspection: Inspection<TilesPuzzle>,
  logs: readonly BoardLog[],
  search: Search,
  limit: number,
): Promise<StageFinding> {
  const [log] = logs;
  const { puzzle, trace, answer: printed } = log.run;
  const { answer, moves } = searchTiles(puzzle.board, limit);
  const { held } = log;
  const region = ownLinesOf(log, search.site);
  const beyond = held.find(({ board }) => largestTile(board) > answer);
  // It may make such a board and rightly never count it.
  if (beyond && largestTile(beyond.board) <= Number(printed))
    return { stage: 'search', evidence: { kind: 'too-deep', own: beyond.board }, region };

  const winner = held.find(({ board }) => largestTile(board) === answer);
  if (winner) {
    const isPrintedHeld = [...log.sites.keys()].some(
      (site) => Number(printed) > answer && largestAt(log, site) === Number(printed),
    );
    if (isPrintedHeld || (Number(printed) > answer && !trace.isComplete)) return {};
    const stage = await stageOfUnscored(inspection, logs, search, answer);
    const evidence = { kind: 'misscored-board', own: winner.board, reached: answer, printed } as const;
    const moving = new Set(search.steps.flatMap(({ lines }) => [...lines]));
    const others = [...linesBetween(trace, -1, trace.points.length - 1)].filter((line) => !moving.has(line));
    return { stage, evidence, region: stage === 'score' ? [...others.reverse(), ...region] : region };
  }
  // The trace was cut short of the fault, but its moves are right and the answers fit a wrong search.
  if (!trace.isComplete) return isOfTheSearch(inspection) ? { stage: 'search', region } : {};
  // A larger tile than any seen means that some of its boards were not.
  if (!held.some(({ board }) => largestTile(board) >= Number(printed))) return {};
  const step = playMoves(puzzle.board, moves).findIndex(
    ({ after }) => !log.reachedAs({ key: after.join() })?.next,
  );
  return { stage: 'search', evidence: { kind: 'lost-line', step }, region };
}
