// The sum bound, one move early. Most boards are cut as soon as they are made, and finding where a
// move puts the tiles of one rank costs less than making it.

import { LINE_BYTES } from './line';

/** A lane of sixteen bits follows one column. Its bits are the first sixteen places from the wall. */
const LANES: usize = 8;
const FARTHEST_PLACE: i16 = <i16>0x8000;

function countBits(bits: v128): u32 {
  return <u32>(popcnt(i64x2.extract_lane(bits, 0)) + popcnt(i64x2.extract_lane(bits, 1)));
}

/**
 * Whether the move along the columns, towards the line at `wall`, leaves more than `spare` tiles
 * of this rank with nothing to merge with in the move after, whichever axis that takes.
 *
 * Sound because a tile counts only if the places on both sides of it are known to hold no twin.
 * A place out of sight may hold one, and so may an empty one, which a twin can slide across.
 */
function strandsTooMany(wall: usize, step: isize, height: u32, width: u32, rank: i32, spare: u32): bool {
  const wanted = i16x8.splat(<i16>rank);
  const zero = i16x8.splat(0);
  let aloneInColumn: u32 = 0;
  let aloneInLine: u32 = 0;
  let openBefore = zero;
  for (let column: usize = 0; column < width; column += LANES) {
    // The last tile seen, until the next one settles whether it merges; and the place it will fill.
    let held = zero;
    let place = i16x8.splat(1);
    let landed = zero;
    for (let at = wall + column, end = at + height * step; at != end; at += step) {
      const cells = v128.load8x8_u(at);
      const isEmpty = i16x8.eq(cells, zero);
      const merges = i16x8.eq(cells, held);
      const filled = v128.andnot(place, v128.or(isEmpty, i16x8.eq(held, zero)));
      landed = v128.or(landed, v128.and(filled, i16x8.eq(i16x8.sub(held, merges), wanted)));
      place = i16x8.add(place, filled);
      held = v128.or(v128.and(held, isEmpty), v128.andnot(cells, merges));
    }
    landed = v128.or(landed, v128.and(place, i16x8.eq(held, wanted)));

    // Negating the last place sets it and every place beyond.
    const open = v128.or(landed, i16x8.neg(place));
    const twinInColumn = v128.or(i16x8.shl(landed, 1), i16x8.shr_u(landed, 1));
    const twinInLine = v128.or(
      v128.shuffle<u16>(openBefore, open, 7, 8, 9, 10, 11, 12, 13, 14),
      v128.shuffle<u16>(open, i16x8.splat(-1), 1, 2, 3, 4, 5, 6, 7, 8),
    );
    aloneInColumn += countBits(v128.andnot(landed, v128.or(twinInColumn, i16x8.splat(FARTHEST_PLACE))));
    aloneInLine += countBits(v128.andnot(landed, twinInLine));
    if (min(aloneInColumn, aloneInLine) > spare) return true;
    openBefore = open;
  }
  return false;
}

/**
 * Which moves along the columns can keep the surplus through the move after: bit 0 for the move to
 * the start, bit 1 for the move to the end. Tiles of `rank` are the lowest that count by then.
 */
export function movesThatKeepSurplus(board: usize, height: u32, width: u32, rank: i32, surplus: i64): u32 {
  const spare = <u32>(surplus >> rank);
  const lastLine = board + (height - 1) * LINE_BYTES;
  return (
    u32(!strandsTooMany(board, LINE_BYTES, height, width, rank, spare)) |
    (u32(!strandsTooMany(lastLine, -LINE_BYTES, height, width, rank, spare)) << 1)
  );
}
