// Ways to make a train smaller, boldest first. A program that takes -1 for clockwise too fails on
// each of these, and on nothing that is left to try from the last:
//
//   gears 01010000 00000001   turns (2 1) (1 -1)
//   gears 01010000 10000000   turns (1 -1)         start after the first turn
//   gears 01010000            turns (1 -1)         drop a gear
//   gears 01000000            turns (1 -1)         make a tooth N

import { replaced, times, without } from '../../../core/arrays';
import { TEETH, afterTurn } from '../../../core/gears/train';
import type { GearsPuzzle } from '../../../core/puzzle';
import { MOST_SPANS, type Span, singles, spans } from '../../checking/spans';

function withoutGears(puzzle: GearsPuzzle, start: number, length: number): GearsPuzzle {
  const kept = puzzle.turns.filter(({ gear }) => gear < start || gear >= start + length);
  const turns = kept.map(({ gear, spin }) => ({ gear: gear < start ? gear : gear - length, spin }));
  return { ...puzzle, gears: without(puzzle.gears, start, length), turns };
}

function gearRemovals(puzzle: GearsPuzzle, parts: Span[]): GearsPuzzle[] {
  return parts.map(([start, length]) => withoutGears(puzzle, start, length));
}

/** Starting from the state after the first turns drops them without losing their effect. */
function fastForwarded(puzzle: GearsPuzzle, count: number): GearsPuzzle {
  return {
    ...puzzle,
    gears: puzzle.turns.slice(0, count).reduce(afterTurn, puzzle.gears),
    turns: puzzle.turns.slice(count),
  };
}

function allNorth(puzzle: GearsPuzzle, [start, length]: Span): GearsPuzzle {
  return {
    ...puzzle,
    gears: puzzle.gears.map((gear, index) => (index >= start && index < start + length ? 0 : gear)),
  };
}

const isShort = ({ gears }: GearsPuzzle): boolean => gears.length <= MOST_SPANS;

export const TRAIN_REDUCTIONS: readonly ((puzzle: GearsPuzzle) => GearsPuzzle[])[] = [
  (puzzle) => [puzzle.turns.length >> 1, 1].map((count) => fastForwarded(puzzle, count)),
  ...[spans, singles].map(
    (parts) => (puzzle: GearsPuzzle) =>
      parts(puzzle.turns.length).map(([start, length]) => ({
        ...puzzle,
        turns: without(puzzle.turns, start, length),
      })),
  ),
  (puzzle) => gearRemovals(puzzle, spans(puzzle.gears.length)),
  (puzzle) =>
    gearRemovals(
      puzzle,
      isShort(puzzle)
        ? singles(puzzle.gears.length)
        : [
            [puzzle.gears.length - 1, 1],
            [0, 1],
          ],
    ),
  (puzzle) => (isShort(puzzle) ? singles : spans)(puzzle.gears.length).map((part) => allNorth(puzzle, part)),
  (puzzle) =>
    (isShort(puzzle) ? puzzle.gears : []).flatMap((gear, index) =>
      times(TEETH, (bit) => ({ ...puzzle, gears: replaced(puzzle.gears, index, gear & ~(1 << bit)) })),
    ),
];
