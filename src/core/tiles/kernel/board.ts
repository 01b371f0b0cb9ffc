// Whole boards: 32 lines, all zero past the board's size. Every move is made along the lines; a
// vertical one is made on the transposed board, which is never turned back.

import {
  LINE_BYTES,
  clearLine,
  equalNeighbours,
  firstCells,
  gather,
  occupiedCells,
  oddRunEnds,
  pairsFromEnd,
  pairsFromStart,
} from './line';

export const BOARD_BYTES: usize = 32 * LINE_BYTES;

export let size: u32 = 0;

export function setSize(value: u32): void {
  size = value;
}

/** A packed board keeps a few numbers for each line in its last lines, which hold no cells. */
export const LENGTHS: usize = 25 * LINE_BYTES;
export const EQUALS: usize = 28 * LINE_BYTES;

function storeHalves(to: usize, columns: v128): void {
  v128.store64_lane(to, columns, 0);
  v128.store64_lane(to, columns, 1, LINE_BYTES);
}

function zipLines(from: usize): v128 {
  return v128.shuffle<u8>(
    v128.load64_zero(from),
    v128.load64_zero(from, LINE_BYTES),
    0,
    16,
    1,
    17,
    2,
    18,
    3,
    19,
    4,
    20,
    5,
    21,
    6,
    22,
    7,
    23,
  );
}

/** Transposes eight by eight cells at a time, by zipping bytes, then pairs, then fours. */
export function transpose(board: usize, out: usize): void {
  for (let row: usize = 0; row < size; row += 8) {
    for (let column: usize = 0; column < size; column += 8) {
      const from = board + row * LINE_BYTES + column;
      const to = out + column * LINE_BYTES + row;
      const a = zipLines(from);
      const b = zipLines(from + 2 * LINE_BYTES);
      const c = zipLines(from + 4 * LINE_BYTES);
      const d = zipLines(from + 6 * LINE_BYTES);
      const topLeft = v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
      const topRight = v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
      const bottomLeft = v128.shuffle<u16>(c, d, 0, 8, 1, 9, 2, 10, 3, 11);
      const bottomRight = v128.shuffle<u16>(c, d, 4, 12, 5, 13, 6, 14, 7, 15);
      storeHalves(to, v128.shuffle<u32>(topLeft, bottomLeft, 0, 4, 1, 5));
      storeHalves(to + 2 * LINE_BYTES, v128.shuffle<u32>(topLeft, bottomLeft, 2, 6, 3, 7));
      storeHalves(to + 4 * LINE_BYTES, v128.shuffle<u32>(topRight, bottomRight, 0, 4, 1, 5));
      storeHalves(to + 6 * LINE_BYTES, v128.shuffle<u32>(topRight, bottomRight, 2, 6, 3, 7));
    }
  }
}

/** Closes the gaps of every line. */
export function pack(board: usize, packed: usize): void {
  for (let i: usize = 0; i < size; i++) {
    const line = board + i * LINE_BYTES;
    const occupied = occupiedCells(line);
    gather(line, occupied, 0, packed + i * LINE_BYTES);
    store<u32>(packed + 4 * i, popcnt(occupied), LENGTHS);
  }
}

/** Notes each line's equal neighbours, for `merge`, and says whether there are any. */
export function findEquals(packed: usize): bool {
  let any: u32 = 0;
  for (let i: usize = 0; i < size; i++) {
    const equal = equalNeighbours(packed + i * LINE_BYTES, load<u32>(packed + 4 * i, LENGTHS));
    store<u32>(packed + 4 * i, equal, EQUALS);
    any |= equal;
  }
  return any != 0;
}

function mergeLine(packed: usize, i: usize, pairs: u32, merged: usize): void {
  const keep = firstCells(load<u32>(packed + 4 * i, LENGTHS)) & ~(pairs << 1);
  gather(packed + i * LINE_BYTES, keep, pairs, merged + i * LINE_BYTES);
  store<u32>(merged + 4 * i, popcnt(keep), LENGTHS);
}

/**
 * The move towards the start of the lines; its result is itself a packed board. Says whether any
 * line would pair differently from its far end.
 */
export function merge(packed: usize, merged: usize): bool {
  let leftOver: u32 = 0;
  for (let i: usize = 0; i < size; i++) {
    const equal = load<u32>(packed + 4 * i, EQUALS);
    const pairs = pairsFromStart(equal);
    mergeLine(packed, i, pairs, merged);
    leftOver |= oddRunEnds(equal, pairs);
  }
  return leftOver != 0;
}

/** After `merge`, redoes the lines that pair differently from the far end. */
export function mergeFromEnd(packed: usize, merged: usize): void {
  for (let i: usize = 0; i < size; i++) {
    const equal = load<u32>(packed + 4 * i, EQUALS);
    const fromStart = pairsFromStart(equal);
    const fromEnd = pairsFromEnd(equal, fromStart);
    if (fromEnd != fromStart) mergeLine(packed, i, fromEnd, merged);
  }
}

/** Slides each packed line to the far wall. The zeros that spill over land on the next line. */
export function shiftToEnd(packed: usize, out: usize): void {
  for (let i: usize = 0; i < size; i++) {
    const from = packed + i * LINE_BYTES;
    const line = out + i * LINE_BYTES;
    const to = line + size - load<u32>(packed + 4 * i, LENGTHS);
    clearLine(line);
    v128.store(to, v128.load(from));
    v128.store(to, v128.load(from, 16), 16);
  }
}
