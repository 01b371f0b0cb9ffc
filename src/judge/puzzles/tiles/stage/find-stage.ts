// The stage at which a 2048 program goes wrong, from the boards that it is seen to hold.

import { isCellValue } from '../../../../core/limits';
import type { TilesPuzzle } from '../../../../core/puzzle';
import type { Board } from '../../../../core/tiles/board';
import { symmetries } from '../../../../core/tiles/generate';
import { searchTiles } from '../../../../core/tiles/search';
import type { Evidence } from '../../../../shared/where';
import type { Inspection, StageFinding } from '../../../checking/inspection';
import { linesBetween } from '../../../explaining/trace';
import { BoardLog, type Sighting } from './board-log';
import { explainOutcome } from './outcome';
import { findSearch } from './steps';
import type { Seen } from './views';
import { explainWrongSteps } from './wrong-step';

/** A board may be kept with a wall on each side. */
const sideFor = (board: Board): number => board.length + 2;
const BYTES = { counterexample: 12 * 2 ** 20, probe: 2 ** 18 };

/**
 * Gaps, runs of three and chains in every direction, and no symmetry. A wrong move can pass for a
 * right one on a shrunk counterexample, and seldom here.
 */
const PROBES: readonly Board[] = [
  [
    [2, 2, 4, 0],
    [0, 4, 4, 4],
    [2, 0, 4, 8],
    [4, 8, 0, 8],
  ],
  [
    [4, 0, 2, 2],
    [2, 8, 0, 8],
    [2, 8, 16, 2],
    [2, 16, 8, 8],
  ],
  [
    [0, 2, 2],
    [4, 0, 2],
    [4, 8, 4],
  ],
];

/** A search that starts from something other than the input, and answers rightly for that. */
function findMisreading(logs: readonly BoardLog[], limit: number): StageFinding | undefined {
  const [log] = logs;
  const firstAt = (site: string, each: BoardLog): Sighting | undefined => each.sites.get(site)?.at(0);
  const explains = (site: string, each: BoardLog): boolean => {
    const first = firstAt(site, each);
    const isBoard = first && !first.hasHoles && first.board.flat().every(isCellValue);
    return !!isBoard && String(searchTiles(first.board, limit).answer) === each.run.answer;
  };
  // An empty array explains a program that prints 0, whatever its fault.
  const hasTiles = (site: string): boolean =>
    logs.some((each) => firstAt(site, each)?.board.flat().some(Boolean));
  const input = log.start.board.flat();
  const likeness = ({ board }: Seen): number =>
    board.flat().filter((tile, cell) => tile === input[cell]).length;
  const [first] = [...log.sites]
    .filter(
      ([site]) => site.startsWith('entry') && hasTiles(site) && logs.every((each) => explains(site, each)),
    )
    .map(([, [sighting]]) => sighting)
    .sort((a, b) => a.point.index - b.point.index || likeness(b) - likeness(a));
  // A program that has held the input has read it, whatever it did next.
  const hasHeldInput = [...log.sites.values()].some((all) =>
    all.some(({ key, point }) => key === input.join() && point.call.line > 0 && point.kind === 'entry'),
  );
  if (!first || hasHeldInput) return undefined;
  const region = [...linesBetween(log.run.trace, -1, first.point.index)];
  return {
    stage: 'input',
    evidence: { kind: 'misread-board', own: first.board, right: log.start.board },
    region,
  };
}

async function findByWatching(
  inspection: Inspection<TilesPuzzle>,
  limit: number,
): Promise<StageFinding | undefined> {
  const { puzzle } = inspection;
  const [run] = await inspection.watch([puzzle], sideFor(puzzle.board), BYTES.counterexample);
  if (!run) return undefined;
  const probes = await inspection.watch(
    PROBES.map((board) => ({ kind: 'tiles', board })),
    Math.max(...PROBES.map(sideFor)),
    BYTES.probe,
  );
  const logs = [run, ...probes].flatMap((each) => (each ? [new BoardLog(each)] : []));
  if (logs.length < PROBES.length) return undefined;
  const search = findSearch(logs);
  if (!search) return findMisreading(logs, limit);
  return explainWrongSteps(search, logs[0]) ?? explainOutcome(inspection, logs, search, limit);
}

/** What the answers alone show: a fault in one direction passes when the board is turned. */
async function findByAsking(inspection: Inspection<TilesPuzzle>): Promise<Evidence | undefined> {
  const boards = symmetries(inspection.puzzle.board);
  const runs = await inspection.ask(boards.map((board) => ({ kind: 'tiles', board })));
  const passing = boards.find((_, index) => runs[index].trial.verdict === 'accepted');
  return passing && { kind: 'one-sided', passing };
}

export async function findTilesStage(
  inspection: Inspection<TilesPuzzle>,
  limit: number,
): Promise<StageFinding> {
  const found = await findByWatching(inspection, limit);
  return found?.evidence ? found : { ...found, evidence: await findByAsking(inspection) };
}
