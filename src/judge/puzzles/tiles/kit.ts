import type { TilesProblem } from '../../../core/problems/best-tile';
import type { TilesPuzzle } from '../../../core/puzzle';
import type { Board } from '../../../core/tiles/board';
import { symmetries } from '../../../core/tiles/generate';
import { legalCases } from '../../checking/cases';
import { type Model, adapted } from '../../checking/model';
import type { Kit } from '../../checking/kit';
import { type BoardInput, Graph } from './graph';
import { MOVE_MODELS } from './move-mistakes';
import { BOARD_REDUCTIONS, boardEffort } from './reductions';
import { SEARCH_MODELS } from './search-mistakes';
import { findTilesCauses } from './speed/find-causes';
import { chartTiles } from './parts/chart';
import { findTilesStage } from './parts/find-stage';
import { smallBoard, timedBoards, untimedBoards } from './tests';
import { defeatsTextbook } from './weight';

function puzzleOf(board: Board): TilesPuzzle {
  return { kind: 'tiles', board };
}

/** They share the graph of the latest board. */
function tilesModels(limit: number): Model<TilesPuzzle>[] {
  let latest: BoardInput | undefined;
  const inputOf = ({ board }: TilesPuzzle): BoardInput => {
    if (latest?.board !== board) latest = { board, limit, graph: new Graph(board) };
    return latest;
  };
  return [...MOVE_MODELS, ...SEARCH_MODELS].map((model) => adapted(model, inputOf));
}

export function tilesKit(problem: TilesProblem): Kit<TilesPuzzle> {
  return {
    problem,
    suite: (round) => ({
      untimed: legalCases(problem, untimedBoards(problem.moves, round).map(puzzleOf)),
      timed: timedBoards().map(puzzleOf),
    }),
    smallCase: (random) => puzzleOf(smallBoard(random)),
    mayBeSlow: ({ board }) => defeatsTextbook(board, problem.moves),
    reductions: BOARD_REDUCTIONS.map((reduce) => ({
      candidates: ({ board }) => reduce(board).map(puzzleOf),
    })),
    effort: ({ board }) => boardEffort(board),
    findStage: (inspection) => findTilesStage(inspection, problem),
    findCauses: (overrunning) => findTilesCauses(overrunning, problem),
    chart: (charting) => chartTiles(charting, problem),
    models: () => tilesModels(problem.moves),
    isSmall: ({ board }) => board.length <= 4,
    neighbours: ({ board }) =>
      [1, 2]
        .flatMap((scale) => symmetries(board.map((row) => row.map((tile) => tile * scale))))
        .map(puzzleOf),
  };
}
