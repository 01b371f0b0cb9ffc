// Tests that rule out a move without making it. `goal` is the rank being searched for; no tile
// on the board has it yet.

import { EQUALS, size } from './board';
import {
  LINE_BYTES,
  cellsEqualTo,
  equalNeighbours,
  firstCells,
  gather,
  occupiedCells,
  pairsFromEnd,
  pairsFromStart,
} from './line';

const SCRATCH: usize = memory.data(3 * <i32>LINE_BYTES, 32);

/** How many tiles of one rank the coming move leaves unmerged; the same in both directions. */
export function countUnmerged(packed: usize, rank: i32): u32 {
  const wanted = i8x16.splat(<i8>rank);
  let count: u32 = 0;
  for (let i: usize = 0; i < size; i++) {
    const tiles = cellsEqualTo(packed + i * LINE_BYTES, wanted);
    const pairs = pairsFromStart(load<u32>(packed + 4 * i, EQUALS));
    count += popcnt(tiles) - 2 * popcnt(tiles & pairs);
  }
  return count;
}

/** Exact: one move along these lines makes the goal if two halves have only gaps between them. */
export function halvesMeet(board: usize, goal: i32): bool {
  const half = i8x16.splat(<i8>(goal - 1));
  let meeting: u32 = 0;
  for (let i: usize = 0; i < size; i++) {
    const line = board + i * LINE_BYTES;
    const halves = cellsEqualTo(line, half);
    // The carry from just past each half runs over the empty cells to the next tile.
    meeting |= (~occupiedCells(line) + (halves << 1)) & halves;
  }
  return meeting != 0;
}

function halvesAfterMerging(length: u32, pairs: u32, half: v128): u32 {
  gather(SCRATCH, firstCells(length) & ~(pairs << 1), pairs, SCRATCH + LINE_BYTES);
  return cellsEqualTo(SCRATCH + LINE_BYTES, half);
}

/**
 * With two moves left, which first moves along these lines are worth making: bit 0 for the move
 * to the start, bit 1 for the move to the end.
 *
 * Sound because the last move needs two halves side by side in a line, or at the same place in
 * two lines. A line can hold a half after the first move only if it holds a half or two quarters
 * now, and where that half lands depends on its own line alone. So other lines are not slid.
 */
export function movesThatAlignHalves(board: usize, goal: i32): u32 {
  const half = i8x16.splat(<i8>(goal - 1));
  const quarter = i8x16.splat(<i8>(goal > 2 ? goal - 2 : -1));
  let lines: u32 = 0;
  for (let i: u32 = 0; i < size; i++) {
    const line = board + i * LINE_BYTES;
    const quarters = cellsEqualTo(line, quarter);
    lines |= u32((cellsEqualTo(line, half) | (quarters & (quarters - 1))) != 0) << i;
  }
  let takenAtStart: u32 = 0;
  let takenAtEnd: u32 = 0;
  let alignedAtStart: u32 = 0;
  let alignedAtEnd: u32 = 0;
  for (; lines; lines &= lines - 1) {
    const line = board + ctz(lines) * LINE_BYTES;
    const occupied = occupiedCells(line);
    const length = popcnt(occupied);
    gather(line, occupied, 0, SCRATCH);
    const equal = equalNeighbours(SCRATCH, length);
    const fromStart = pairsFromStart(equal);
    const fromEnd = pairsFromEnd(equal, fromStart);
    const atStart = halvesAfterMerging(length, fromStart, half);
    const unshifted = fromEnd == fromStart ? atStart : halvesAfterMerging(length, fromEnd, half);
    const atEnd = unshifted << (size - length + popcnt(fromStart));
    alignedAtStart |= atStart & (takenAtStart | (atStart >> 1));
    alignedAtEnd |= atEnd & (takenAtEnd | (atEnd >> 1));
    takenAtStart |= atStart;
    takenAtEnd |= atEnd;
  }
  return u32(alignedAtStart != 0) | (u32(alignedAtEnd != 0) << 1);
}
