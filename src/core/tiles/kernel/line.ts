// One line of a board: 32 bytes, a rank a cell (0 is empty, and a merge adds 1), zero past the
// last cell. Sets of cells are bit masks, with bit 0 at the wall that lines are packed against.

export const LINE_BYTES: usize = 32;

const EVEN: u32 = 0x55555555;

/** For each set of eight cells, the shuffle that gathers them from each half of a vector. */
const GATHER_LOW: usize = memory.data(256 * 8, 8);
const GATHER_HIGH: usize = memory.data(256 * 8, 8);

export function buildTables(): void {
  // A shuffle gives zero for an index of 0x80 or more.
  let shuffle: u64 = 0x8080808080808080;
  for (let cells: u32 = 0; cells < 256; cells++) {
    if (cells) shuffle = (load<u64>((cells & (cells - 1)) << 3, GATHER_LOW) << 8) | ctz(cells);
    store<u64>(cells << 3, shuffle, GATHER_LOW);
    store<u64>(cells << 3, shuffle + 0x0808080808080808, GATHER_HIGH);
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

function gatherEight(cells: v128, shuffles: usize, keep: u32, to: usize): usize {
  v128.store64_lane(to, i8x16.swizzle(cells, v128.load64_zero(shuffles + ((keep & 255) << 3))), 0);
  return to + popcnt(keep & 255);
}

/** Writes the `keep` cells of a line, given as its two vectors, to the front of `out`. */
export function gather(low: v128, high: v128, keep: u32, out: usize): void {
  clearLine(out);
  let end = gatherEight(low, GATHER_LOW, keep, out);
  end = gatherEight(low, GATHER_HIGH, keep >> 8, end);
  gatherEight(high, GATHER_LOW, keep >> 16, end);
}

/** Closes the gaps of a line, and returns its number of tiles. */
export function packLine(line: usize, out: usize): u32 {
  const occupied = occupiedCells(line);
  gather(v128.load(line), v128.load(line, 16), occupied, out);
  return popcnt(occupied);
}

/**
 * Keeps one tile of each pair, and every single tile. Of those, just the paired ones equal their
 * neighbour on `side`, and that comparison is -1 where true: subtracting it raises them a rank.
 */
export function mergeLine(packed: usize, keep: u32, side: isize, out: usize): void {
  const low = v128.load(packed);
  const high = v128.load(packed, 16);
  const raisedLow = i8x16.sub(low, i8x16.eq(low, v128.load(packed + side)));
  const raisedHigh = i8x16.sub(high, i8x16.eq(high, v128.load(packed + side, 16)));
  gather(raisedLow, raisedHigh, keep, out);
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
  // Spreads each run's end down the whole run, twice as far each step, with no branch to mispredict.
  let runs = oddRunEnds(equal, fromStart);
  const by2 = equal & (equal >> 1);
  const by4 = by2 & (by2 >> 2);
  const by8 = by4 & (by4 >> 4);
  runs |= (runs >> 1) & equal;
  runs |= (runs >> 2) & by2;
  runs |= (runs >> 4) & by4;
  runs |= (runs >> 8) & by8;
  runs |= (runs >> 16) & by8 & (by8 >> 8);
  return fromStart ^ runs;
}
