import { PROBLEMS, type ProblemId, isTilesProblem } from '../../core/problems';
import type { GearsPuzzle, Puzzle, TilesPuzzle } from '../../core/puzzle';
import { GEAR_MODELS } from './gear-mistakes';
import { type BoardInput, Graph } from './graph';
import type { Model } from './model';
import { MOVE_MODELS } from './move-mistakes';
import { SEARCH_MODELS } from './search-mistakes';

function adapted<Input>(
  { mistake, predict, departure }: Model<Input>,
  inputOf: (puzzle: Puzzle) => Input,
): Model<Puzzle> {
  return {
    mistake,
    predict: (puzzle) => predict(inputOf(puzzle)),
    departure: (puzzle) => departure?.(inputOf(puzzle)),
  };
}

/** Every wrong engine for a problem. Running them all on one puzzle before the next is fastest. */
export function modelsFor(problem: ProblemId): Model<Puzzle>[] {
  if (!isTilesProblem(problem))
    return GEAR_MODELS.map((model) => adapted(model, (puzzle) => puzzle as GearsPuzzle));
  let latest: BoardInput | undefined;
  const inputOf = (puzzle: Puzzle): BoardInput => {
    const { board } = puzzle as TilesPuzzle;
    if (latest?.board !== board) latest = { board, limit: PROBLEMS[problem].moves, graph: new Graph(board) };
    return latest;
  };
  return [...MOVE_MODELS, ...SEARCH_MODELS].map((model) => adapted(model, inputOf));
}
