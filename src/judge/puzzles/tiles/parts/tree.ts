// The moves of a run as a search. Nothing here needs the moves to be right.

import { type Board, DIRECTIONS, type Direction } from '../../../../core/tiles/board';
import type { Move, Run } from './move-recorder';
import { groupedBy, isAlike, keyOf, rightMoveOf } from './boards';
import type { Compass } from './directions';
import type { Branch } from './stretches';

/** A board of the search. */
export interface Position {
  readonly board: Board;
  /** How many moves led to it. */
  readonly depth: number;
  /** Missing for the input. */
  readonly move?: Move;
  readonly parent?: Position;
  readonly children: Position[];
}

/** So many plans of one length show that all have it. */
const LEAST_PLANS = 3;
/** Four moves in five of a plan go on from the one before. In a queue only those after an idle move seem to. */
const CHAINED_SHARE = 0.7;

export function isIdle({ move }: Position): boolean {
  return !!move && isAlike(move.before, move.after);
}

/** A call that is still under way may yet go on from it. */
function isPending({ move }: Position): boolean {
  return move?.from.branch.parent !== undefined && move.from.branch.end === undefined;
}

export class Tree {
  readonly root: Position;
  /** In the order of their moves, without the root. */
  readonly positions: Position[] = [];
  /** Then the calls say which board a move should start from. Otherwise it is the nearest one alike. */
  readonly isRecursive: boolean;

  constructor(
    readonly run: Run,
    private readonly compass: Compass,
  ) {
    this.root = { board: run.board, depth: 0, children: [] };
    const made = new Map<Branch, Position[]>();
    const madeAround = ({ parent }: Branch): Position[] | undefined =>
      parent && (made.get(parent) ?? madeAround(parent));
    const moving = new Set(run.moves.map(({ from }) => from.branch));
    const isNested = ({ parent }: Branch): boolean => !!parent && (moving.has(parent) || isNested(parent));
    this.isRecursive = [...moving].some(isNested);
    const nearest = new Map([[keyOf(run.board), this.root]]);
    for (const move of run.moves) {
      const { branch } = move.from;
      const candidates = this.isRecursive
        ? [...(madeAround(branch) ?? [])].reverse()
        : [nearest.get(keyOf(move.before)) ?? this.root];
      const parent =
        candidates.find(({ board }) => isAlike(board, move.before)) ?? candidates.at(0) ?? this.root;
      const position = { board: move.after, depth: parent.depth + 1, move, parent, children: [] };
      parent.children.push(position);
      this.positions.push(position);
      if (this.isRecursive) made.set(branch, [...(made.get(branch) ?? []), position]);
      if (position.depth < (nearest.get(keyOf(move.after))?.depth ?? Infinity))
        nearest.set(keyOf(move.after), position);
    }
  }

  /** The first move that does not start from the board that it should. */
  get damaged(): Position | undefined {
    return this.positions.find(({ move, parent }) => move && parent && !isAlike(parent.board, move.before));
  }

  /** The lengths of the runs of moves, each from the last one's board, that start from the input. The last may be cut off. */
  get plans(): number[] | undefined {
    const lengths: number[] = [];
    for (const [index, { before, after }] of this.run.moves.entries()) {
      if (isAlike(before, this.run.board)) {
        if (isAlike(before, after)) return undefined;
        lengths.push(1);
      } else if (index > 0 && isAlike(before, this.run.moves[index - 1].after)) lengths[lengths.length - 1]++;
      else return undefined;
    }
    return this.isRecursive ? undefined : lengths;
  }

  /** How deep it goes, if the run shows that: a recursion must have come back, and plans must agree. */
  get depth(): number | undefined {
    const deepest = this.positions.reduce((most, { depth }) => Math.max(most, depth), 0);
    if (this.isRecursive)
      return this.positions.some(({ move }) => move?.from.branch.end) ? deepest : undefined;
    const plans = this.plans?.slice(0, -1) ?? [];
    if (plans.length >= LEAST_PLANS && plans.every((length) => length === plans[0] && length > 1))
      return plans[0];
    return this.run.isWhole && deepest === 1 ? deepest : undefined;
  }

  /** The changed boards from which a recursion came back at once, with moves to spare. */
  cutsWithin(limit: number): Position[] {
    const last = this.positions.at(-1);
    return this.positions.filter(
      (each) =>
        this.isRecursive &&
        each !== last &&
        each.children.length === 0 &&
        each.depth < limit &&
        !isIdle(each) &&
        !isPending(each),
    );
  }

  /** The directions in which no board was ever moved, however it lay. */
  get untried(): Direction[] {
    const families = [...groupedBy(this.run.moves, ({ before }) => keyOf(before)).values()];
    const lacks = families.map((moves) => this.lacking(moves[0].before, moves));
    return lacks.reduce((fewest, each) => (each.length < fewest.length ? each : fewest), [...DIRECTIONS]);
  }

  /** Whether every board within `limit` moves was moved in every direction that changes it, as soon as it could be. */
  isComplete(limit: number): boolean {
    if (this.cutsWithin(limit).length > 0) return false;
    const before = this.movesBefore();
    const families = groupedBy(this.run.moves, (move) => keyOf(move.before));
    const boards = groupedBy(
      [this.root, ...this.positions].filter(({ depth }) => depth < limit),
      ({ board }) => keyOf(board),
    );
    const isMovedEveryWay = ([key, alike]: [string, Position[]]): boolean => {
      const [{ board, depth }] = alike.sort((a, b) => a.depth - b.depth);
      const timely = families.get(key)?.filter((move) => (before.get(move) ?? 0) <= depth);
      return this.lacking(board, timely ?? []).every((direction) =>
        isAlike(board, rightMoveOf(board, direction)),
      );
    };
    return [...boards].every(isMovedEveryWay) && this.followsEveryWay();
  }

  /** Whether it plays each plan from the input, so that most moves go on from the one before. */
  private get replays(): boolean {
    const { moves } = this.run;
    const chained = moves.filter(({ before }, index) => index > 0 && isAlike(before, moves[index - 1].after));
    return !this.isRecursive && chained.length > CHAINED_SHARE * moves.length;
  }

  /** How many moves came before each in its own line. A plan may reach a board later than the shortest way does. */
  private movesBefore(): Map<Move | undefined, number> {
    if (!this.replays) return new Map(this.positions.map(({ move, depth }) => [move, depth - 1]));
    let count = 0;
    return new Map(
      this.run.moves.map((move) => [move, (count = isAlike(move.before, this.run.board) ? 0 : count + 1)]),
    );
  }

  /** Plans that never have one direction after another may lose nothing on this board, and the answer on the next. */
  private followsEveryWay(): boolean {
    if (!this.replays) return true;
    const directions = this.run.moves.map((move) => this.compass.wayOf(move)?.direction);
    const pairs = this.run.moves.flatMap(({ before }, index) => {
      const pair = directions.slice(index - 1, index + 1);
      return isAlike(before, this.run.board) || pair.includes(undefined) ? [] : pair.join();
    });
    return new Set(pairs).size === new Set(directions.filter(Boolean)).size ** 2;
  }

  private lacking(board: Board, moves: readonly Move[]): Direction[] {
    let lacking = [...DIRECTIONS];
    for (const move of moves) {
      if (lacking.length === 0) break;
      const way = this.compass.wayOf(move);
      const meant = way ? rightMoveOf(move.before, way.direction) : move.after;
      lacking = lacking.filter((direction) => !isAlike(rightMoveOf(board, direction), meant));
    }
    return lacking;
  }
}
