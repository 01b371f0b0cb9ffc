import type { ProblemId } from '../../core/problems/problem';
import { problemById, problemOf } from '../../core/problems/registry';
import type { Puzzle, TilesPuzzle } from '../../core/puzzle';
import { type GearsTask, taskFor } from '../../core/task';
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
  if (problemById(problem).kind === 'gears')
    return GEAR_MODELS.map((model) => adapted(model, (puzzle) => taskFor(puzzle, problem) as GearsTask));
  let latest: BoardInput | undefined;
  const inputOf = (puzzle: Puzzle): BoardInput => {
    const { board } = puzzle as TilesPuzzle;
    if (latest?.board !== board)
      latest = { board, limit: problemOf({ kind: 'tiles', problem }).moves, graph: new Graph(board) };
    return latest;
  };
  return [...MOVE_MODELS, ...SEARCH_MODELS].map((model) => adapted(model, inputOf));
}
