// Reads the board or the train out of the variables at one step. It runs no program.

import { times } from '../../core/arrays';
import { TEETH, rotated } from '../../core/gears/train';
import type { Puzzle } from '../../core/puzzle';
import { BROKEN_GEAR, type Holder, type State } from '../../shared/guide';
import type { Values } from '../instrument/record';
import { readingOf, readingsOf, trainOf } from './gears/parts/readings';
import { Views, hasHoles, holdersIn } from './tiles/parts/views';

export function namesOf(holder: Holder): string[] {
  return 'shape' in holder
    ? [holder.name]
    : [...holder.names, ...(holder.offsets ? [holder.offsets.name] : [])];
}

/** Nothing if the variable is out of scope, or holds nothing of the kind. `depth` is that of the recursion, from 0. */
export function stateIn(puzzle: Puzzle, holder: Holder, values: Values, depth: number): State | undefined {
  if (!namesOf(holder).every((name) => values.has(name))) return undefined;
  if ('shape' in holder)
    return puzzle.kind === 'gears' ? undefined : new Views(puzzle.board.length).read(holder, values, depth);
  if (puzzle.kind !== 'gears') return undefined;
  const reading = readingOf(holder);
  const gears = puzzle.gears.map(
    (_, gear) => trainOf([reading.gearAt({ values }, gear)])?.[0] ?? BROKEN_GEAR,
  );
  return gears.some((gear) => gear !== BROKEN_GEAR) ? [gears] : undefined;
}

/** Those that hold a whole board of tiles now, or the input's gears however they are turned. */
export function lookalikesIn(puzzle: Puzzle, values: Values, depth: number): Holder[] {
  const isTile = (cell: number): boolean => cell >= 2 && Number.isInteger(Math.log2(cell));
  const isLike = (state: State): boolean =>
    puzzle.kind === 'gears'
      ? puzzle.gears.every((gear, at) => times(TEETH, (by) => rotated(gear, by)).includes(state[0][at]))
      : !hasHoles(state) && state.flat().some(isTile) && state.flat().every((cell) => !cell || isTile(cell));
  return [...values].flatMap(([name, value]) => {
    const holders: Holder[] =
      puzzle.kind === 'gears' ? readingsOf(name).map(({ holder }) => holder) : holdersIn(name, value).flat();
    const states = holders.map((holder) => stateIn(puzzle, holder, values, depth));
    const texts = states.map(String);
    return holders.filter((_, at) => states[at] && isLike(states[at]) && texts.indexOf(texts[at]) === at);
  });
}
