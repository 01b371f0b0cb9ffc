// Parts of the schemas that check what comes back from storage or from another process.

import * as v from 'valibot';
import { TEETH } from '../core/gears/train';
import type { ProblemId } from '../core/problems/problem';
import { isProblemId } from '../core/problems/registry';
import { DIRECTIONS } from '../core/tiles/board';

export function list<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, readonly Item[]> {
  return v.array(item);
}

export const PROBLEM_ID = v.custom<ProblemId>(isProblemId);
export const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));

export const DIRECTION = v.picklist(DIRECTIONS);
export const BOARD = v.pipe(
  list(list(COUNT)),
  v.check((rows) => rows.length > 0 && rows.every((row) => row.length === rows.length)),
);

export const GEAR = v.pipe(COUNT, v.maxValue(2 ** TEETH - 1));
export const TURN = v.object({ gear: COUNT, spin: v.picklist([1, -1]) });
