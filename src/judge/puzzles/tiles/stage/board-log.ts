// One watched run, read as boards. Many programs rotate the board and push one way only, so two
// boards that are turns or reflections of each other count as the same.

import type { TilesPuzzle } from '../../../../core/puzzle';
import { type Board, DIRECTIONS } from '../../../../core/tiles/board';
import { symmetries } from '../../../../core/tiles/generate';
import { move } from '../../../../core/tiles/move';
import type { WatchedRun } from '../../../checking/inspection';
import type { Call, Point } from '../../../explaining/trace';
import { type Seen, Views } from './views';
import { type Way, waysFrom } from '../../../../core/tiles/nearby';

/** A board that right moves lead to. */
export interface Reached {
  readonly board: Board;
  /** Once the program has been seen to hold it: where each move leads. */
  next?: readonly Reached[];
}

/** A board in a variable at a point. */
export interface Sighting extends Seen {
  readonly point: Point;
  /** Missing unless it is one move from a board that the program held before. */
  readonly reached?: Reached;
}

export function isSameTurned(a: Board, b: Pick<Seen, 'key'>): boolean {
  return symmetries(a).some((turned) => turned.join() === b.key);
}

export function isOneMove(before: Board, after: Seen): boolean {
  return DIRECTIONS.some((direction) => isSameTurned(move(before, direction).after, after));
}

export class BoardLog {
  /** A site is a variable at a place in the program, under one view. */
  readonly sites = new Map<string, Sighting[]>();
  readonly start: Reached;
  private readonly views: Views;
  private readonly byKey = new Map<string, Reached>();

  constructor(readonly run: WatchedRun<TilesPuzzle>) {
    const { board } = run.puzzle;
    this.views = new Views(board.length);
    this.start = this.reach(board);
    this.hold(this.start);
    for (const point of run.trace.points) {
      const place = `${point.kind} ${point.kind === 'step' ? point.line : point.call.line}`;
      for (const [name, seen] of this.boardsAt(point)) {
        const reached = this.byKey.get(seen.key);
        if (reached) this.hold(reached);
        const site = `${place} ${name}`;
        if (!this.sites.has(site)) this.sites.set(site, []);
        const { board, key, hasHoles } = seen;
        this.sites.get(site)?.push({ board, key, hasHoles, point, reached });
      }
    }
  }

  /** The right boards that the program has held. */
  get held(): Reached[] {
    return [...new Set(this.byKey.values())].filter(({ next }) => next);
  }

  reachedAs({ key }: Pick<Seen, 'key'>): Reached | undefined {
    return this.byKey.get(key);
  }

  isRight(seen: Pick<Seen, 'key'>): boolean {
    return this.byKey.has(seen.key);
  }

  /** By the variable's name and the view's. */
  boardsAt({ values, call }: Point): [string, Seen][] {
    const boards: [string, Seen][] = [];
    for (const [name, value] of values)
      for (const [view, seen] of this.views.of(value, call.depth)) boards.push([`${name} ${view}`, seen]);
    return boards;
  }

  private reach(board: Board): Reached {
    const known = this.byKey.get(board.join());
    if (known) return known;
    const reached = { board };
    for (const turned of symmetries(board)) this.byKey.set(turned.join(), reached);
    return reached;
  }

  private hold(reached: Reached): void {
    reached.next ??= DIRECTIONS.map((direction) => this.reach(move(reached.board, direction).after));
  }
}

/**
 * A shortest way to `goal` through boards that the program held, and the board as that way leaves it:
 * the one with `key` if some way does, and else a turn or reflection of it.
 */
export function pathTo(log: BoardLog, goal: Reached, key?: string): Way {
  let turned: Way | undefined;
  const ways = waysFrom(log.start.board, DIRECTIONS, (way, here) => {
    const reached = log.reachedAs({ key: here });
    if (!reached?.next) return false;
    if (reached === goal) turned ??= way;
    // The very board is worth one move more than a turn of it, and no more.
    return way.path.length <= (turned?.path.length ?? Infinity);
  });
  return ways.get(key ?? '') ?? turned ?? { path: [], board: goal.board };
}

/** The lines that the function of a site runs itself, apart from those of the functions that it calls. */
export function ownLinesOf({ run, sites }: BoardLog, site: string): number[] {
  const { points } = run.trace;
  const line = sites.get(site)?.at(0)?.point.call.line;
  const runnerOf = ({ kind, call }: Point): Call | undefined => (kind === 'entry' ? call.parent : call);
  return [...new Set(points.filter((point) => runnerOf(point)?.line === line).flatMap(({ ran }) => ran))];
}
