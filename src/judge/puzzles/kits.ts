// The one place where the judge chooses between the puzzles.

import type { ProblemId } from '../../core/problems/problem';
import { GEARS_PROBLEMS, PUSH_PROBLEMS, TILES_PROBLEMS } from '../../core/problems/registry';
import { gearsKit } from './gears/kit';
import type { Kit } from '../checking/kit';
import { pushKit } from './push/kit';
import { tilesKit } from './tiles/kit';

const KITS: readonly Kit[] = [
  ...TILES_PROBLEMS.map(tilesKit),
  ...GEARS_PROBLEMS.map(gearsKit),
  ...PUSH_PROBLEMS.map(pushKit),
];

export function kitFor(id: ProblemId): Kit {
  const kit = KITS.find(({ problem }) => problem.id === id);
  if (!kit) throw new Error(`the judge has no tests for problem ${id}`);
  return kit;
}
