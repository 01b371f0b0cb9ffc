// One line of a board: 32 bytes, a rank a cell (0 is empty, and a merge adds 1), zero past the
// last cell. Sets of cells are bit masks, with bit 0 at the wall that lines are packed against.

export const LINE_BYTES: usize = 32;

const EVEN: u32 = 0x55555555;

/** For each set of eight cells: the shuffle that gathers them, and a 1 in each one's byte. */
const GATHER: usize = memory.data(256 * 8, 8);
const ONES: usize = memory.data(256 * 8, 8);

export function buildTables(): void {
  store<u64>(GATHER, 0x8080808080808080);
  for (let cells: u32 = 1; cells < 256; cells++) {
    const first: u64 = ctz(cells);
    const rest: usize = (cells & (cells - 1)) << 3;
    store<u64>(GATHER + (cells << 3), (load<u64>(GATHER + rest) << 8) | first);
    store<u64>(ONES + (cells << 3), load<u64>(ONES + rest) | ((<u64>1) << (first << 3)));
  }
}

export function maskOf(low: v128, high: v128): u32 {
  return i8x16.bitmask(low) | (i8x16.bitmask(high) << 16);
}

export function cellsEqualTo(line: usize, rank: v128): u32 {
  return maskOf(i8x16.eq(v128.load(line), rank), i8x16.eq(v128.load(line, 16), rank));
}

export function occupiedCells(line: usize): u32 {
  return ~cellsEqualTo(line, i8x16.splat(0));
}

export function firstCells(count: u32): u32 {
  return (1 << count) - 1;
}

export function clearLine(line: usize): void {
  v128.store(line, i8x16.splat(0));
  v128.store(line, i8x16.splat(0), 16);
}

function gatherEight(from: usize, keep: u32, raise: u32, to: usize): usize {
  const ranks = i8x16.add(v128.load64_zero(from), v128.load64_zero((raise & 255) << 3, ONES));
  const gathered = i8x16.swizzle(ranks, v128.load64_zero((keep & 255) << 3, GATHER));
  v128.store64_lane(to, gathered, 0);
  return to + popcnt(keep & 255);
}

/** Copies the `keep` cells to the front of `out`, adding 1 to the `raise` cells on the way. */
export function gather(line: usize, keep: u32, raise: u32, out: usize): void {
  clearLine(out);
  let end = gatherEight(line, keep, raise, out);
  end = gatherEight(line + 8, keep >> 8, raise >> 8, end);
  if (keep >> 16) gatherEight(line + 16, keep >> 16, raise >> 16, end);
}

/** The cells of a packed line that equal the next one. */
export function equalNeighbours(packed: usize, length: u32): u32 {
  const low = i8x16.eq(v128.load(packed), v128.load(packed, 1));
  const high = i8x16.eq(v128.load(packed, 16), v128.load(packed, 17));
  return maskOf(low, high) & (firstCells(length) >> 1);
}

/** Every other bit of each run of `equal`, from its low end: the first tile of each merging pair. */
export function pairsFromStart(equal: u32): u32 {
  const runStarts = equal & ~(equal << 1);
  // Adding a run's lowest bit carries through the run and clears it.
  const runsStartingOdd = (equal + (runStarts & EVEN)) & equal;
  return equal & (runsStartingOdd ^ EVEN);
}

/** The highest bit of each run that has an odd number of tiles, and so leaves one over. */
export function oddRunEnds(equal: u32, fromStart: u32): u32 {
  return equal & ~fromStart & ~(fromStart >> 1);
}

/** The pairs counted from the high end, which differ only in those runs. */
export function pairsFromEnd(equal: u32, fromStart: u32): u32 {
  let pairs = fromStart;
  for (let cell = oddRunEnds(equal, fromStart); cell; cell = (cell >> 1) & equal) {
    pairs ^= cell;
  }
  return pairs;
}
