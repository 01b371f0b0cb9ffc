import { solveGears } from './gears/solve';
import type { Solved, Task } from './task';
import { type TilesSolution, type Watcher, searchTiles } from './tiles/search';

export function solve(task: Task, watch?: Watcher<TilesSolution>): Solved {
  if (task.kind === 'gears') return { ...task, solution: solveGears(task) };
  return { ...task, solution: searchTiles(task.board, task.limit, watch) };
}
