// Which way a move was meant to go. On a large board even a very wrong move shows it. On a small one
// it does not, so each direction is known by its marks: the sites and scalars that set its moves apart.

import { type Board, DIRECTIONS, type Direction } from '../../../../core/tiles/board';
import {
  type Line,
  bestOf,
  groupedBy,
  isAlike,
  isOneMove,
  isPacked,
  linesOf,
  pushed,
  sameLine,
  sumOf,
  turnsOf,
} from './boards';

/** A guess counts if it fits this much better than any other direction: one more line that is right. */
const CLEAR_LEAD = 2;
/** A board is taken to have been left rotated only if this many of its lines are then right. */
const LEAST_TURNED_LINES = 4;
/** Fewer guesses for a way than this may be chance. */
const LEAST_GUESSES = 3;
/** A mark is that of a way if this share of its moves have it, and foreign to a way if as many lack it. */
const NEARLY_ALL = 0.85;

export interface Way {
  readonly direction: Direction;
  /** Which of `turnsOf` puts the result back as the board lay. */
  readonly turn: number;
  /** Its result is that of the opposite direction, mirrored: like a right move, and yet wrong. */
  readonly isMirrored?: boolean;
}

export interface MarkedMove {
  readonly before: Board;
  readonly after: Board;
  readonly marks: () => ReadonlySet<string>;
}

/** What one line became, both from the wall. */
export interface LineMove {
  readonly before: Line;
  readonly own: Line;
}

export function lineMovesOf(before: Board, after: Board, { direction, turn }: Way): LineMove[] {
  const own = linesOf(turnsOf(after)[turn], direction);
  return linesOf(before, direction).map((line, index) => ({ before: line, own: own[index] }));
}

export function isRightLine({ before, own }: LineMove): boolean {
  return sameLine(pushed(before), own);
}

/** A line speaks for a way if it is right or half right, keeps its sum, nears the wall, or lies against it. */
function fitOf(lines: readonly LineMove[], isTurned: boolean): number {
  const changed = lines.filter(({ before, own }) => !sameLine(before, own));
  const right = changed.filter(isRightLine).length;
  if (isTurned && right < LEAST_TURNED_LINES) return 0;
  const kept = lines.filter(({ before, own }) => sumOf(before) === sumOf(own));
  const awayOf = (line: Line): number => sumOf(line.map((tile, place) => tile * place));
  const nearer = kept.filter(({ before, own }) => awayOf(own) < awayOf(before));
  const packed = changed.filter(({ own }) => isPacked(own) && own.includes(0) && own[0] !== 0);
  const begun = changed.filter(({ before, own }) => {
    const start = pushed(before).slice(0, before.length / 2);
    return sameLine(start, own) && !sameLine(start, before);
  });
  return CLEAR_LEAD * right + begun.length + kept.length + nearer.length + packed.length;
}

export function guessOf(before: Board, after: Board): { way?: Way; fit: number } {
  const [best, second] = DIRECTIONS.map((direction) => {
    const fits = turnsOf(after).map((_, turn) =>
      fitOf(lineMovesOf(before, after, { direction, turn }), turn > 0),
    );
    const fit = Math.max(...fits);
    return { way: { direction, turn: fits.indexOf(fit) }, fit };
  }).sort((a, b) => b.fit - a.fit);
  return best.fit - second.fit >= CLEAR_LEAD && !isAlike(before, after) ? best : { fit: best.fit };
}

interface Known {
  readonly way: Way;
  readonly moves: readonly MarkedMove[];
  /** Of its moves, the share that has each mark. */
  readonly shares: ReadonlyMap<string, number>;
}

function knownOf(way: Way, moves: readonly MarkedMove[]): Known {
  const marks = groupedBy(
    moves.flatMap((move) => [...move.marks()]),
    (mark) => mark,
  );
  return { way, moves, shares: new Map([...marks].map(([mark, all]) => [mark, all.length / moves.length])) };
}

/** The marks that nearly all moves of `other` have, and nearly none of `known`. */
function foreignMarks(known: Known, other: Known): string[] {
  return [...other.shares].flatMap(([mark, share]) =>
    share >= NEARLY_ALL && (known.shares.get(mark) ?? 0) <= 1 - NEARLY_ALL ? mark : [],
  );
}

const OPPOSITE = { L: 'R', R: 'L', U: 'D', D: 'U' } as const;

function guessedWays(moves: readonly MarkedMove[]): Known[] {
  const guesses = moves.flatMap((move) => {
    const { way } = guessOf(move.before, move.after);
    return way ? { move, way } : [];
  });
  const groups = groupedBy(guesses, ({ way }) => `${way.direction}${way.turn}`);
  const all = [...groups.values()].map((group) =>
    knownOf(
      group[0].way,
      group.map(({ move }) => move),
    ),
  );
  const leastGuesses = Math.min(LEAST_GUESSES, Math.floor(moves.length / DIRECTIONS.length));
  const isStrayOf = (each: Known, other: Known): boolean =>
    other.moves.length > each.moves.length &&
    [...other.shares].every(([mark, share]) => share < 1 || each.shares.has(mark));
  return all.filter(
    (each) =>
      each.moves.every(({ before, after }) => isOneMove(before, after)) ||
      (each.moves.length >= leastGuesses && !all.some((other) => isStrayOf(each, other))),
  );
}

/** A direction that no result shows may be the one whose code does nothing, or mirrors its opposite. */
function withMissingWays(known: readonly Known[], moves: readonly MarkedMove[]): Known[] {
  const has = (direction: Direction, among: readonly Known[]): boolean =>
    among.some(({ way }) => way.direction === direction);
  const unturned = known.filter(({ way }) => way.turn === 0);
  const ways = known.map((each) => {
    const { direction, turn } = each.way;
    const isMirrored = turn > 0 && has(direction, unturned) && !has(OPPOSITE[direction], known);
    return isMirrored ? { ...each, way: { direction: OPPOSITE[direction], turn: 0, isMirrored } } : each;
  });
  const missing = DIRECTIONS.filter((direction) => !has(direction, ways));
  const idle = moves.filter(({ before, after }) => isAlike(before, after) && !isOneMove(before, after));
  if (missing.length !== 1 || idle.length < LEAST_GUESSES) return ways;
  const leftOver = knownOf({ direction: missing[0], turn: 0 }, idle);
  return ways.every((other) => foreignMarks(other, leftOver).length > 0) ? [...ways, leftOver] : ways;
}

export class Compass {
  /** The ways that the program pushes its own board. One that rotates the board has only one. */
  readonly ways: readonly Way[];
  /** By way: the marks that only it has, and those that speak against it. */
  private readonly marks: readonly { own: readonly string[]; foreign: readonly string[] }[];

  /** `moves` are on large boards. */
  constructor(moves: readonly MarkedMove[]) {
    const known = withMissingWays(guessedWays(moves), moves);
    this.ways = known.map(({ way }) => way);
    this.marks = known.map((each) => {
      const others = moves.filter((move) => !each.moves.includes(move) && !isAlike(move.before, move.after));
      return {
        own: others.length < LEAST_GUESSES ? [] : foreignMarks(knownOf(each.way, others), each),
        foreign: [...new Set(known.flatMap((other) => foreignMarks(each, other)))],
      };
    });
  }

  wayOf({ before, after, marks }: MarkedMove): Way | undefined {
    const present = marks();
    // Without its own marks, a move may be of a direction that was too wrong to be guessed.
    const against = this.marks.map(({ own, foreign }) =>
      own.length === 0 || own.some((mark) => present.has(mark))
        ? foreign.filter((mark) => present.has(mark)).length
        : NaN,
    );
    const least = bestOf(against, (count) => -count);
    const fitting = this.ways.filter((_, index) => against[index] === least);
    if (fitting.length === 1) return fitting[0];
    // Where the marks do not tell, only a move that is right does.
    const right = fitting.filter((way) => lineMovesOf(before, after, way).every(isRightLine));
    return right.length === 1 ? right[0] : undefined;
  }
}
